#include "roguehold/service/records/announcer.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

struct rumour {
    struct job job;
    struct announcer *announcer;
    struct gazette_item item;
    bool is_ranked;
};

static void publish(void *context)
{
    struct announcer *announcer = context;
    if (!announcer->has_news) {
        return;
    }
    announcer->latest = announcer->next;
    announcer->next = (struct gazette){0};
    announcer->has_news = false;
    announcer->editions++;
    timer_set(&announcer->pause, (int64_t)1000 * announcer->config->news.pause_seconds);
    if (announcer->published != NULL) {
        announcer->published(announcer->context);
    }
}

/* After a quiet spell it goes out at once. */
static void add(struct announcer *announcer, const struct gazette_item *item)
{
    gazette_add(&announcer->next, item, announcer->config->news.lines);
    announcer->has_news = true;
    timer_ensure(&announcer->pause, 0);
}

void announcer_start(struct announcer *announcer, struct event_base *base, struct store *store,
                     const struct config *config)
{
    *announcer = (struct announcer){.config = config, .store = store};
    announcer->pause = timer_make(base, publish, announcer);
}

void announcer_release(struct announcer *announcer)
{
    timer_release(&announcer->pause);
}

void announcer_note_score(struct announcer *announcer, const struct score *score)
{
    bool is_told =
        score->outcome == OUTCOME_WON || (score->outcome == OUTCOME_DIED && score->closes_at == 0);
    if (!is_told || score->rank == 0) {
        return;
    }
    bool is_deep = score->statistics.floor_reached >= announcer->config->news.notable_floor;
    struct gazette_item item = {
        .feat = score->outcome == OUTCOME_WON ? FEAT_WIN
                : is_deep                     ? FEAT_DEEP_DEATH
                                              : FEAT_DEATH,
        .account = score->account,
        .name = score->name,
        .floor = score->statistics.floor_reached,
        .treasure = score->statistics.treasure,
        .run = score->run,
    };
    text_copy(item.mode, sizeof item.mode, score->mode);
    text_copy(item.monster, sizeof item.monster, score->killer);
    add(announcer, &item);
}

static void check(struct job *job, struct database *database)
{
    struct rumour *rumour = CONTAINER_OF(job, struct rumour, job);
    rumour->is_ranked = database_number(database, "SELECT ranked FROM runs WHERE id = ?",
                                        SQL_VALUES(SQL_NUMBER(rumour->item.run)));
}

static void on_checked(struct job *job)
{
    struct rumour *rumour = CONTAINER_OF(job, struct rumour, job);
    if (!job->failed && rumour->is_ranked) {
        add(rumour->announcer, &rumour->item);
    }
    free(rumour);
}

/* It writes nothing. As a write it shares a commit with the blow, and is done when that is. */
static void confirm(struct announcer *announcer, const struct gazette_item *item)
{
    struct rumour *rumour = memory_new(sizeof *rumour);
    *rumour = (struct rumour){{.work = check, .done = on_checked}, announcer, .item = *item};
    store_write(announcer->store, &rumour->job);
}

void announcer_note_events(struct announcer *announcer, int64_t account, const struct name *name,
                           const struct run_state *state, const struct events *events)
{
    const struct rules *rules = &state->content->rules;
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == EVENT_MONSTER_SLAIN && state->closes_at == 0 &&
            rules->monsters[event->monster].move_count > 0) {
            struct gazette_item item = {FEAT_BOSS,
                                        account,
                                        *name,
                                        .floor = state->run.depth,
                                        .treasure = state->run.statistics.treasure,
                                        .run = state->id};
            text_copy(item.mode, sizeof item.mode, rules->modes[state->run.mode].id);
            text_copy(item.monster, sizeof item.monster, rules->monsters[event->monster].id);
            confirm(announcer, &item);
        }
    }
}
