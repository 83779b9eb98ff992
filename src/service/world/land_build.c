/* Who may do which work and at what cost, and the doing of it. */
#include "land_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/stores/estate_store.h"
#include "roguehold/data/stores/land_store.h"
#include "roguehold/service/players/estates.h"

struct build_job {
    struct land_errand errand;
    struct work work;
    struct estate estate; /* the builder's, with the materials spent */
    int cost;
};

struct roll_call {
    const struct city *after;
    enum work_verdict verdict;
};

int land_radius(const struct player *player, bool is_edit)
{
    return is_edit ? WORK_RADIUS_MOST
                   : int_min(estate_title(player->players->lore, &player->estate)->radius,
                             WORK_RADIUS_MOST);
}

static int price_of(const struct config *config, enum work_kind kind)
{
    const int prices[WORK_KINDS] = {
        [WORK_HILL] = config->building.hill_cost,
        [WORK_PIT] = config->building.pit_cost,
        [WORK_POND] = config->building.pond_cost,
    };
    return prices[kind];
}

static enum work_verdict judge_builder(const struct player *player, const struct work *work)
{
    bool is_edit = work_is_edit(work);
    if (is_edit && !player->account.is_operator) {
        return WORK_NOT_OPERATOR;
    }
    if (player->account.password_hash[0] == '\0') {
        return WORK_NOT_REGISTERED;
    }
    if (int_max(work->area.w, work->area.h) > 2 * land_radius(player, is_edit) + 1) {
        return WORK_TOO_WIDE;
    }
    struct rect in_reach = rect_grow(work->area, player->players->config->building.reach);
    return is_edit || rect_contains(in_reach, player->presence.figure.stance.at) ? WORK_ALLOWED
                                                                                 : WORK_TOO_FAR;
}

/* Players and the editor each have the city's limit, so neither can use up the other's. */
static enum work_verdict judge_room(const struct config *config, const struct parcel *parcel,
                                    int64_t account, bool is_edit)
{
    int all = 0;
    int own = 0;
    for (int i = 0; i < parcel->work_count; i++) {
        bool is_alike = work_is_edit(&parcel->works[i]) == is_edit;
        all += is_alike;
        own += is_alike && parcel->works[i].account == account;
    }
    if (!is_edit && own >= config->building.works_per_player) {
        return WORK_PLAYER_LIMIT;
    }
    return all >= config->building.works_per_city ? WORK_CITY_LIMIT : WORK_ALLOWED;
}

static void call_on(void *context, struct presence *presence)
{
    struct roll_call *call = context;
    if (call->verdict == WORK_ALLOWED) {
        call->verdict = work_harm(presence->city, call->after, presence->figure.stance.at);
    }
}

/* Those who are away need no such care: world_enter() puts them only where they can walk from. */
static enum work_verdict judge_bystanders(const struct land *land, const struct city *city,
                                          const struct city *after)
{
    struct roll_call call = {after, WORK_ALLOWED};
    world_each_in(land->players->world, city, call_on, &call);
    return call.verdict;
}

/* The first objection, in the order in which a player can best do something about them. */
static enum work_verdict judge(const struct land *land, const struct player *player,
                               const struct work *work, const struct land_quote *quote)
{
    const struct players *players = land->players;
    const struct parcel *parcel = &land->parcels[land_index_of(land, player->presence.city)];
    const enum work_verdict verdicts[] = {
        judge_builder(player, work),
        quote->trial.verdict,
        judge_bystanders(land, parcel->city, quote->trial.after),
        judge_room(players->config, parcel, player->account.id, work_is_edit(work)),
        quote->cost > estate_materials(players->lore, &player->estate) ? WORK_TOO_DEAR
                                                                       : WORK_ALLOWED,
        land_is_busy(land, parcel) ? WORK_BUSY : WORK_ALLOWED,
    };
    for (int i = 0; i < COUNT_OF(verdicts); i++) {
        if (verdicts[i] != WORK_ALLOWED) {
            return verdicts[i];
        }
    }
    return WORK_ALLOWED;
}

struct land_quote land_quote(const struct land *land, const struct player *player,
                             const struct work *work)
{
    struct land_quote quote = {.trial = work_try(player->presence.city, work)};
    quote.cost = quote.trial.cells * price_of(land->players->config, work->kind);
    quote.trial.verdict = judge(land, player, work, &quote);
    return quote;
}

static void write_work(struct job *job, struct database *database)
{
    const struct build_job *self = CONTAINER_OF(job, struct build_job, errand.job);
    land_store_put_work(database, self->errand.parcel->city->id, &self->work);
    estate_store_put(database, self->work.account, &self->estate);
}

static void on_taken_back(struct job *job)
{
    struct build_job *self = CONTAINER_OF(job, struct build_job, errand.job);
    land_take_replay(&self->errand);
    land_finish(&self->errand, (struct land_news){.outcome = LAND_FAILED});
    free(self);
}

/* The parcel has been busy since, so the work is still its last. */
static void take_back(struct build_job *self)
{
    self->errand.parcel->work_count--;
    self->errand.player->estate.materials += self->cost;
    estates_touch(self->errand.player);
    land_start_replay(&self->errand, on_taken_back);
}

static void on_written(struct job *job)
{
    struct build_job *self = CONTAINER_OF(job, struct build_job, errand.job);
    if (job->failed) {
        take_back(self);
        return;
    }
    const struct city *city = self->errand.parcel->city;
    struct point middle = rect_centre(self->work.area);
    if (!work_is_edit(&self->work)) {
        log_info("built name=%s city=%s kind=%s x=%d y=%d", self->errand.player->account.name.text,
                 city->id, work_kind_name(self->work.kind), middle.x, middle.y);
    }
    /* A change shows beyond its own cells: a hill casts a shadow, at most as long as it is high. */
    world_city_changed(self->errand.land->players->world, city,
                       rect_grow(self->work.area, CITY_HEIGHT_MOST));
    land_finish(&self->errand, (struct land_news){LAND_BUILT, &self->work, self->cost, NULL});
    free(self);
}

/* By the clock, so that a map file's `built_until` means the same to every server. */
static int64_t next_stamp(struct parcel *parcel)
{
    int64_t now = clock_unix() * 1000;
    parcel->last_stamp = now > parcel->last_stamp ? now : parcel->last_stamp + 1;
    return parcel->last_stamp;
}

enum work_verdict land_build(struct land *land, struct player *player, const struct work *work,
                             land_answer *answer)
{
    struct land_quote quote = land_quote(land, player, work);
    if (quote.trial.verdict != WORK_ALLOWED) {
        city_free(quote.trial.after);
        return quote.trial.verdict;
    }
    estate_spend(land->players->lore, &player->estate, quote.cost);
    struct build_job *self = memory_new(sizeof *self);
    *self = (struct build_job){land_begin(land, player, answer), *work, player->estate, quote.cost};
    struct parcel *parcel = self->errand.parcel;
    self->work.account = player->account.id;
    self->work.stamp = next_stamp(parcel);
    land_add_work(parcel, &self->work);
    work_adopt(parcel->city, quote.trial.after);

    self->errand.job = (struct job){.work = write_work, .done = on_written};
    store_write_now(land->players->store, &self->errand.job);
    return WORK_ALLOWED;
}
