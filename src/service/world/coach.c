#include "roguehold/service/world/coach.h"

#include "roguehold/base/memory.h"
#include "roguehold/data/stores/land_store.h"
#include "service/players/players_private.h"

struct opening_job {
    struct job job;
    int64_t account;
    const char *city; /* the atlas's, which outlives the store */
};

static void write_opening(struct job *job, struct database *database)
{
    const struct opening_job *self = CONTAINER_OF(job, struct opening_job, job);
    land_store_open_city(database, self->account, self->city);
}

void coach_note_arrival(struct player *player)
{
    const struct city *city = player->presence.city;
    uint32_t bit = UINT32_C(1) << city_atlas_find(player->players->atlas, city->id);
    if (city->is_start || (player->open_cities & bit) != 0) {
        return;
    }
    player->open_cities |= bit;
    struct opening_job *self = memory_new(sizeof *self);
    *self = (struct opening_job){
        {.work = write_opening, .done = job_free}, player->account.id, city->id};
    store_write(player->players->store, &self->job);
}

bool coach_is_open(const struct player *player, int city)
{
    const struct city *map = player->players->atlas->cities[city];
    return map->is_start || map->is_open_to_all || player->account.is_operator ||
           (player->open_cities & UINT32_C(1) << city) != 0;
}

/* Beside the city's first coach, facing away from it; the spawn point if it has none. */
static struct stance stop_of(const struct city *city)
{
    static const enum direction SIDES[] = {SOUTH, EAST, WEST, NORTH};
    for (int i = 0; i < city->width * city->height; i++) {
        for (int k = 0; city->tiles[i].object == OBJECT_COACH && k < COUNT_OF(SIDES); k++) {
            struct point beside = point_step(rect_cell(city_bounds(city), i), SIDES[k]);
            if (city_tile_at(city, beside).is_reachable) {
                return (struct stance){beside, SIDES[k]};
            }
        }
    }
    return city->spawn;
}

enum coach_verdict coach_ride(struct player *player, int city)
{
    struct presence *presence = &player->presence;
    const struct city *goal = player->players->atlas->cities[city];
    if (goal == presence->city) {
        return COACH_ALREADY_THERE;
    }
    if (!coach_is_open(player, city)) {
        return COACH_CLOSED;
    }
    if (!city_tile_at(presence->city, presence->figure.stance.at).is_town) {
        return COACH_IN_WILDS;
    }
    const struct world_arrival arrival = {goal->id, stop_of(goal), player->account.name.text,
                                          player->character.colour};
    world_enter(player->players->world, presence, &arrival);
    coach_note_arrival(player);
    characters_touch(player);
    return COACH_RODE;
}
