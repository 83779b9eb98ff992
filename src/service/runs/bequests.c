#include "roguehold/service/runs/bequests.h"

#include <stdlib.h>

#include "roguehold/base/luck.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/service/players/players.h"

enum {
    /* Later than this, the hero may have seen an adventurer under their own name. */
    FRESH_ACTIONS = 4
};

struct errand {
    struct job job;
    struct players *players;
    struct legacy_visit visit;
    int limit; /* of floors away, of rows kept, or of returns */
    bool wants_fallen, wants_chalk;
    struct bequest bequest;
};

static struct errand *errand_of(struct job *job)
{
    return CONTAINER_OF(job, struct errand, job);
}

static struct errand *errand_new(const struct player *player,
                                 void (*work)(struct job *, struct database *), int limit)
{
    const struct run_state *state = &player->delve->state;
    struct errand *self = memory_new(sizeof *self);
    self->job = (struct job){.work = work, .done = job_free};
    self->players = player->players;
    self->visit = (struct legacy_visit){player->account.id, state->id, state->run.depth};
    self->limit = limit;
    return self;
}

static bool has_legacy(const struct player *player)
{
    return systems_have(player->delve->state.run.systems, SYSTEM_LEGACY);
}

static int64_t actions_so_far(const struct player *player)
{
    const struct segment *recent = &player->delve->state.recent;
    return recent->first + recent->count;
}

static void find(struct job *job, struct database *database)
{
    struct errand *self = errand_of(job);
    if (self->wants_fallen) {
        self->bequest.fallen = legacy_store_find_fallen(database, self->visit, self->limit);
    }
    if (self->wants_chalk) {
        self->bequest.chalk = legacy_store_find_chalk(database, self->visit);
    }
}

/* An answer is dropped if the hero has gone on to yet another floor. */
static void on_found(struct job *job)
{
    struct errand *self = errand_of(job);
    struct player *player = players_by_id(self->players, self->visit.account);
    if (!job->failed && player != NULL && player->bequests.waiting.run == self->bequest.run &&
        player->bequests.waiting.sequence == self->bequest.sequence) {
        player->bequests.waiting = self->bequest;
    }
    free(self);
}

static bool by_chance(int percent)
{
    return (int)luck_below(100) < percent;
}

static void ask(struct player *player)
{
    const struct config *config = player->players->config;
    player->bequests.waiting = (struct bequest){player->delve->state.id, actions_so_far(player),
                                                .fallen = {0}, .chalk = {0}};
    player->bequests.fates_told = 0;
    struct errand *self = errand_new(player, find, config->legacy.floors_off);
    self->job.done = on_found;
    self->wants_fallen = by_chance(config->legacy.fallen_percent);
    self->wants_chalk = by_chance(config->legacy.chalk_percent);
    self->bequest = player->bequests.waiting;
    store_read(player->players->store, &self->job);
}

static bool bring_in(struct player *player, struct action action, struct events *events)
{
    struct events more;
    if (!recorder_apply(player->players->delves->recorder, player->delve, action, &more)) {
        return false;
    }
    for (int i = 0; i < more.count; i++) {
        events_add(events, more.list[i]);
    }
    return true;
}

static void count_return(struct job *job, struct database *database)
{
    const struct errand *self = errand_of(job);
    legacy_store_count_return(database, self->bequest.fallen.id, self->visit.run, self->limit);
}

/* The rules refuse an empty name, and a phrase that this run's content does not have. */
static void deliver(struct player *player, struct events *events)
{
    const struct run_state *state = &player->delve->state;
    const struct bequest bequest = player->bequests.waiting;
    player->bequests.waiting = (struct bequest){0};
    if (bequest.run != state->id || actions_so_far(player) - bequest.sequence > FRESH_ACTIONS) {
        return;
    }
    if (bring_in(player, (struct action){.kind = ACTION_FALLEN, .name = bequest.fallen.name},
                 events)) {
        struct errand *self =
            errand_new(player, count_return, player->players->config->legacy.returns);
        self->bequest = bequest;
        store_write(player->players->store, &self->job);
    }
    bring_in(player,
             (struct action){
                 .kind = ACTION_CHALK,
                 .subject = rules_find_chalk(&state->content->rules, bequest.chalk.phrase),
                 .name = bequest.chalk.name,
             },
             events);
}

static bool is_arrival(enum event_kind kind)
{
    return kind == EVENT_DESCENDED || kind == EVENT_PASSAGE_TAKEN || kind == EVENT_RETURNED;
}

void bequests_follow(struct player *player, struct events *events)
{
    if (!has_legacy(player)) {
        return;
    }
    bool has_arrived = actions_so_far(player) == 1;
    for (int i = 0; i < events->count; i++) {
        tidings_send(player, &events->list[i]);
        has_arrived |= is_arrival(events->list[i].kind);
    }
    const struct bequest *waiting = &player->bequests.waiting;
    if (has_arrived && player_has_living_hero(player)) {
        ask(player);
    } else if (waiting->fallen.id != 0 || waiting->chalk.id != 0) {
        deliver(player, events);
    }
}

static void add_fallen(struct job *job, struct database *database)
{
    legacy_store_add_fallen(database, errand_of(job)->visit, errand_of(job)->limit);
}

void bequests_note_end(struct player *player)
{
    if (has_legacy(player) && player->delve->state.run.outcome == OUTCOME_DIED) {
        store_write(player->players->store,
                    &errand_new(player, add_fallen, player->players->config->legacy.kept)->job);
    }
}

bool bequests_may_chalk(const struct player *player)
{
    return player->whereabouts == PLAYER_IN_DUNGEON && player_has_living_hero(player) &&
           has_legacy(player) && player->delve->state.content->rules.deep.chalk_count > 0;
}

static void add_chalk(struct job *job, struct database *database)
{
    const struct errand *self = errand_of(job);
    legacy_store_add_chalk(database, self->visit, self->bequest.chalk.phrase, self->limit);
}

void bequests_chalk(struct player *player, int phrase)
{
    struct errand *self = errand_new(player, add_chalk, player->players->config->legacy.kept);
    text_copy(self->bequest.chalk.phrase, sizeof self->bequest.chalk.phrase,
              player->delve->state.content->rules.deep.chalks[phrase].id);
    store_write(player->players->store, &self->job);
}
