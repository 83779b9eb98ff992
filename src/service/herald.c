#include "roguehold/service/herald.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

struct rumour {
    struct job job;
    struct herald *herald;
    struct gazette_item item;
    bool is_ranked;
};

static void publish(void *context)
{
    struct herald *herald = context;
    if (!herald->has_news) {
        return;
    }
    herald->latest = herald->next;
    herald->next = (struct gazette){0};
    herald->has_news = false;
    herald->editions++;
    timer_set(&herald->pause, (int64_t)1000 * herald->config->news.pause_seconds);
    if (herald->published != NULL) {
        herald->published(herald->context);
    }
}

/* After a quiet spell it goes out at once. */
static void add(struct herald *herald, const struct gazette_item *item)
{
    gazette_add(&herald->next, item, herald->config->news.lines);
    herald->has_news = true;
    timer_ensure(&herald->pause, 0);
}

void herald_start(struct herald *herald, struct event_base *base, struct store *store,
                  const struct config *config)
{
    *herald = (struct herald){.config = config, .store = store};
    herald->pause = timer_make(base, publish, herald);
}

void herald_release(struct herald *herald)
{
    timer_release(&herald->pause);
}

void herald_note_score(struct herald *herald, const struct score *score)
{
    bool is_told =
        score->outcome == OUTCOME_WON || (score->outcome == OUTCOME_DIED && score->closes_at == 0);
    if (!is_told || score->rank == 0) {
        return;
    }
    bool is_deep = score->statistics.floor_reached >= herald->config->news.notable_floor;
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
    add(herald, &item);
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
        add(rumour->herald, &rumour->item);
    }
    free(rumour);
}

/* It writes nothing. As a write it shares a commit with the blow, and is done when that is. */
static void confirm(struct herald *herald, const struct gazette_item *item)
{
    struct rumour *rumour = memory_new(sizeof *rumour);
    *rumour = (struct rumour){{.work = check, .done = on_checked}, herald, .item = *item};
    store_write(herald->store, &rumour->job);
}

void herald_note_events(struct herald *herald, int64_t account, const struct name *name,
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
            confirm(herald, &item);
        }
    }
}
