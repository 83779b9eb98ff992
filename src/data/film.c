#include "roguehold/data/film.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/data/reel.h"
#include "roguehold/data/score_store.h"

struct shoot {
    struct film *film;
    struct auditor *auditor;
    bool keeps_replay;
    struct reel *reel;
    struct moment moment;
    struct events latest;
};

static void note_stay(struct record *record, const struct sight *sight)
{
    int count = record->stay_count;
    if (count == 0 ||
        (record->stays[count - 1].floor != sight->floor && count < RECORD_STAYS_MOST)) {
        record->stays[record->stay_count++].first_frame = record->frames;
    }
    struct stay *stay = &record->stays[record->stay_count - 1];
    *stay = (struct stay){
        .first_frame = stay->first_frame,
        .floor = sight->floor,
        .turns = sight->statistics.turns,
        .treasure = sight->statistics.treasure,
        .monsters_slain = sight->statistics.monsters_slain,
        .health = sight->hero.health,
        .max_health = sight->hero.stats[STAT_MAX_HEALTH],
    };
}

static void note_events(struct events *latest, const struct events *events)
{
    for (int i = 0; i < events->count; i++) {
        if (latest->count == EPILOGUE_EVENTS) {
            memmove(latest->list, latest->list + 1, (size_t)--latest->count * sizeof *latest->list);
        }
        events_add(latest, events->list[i]);
    }
}

static void cut_chapter(struct shoot *shoot)
{
    struct film *film = shoot->film;
    film->chapters =
        memory_resize(film->chapters, (size_t)film->chapter_count + 1, sizeof *film->chapters);
    struct chapter *chapter = &film->chapters[film->chapter_count++];
    *chapter = (struct chapter){.first_frame = film->record.frames - reel_frames(shoot->reel)};
    reel_cut(shoot->reel, &chapter->bytes);
}

static void take_frame(void *context, const struct run *run, const struct events *events)
{
    struct shoot *shoot = context;
    const struct rules *rules = &shoot->auditor->content->rules;
    perceive(rules, run, &shoot->moment.sight);
    note_stay(&shoot->film->record, &shoot->moment.sight);
    note_events(&shoot->latest, events);
    if (shoot->keeps_replay) {
        if (reel_is_full(shoot->reel)) {
            cut_chapter(shoot);
        }
        struct events *copy = &shoot->moment.events;
        copy->count = events->count;
        memcpy(copy->list, events->list, (size_t)events->count * sizeof *events->list);
        reel_add(shoot->reel, rules, &shoot->moment);
    }
    shoot->film->record.frames++;
}

static void wrap_up(struct shoot *shoot)
{
    if (shoot->keeps_replay) {
        cut_chapter(shoot);
    }
    shoot->moment.events = shoot->latest;
    reel_add(shoot->reel, &shoot->auditor->content->rules, &shoot->moment);
    reel_cut(shoot->reel, &shoot->film->epilogue);
}

struct film *film_make(struct database *database, struct auditor *auditor, int64_t run,
                       struct retention retention)
{
    struct film *film = memory_new(sizeof *film);
    struct score *score = &film->record.score;
    *score = score_store_get(database, run);
    score->run = run;

    struct shoot *shoot = memory_new(sizeof *shoot);
    shoot->film = film;
    shoot->auditor = auditor;
    shoot->keeps_replay = retention.most_bytes > 0 && score->ended_at >= retention.ended_since;
    shoot->reel = reel_new();
    auditor->witness = take_frame;
    auditor->context = shoot;
    score->verdict = run_audit(database, auditor, score, &film->cause);
    auditor->witness = NULL;
    auditor->context = NULL;
    if (score->verdict == VERDICT_VERIFIED) {
        wrap_up(shoot);
    }
    reel_free(shoot->reel);
    free(shoot);
    return film;
}

void film_free(struct film *film)
{
    for (int i = 0; i < film->chapter_count; i++) {
        buffer_release(&film->chapters[i].bytes);
    }
    buffer_release(&film->epilogue);
    free(film->chapters);
    free(film);
}
