/* Tidings are dropped only after they were handed over, so a crash may repeat one but loses none.
 */
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/service/players/players.h"

/* The names are stored. The first is told only if nothing else has been. */
static const struct {
    const char *name;
    int event; /* an enum event_kind */
} fates[] = {
    {"met", EVENT_KIND_COUNT},
    {"tended", EVENT_WOUNDED_TENDED},
    {"killed", EVENT_WOUNDED_KILLED},
    {"left_to_die", EVENT_WOUNDED_DIED},
    {"rescued", EVENT_ADVENTURER_THANKS},
    {"fought", EVENT_ADVENTURER_JOINS},
    {"slain", EVENT_ADVENTURER_DIES},
    {"escaped", EVENT_ADVENTURER_LEAVES},
};

struct courier {
    struct job job;
    struct players *players;
    struct name owner;
    int64_t account;
    struct tidings tidings;
};

static struct courier *courier_of(struct job *job)
{
    return CONTAINER_OF(job, struct courier, job);
}

static void add_tiding(struct job *job, struct database *database)
{
    struct courier *self = courier_of(job);
    self->account = legacy_store_add_tiding(database, self->owner.text, &self->tidings.oldest[0]);
}

static void on_added(struct job *job)
{
    struct courier *self = courier_of(job);
    if (!job->failed) {
        tidings_collect(self->players, self->account);
    }
    free(self);
}

static int fate_of(enum event_kind event)
{
    int fate = COUNT_OF(fates) - 1;
    while (fate > 0 && fates[fate].event != (int)event) {
        fate--;
    }
    return fate;
}

void tidings_send(struct player *witness, const struct event *event)
{
    int fate = fate_of(event->kind);
    unsigned *told = &witness->bequests.fates_told;
    if (event->name.text[0] == '\0' || event->kind == EVENT_CHALK_READ ||
        (fate == 0 ? *told : *told & 1U << fate) != 0) {
        return;
    }
    *told |= 1U << fate;
    struct courier *self = memory_new(sizeof *self);
    self->job = (struct job){.work = add_tiding, .done = on_added};
    self->players = witness->players;
    self->owner = event->name;
    struct tiding *tiding = &self->tidings.oldest[0];
    text_copy(tiding->fate, sizeof tiding->fate, fates[fate].name);
    tiding->depth = witness->delve->state.run.depth;
    tiding->witness = witness->account.name;
    store_write(witness->players->store, &self->job);
}

static void read_tidings(struct job *job, struct database *database)
{
    legacy_store_tidings(database, courier_of(job)->account, &courier_of(job)->tidings);
}

static void drop_tidings(struct job *job, struct database *database)
{
    const struct tidings *tidings = &courier_of(job)->tidings;
    legacy_store_drop_tidings(database, courier_of(job)->account,
                              tidings->oldest[tidings->count - 1].id);
}

/* Two collections may overlap, and have read the same tidings. */
static bool hand_over(struct player *player, const struct tiding *tiding)
{
    if (tiding->id > player->bequests.last_tiding) {
        if (player->owner == NULL || !player->players->hooks.tiding(player->owner, tiding)) {
            return false;
        }
        player->bequests.last_tiding = tiding->id;
    }
    return true;
}

static void on_read(struct job *job)
{
    struct courier *self = courier_of(job);
    struct player *player = players_by_id(self->players, self->account);
    int handed = 0;
    while (!job->failed && player != NULL && handed < self->tidings.count &&
           hand_over(player, &self->tidings.oldest[handed])) {
        handed++;
    }
    if (handed == 0) {
        free(self);
        return;
    }
    self->tidings.count = handed;
    self->job = (struct job){.work = drop_tidings, .done = job_free};
    store_write(self->players->store, job);
}

void tidings_collect(struct players *players, int64_t account)
{
    if (players_by_id(players, account) != NULL) {
        struct courier *self = memory_new(sizeof *self);
        self->job = (struct job){.work = read_tidings, .done = on_read};
        self->players = players;
        self->account = account;
        store_read_fresh(players->store, &self->job);
    }
}
