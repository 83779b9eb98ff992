/*
 * The one passage between a hero and its player, and it runs one way: a resource leaves the run by
 * an action of the run's own, and lands in the satchel. Both are stored by a single job.
 */
#include <stdlib.h>

#include "players_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/stores/estate_store.h"

struct gift_job {
    struct job job;
    int64_t account;
    struct estate estate;
    struct run_state state;
};

static void write_gift(struct job *job, struct database *database)
{
    const struct gift_job *self = CONTAINER_OF(job, struct gift_job, job);
    run_store_save(database, &self->state);
    estate_store_put(database, self->account, &self->estate);
}

static void free_gift(struct job *job)
{
    struct gift_job *self = CONTAINER_OF(job, struct gift_job, job);
    recorder_release_taken(&self->state);
    free(self);
}

/* Tries the action on copies of the run and the estate. False if either would refuse it. */
static bool rehearse(struct gift_job *self, const struct player *player, struct action action,
                     struct events *events)
{
    const struct rules *rules = &player->delve->state.content->rules;
    self->state.run = player->delve->state.run;
    self->estate = player->estate;
    if (!run_apply(rules, &self->state.run, action, events)) {
        return false;
    }
    for (int i = 0; i < events->count; i++) {
        struct item item = events->list[i].item;
        if (events->list[i].kind == EVENT_GAVE &&
            estate_add(player->players->lore, &self->estate, rules->items[item.type].id,
                       item.value) < item.value) {
            events->count = 0;
            events_add(events, (struct event){.kind = EVENT_CANNOT, .amount = HINDRANCE_NO_ROOM});
            return false;
        }
    }
    return true;
}

bool gifts_act(struct player *player, struct action action, struct events *events)
{
    struct players *players = player->players;
    struct gift_job *self = memory_new(sizeof *self);
    if (!rehearse(self, player, action, events) ||
        !recorder_apply_and_take(players->delves->recorder, player->delve, action, events,
                                 &self->state)) {
        free(self);
        return false;
    }
    player->estate = self->estate;
    self->account = player->account.id;
    self->job = (struct job){.work = write_gift, .done = free_gift};
    store_write(players->store, &self->job);
    return true;
}
