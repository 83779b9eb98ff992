#include "roguehold/data/replays/verification.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/data/replays/recording.h"
#include "roguehold/data/stores/score_store.h"

struct shoot {
    struct verification *verification;
    struct auditor *auditor;
    bool keeps_replay;
    struct recording *recording;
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
    struct verification *verification = shoot->verification;
    verification->chapters =
        memory_resize(verification->chapters, (size_t)verification->chapter_count + 1,
                      sizeof *verification->chapters);
    struct chapter *chapter = &verification->chapters[verification->chapter_count++];
    *chapter = (struct chapter){.first_frame = verification->record.frames -
                                               recording_frames(shoot->recording)};
    recording_cut(shoot->recording, &chapter->bytes);
}

static void take_frame(void *context, const struct run *run, const struct events *events)
{
    struct shoot *shoot = context;
    const struct rules *rules = &shoot->auditor->content->rules;
    perceive(rules, run, &shoot->moment.sight);
    note_stay(&shoot->verification->record, &shoot->moment.sight);
    note_events(&shoot->latest, events);
    if (shoot->keeps_replay) {
        if (recording_is_full(shoot->recording)) {
            cut_chapter(shoot);
        }
        struct events *copy = &shoot->moment.events;
        copy->count = events->count;
        memcpy(copy->list, events->list, (size_t)events->count * sizeof *events->list);
        recording_add(shoot->recording, rules, &shoot->moment);
    }
    shoot->verification->record.frames++;
}

static void wrap_up(struct shoot *shoot)
{
    if (shoot->keeps_replay) {
        cut_chapter(shoot);
    }
    shoot->moment.events = shoot->latest;
    recording_add(shoot->recording, &shoot->auditor->content->rules, &shoot->moment);
    recording_cut(shoot->recording, &shoot->verification->epilogue);
}

struct verification *verification_make(struct database *database, struct auditor *auditor,
                                       int64_t run, struct retention retention)
{
    struct verification *verification = memory_new(sizeof *verification);
    struct score *score = &verification->record.score;
    *score = score_store_get(database, run);
    score->run = run;

    struct shoot *shoot = memory_new(sizeof *shoot);
    shoot->verification = verification;
    shoot->auditor = auditor;
    shoot->keeps_replay = retention.most_bytes > 0 && score->ended_at >= retention.ended_since;
    shoot->recording = recording_new();
    auditor->witness = take_frame;
    auditor->context = shoot;
    score->verdict = run_audit(database, auditor, score, &verification->cause);
    auditor->witness = NULL;
    auditor->context = NULL;
    if (score->verdict == VERDICT_VERIFIED) {
        wrap_up(shoot);
    }
    recording_free(shoot->recording);
    free(shoot);
    return verification;
}

void verification_free(struct verification *verification)
{
    for (int i = 0; i < verification->chapter_count; i++) {
        buffer_release(&verification->chapters[i].bytes);
    }
    buffer_release(&verification->epilogue);
    free(verification->chapters);
    free(verification);
}
