/* Puts the land together from the map files and the stored works. */
#include "land_private.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/stores/land_store.h"
#include "service/players/players_private.h"

enum {
    LOAD_PATIENCE_MS = 5000
};

int land_index_of(const struct land *land, const struct city *city)
{
    return city_atlas_find(land->atlas, city->id);
}

void land_add_work(struct parcel *parcel, const struct work *work)
{
    parcel->works =
        memory_resize(parcel->works, (size_t)parcel->work_count + 1, sizeof *parcel->works);
    parcel->works[parcel->work_count++] = *work;
}

struct city *land_replay(const struct parcel *parcel, const struct city *base)
{
    struct city *city = city_copy(base);
    for (int i = 0; i < parcel->work_count; i++) {
        const struct work *work = &parcel->works[i];
        enum work_verdict verdict = work_apply(city, work);
        if (verdict != WORK_ALLOWED) {
            struct point middle = rect_centre(work->area);
            log_warn("work left out city=%s kind=%s x=%d y=%d account=%lld reason=%s", city->id,
                     work_kind_name(work->kind), middle.x, middle.y, (long long)work->account,
                     work_verdict_name(verdict));
        }
    }
    return city;
}

static void take_work(void *context, const struct work *work)
{
    land_add_work(context, work);
}

static void read_parcel(struct parcel *parcel, struct city *city, struct database *database)
{
    *parcel = (struct parcel){.city = city, .base = city_copy(city)};
    land_store_each_work(database, city, take_work, parcel);
    int64_t stored = land_store_last_stamp(database, city->id);
    parcel->last_stamp = stored > city->built_until ? stored : city->built_until;
}

struct land *land_load(const struct city_atlas *atlas, const char *path, struct fault *fault)
{
    struct database *database = database_open(path, DATABASE_READ, LOAD_PATIENCE_MS, fault);
    if (database == NULL) {
        return NULL;
    }
    struct land *land = memory_new(sizeof *land);
    land->atlas = atlas;
    database_begin(database);
    for (int i = 0; i < atlas->count; i++) {
        read_parcel(&land->parcels[i], atlas->cities[i], database);
    }
    bool is_read = database_end(database, fault);
    database_close(database);
    if (!is_read) {
        fault_prefix(fault, "%s: cannot read what has been built", path);
        land_free(land);
        return NULL;
    }
    for (int i = 0; i < atlas->count; i++) {
        work_adopt(atlas->cities[i], land_replay(&land->parcels[i], land->parcels[i].base));
    }
    return land;
}

void land_start(struct land *land, struct event_base *base, struct players *players)
{
    land->players = players;
    land->pool =
        pool_new(base, &(struct pool_settings){.name = "land", .workers = 1, .yields = true});
}

void land_free(struct land *land)
{
    if (land->pool != NULL) {
        pool_free(land->pool);
    }
    for (int i = 0; i < land->atlas->count; i++) {
        work_adopt(land->parcels[i].city, land->parcels[i].base);
        free(land->parcels[i].works);
    }
    free(land);
}

struct city *land_copy_map(const struct land *land, const struct city *city)
{
    struct city *copy = city_copy(city);
    copy->built_until = land->parcels[land_index_of(land, city)].last_stamp;
    return copy;
}

bool land_is_busy(const struct land *land, const struct parcel *parcel)
{
    return parcel->is_busy || store_health(land->players->store) == STORE_PAUSED;
}

struct land_errand land_begin(struct land *land, struct player *player, land_answer *answer)
{
    world_halt(&player->presence);
    struct parcel *parcel = &land->parcels[land_index_of(land, player->presence.city)];
    player->busy = parcel->is_busy = true;
    return (struct land_errand){
        .land = land,
        .parcel = parcel,
        .player = player,
        .answer = answer,
    };
}

static void run_replay(struct job *job, struct database *database)
{
    (void)database;
    struct land_errand *errand = CONTAINER_OF(job, struct land_errand, job);
    errand->replayed = land_replay(errand->parcel, errand->parcel->base);
}

void land_start_replay(struct land_errand *errand, void (*done)(struct job *job))
{
    errand->job = (struct job){.work = run_replay, .done = done};
    pool_add(errand->land->pool, &errand->job);
}

/* Someone may be standing where a hill had filled in the river. */
static void rescue(void *context, struct presence *presence)
{
    (void)context;
    if (!city_tile_at(presence->city, presence->figure.stance.at).is_reachable) {
        world_place(presence, presence->city->spawn);
    }
}

void land_take_tiles(struct land *land, struct city *city, struct city *replayed)
{
    work_adopt(city, replayed);
    world_each_in(land->players->world, city, rescue, NULL);
}

void land_take_replay(struct land_errand *errand)
{
    struct city *city = errand->parcel->city;
    land_take_tiles(errand->land, city, errand->replayed);
    world_city_changed(errand->land->players->world, city, city_bounds(city));
}

void land_finish(const struct land_errand *errand, struct land_news news)
{
    errand->parcel->is_busy = false;
    if (errand->player->owner != NULL) {
        errand->answer(errand->player->owner, &news);
    }
    players_settle(errand->player);
}
