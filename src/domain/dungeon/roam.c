#include "roam.h"

#include "roguehold/domain/dungeon/paths.h"

enum {
    STEP_BITS = 2,
    STEP_MASK = (1 << STEP_BITS) - 1
};

/* Traced from the far end, so that on a long way it is the last steps that are shifted out. */
static void set_route(struct adventurer *adventurer, struct paths *paths, struct point to)
{
    int distance = paths_distance(paths, to, PATHS_FAR);
    adventurer->route = 0;
    adventurer->route_length = distance == PATHS_FAR ? 0 : int_min(distance, ROUTE_STEPS_MAX);
    for (; distance > 0 && distance != PATHS_FAR; distance--) {
        enum direction back = paths_step_back(paths, to);
        adventurer->route = adventurer->route << STEP_BITS | (uint64_t)direction_opposite(back);
        to = point_step(to, back);
    }
}

static bool is_after_hero(const struct monster *monster, struct point from, int limit)
{
    return monster->chasing && !monster->invisible && point_distance(monster->at, from) <= limit;
}

bool roam_to_fight(const struct floor *floor, struct adventurer *adventurer, int limit)
{
    struct paths paths;
    bool started = false;
    const struct monster *nearest = NULL;
    for (int i = 0; i < floor->monster_count; i++) {
        const struct monster *monster = &floor->monsters[i];
        if (!is_after_hero(monster, adventurer->at, limit)) {
            continue;
        }
        if (!started) {
            paths_start(&paths, &floor->grid, adventurer->at, WALKER_HERO);
            started = true;
        }
        int distance = paths_distance(&paths, monster->at, limit);
        if (distance != PATHS_FAR) {
            nearest = monster;
            limit = distance;
        }
    }
    if (nearest != NULL) {
        set_route(adventurer, &paths, nearest->at);
    }
    return nearest != NULL;
}

bool roam_has_arrived(const struct floor *floor, const struct adventurer *adventurer)
{
    int goal = floor_find_feature(floor, adventurer_goal(adventurer));
    return goal >= 0 && point_equal(floor->features[goal].at, adventurer->at);
}

static bool has_seen(const struct floor *floor, const struct adventurer *adventurer,
                     struct point cell)
{
    int room = floor_room_at(floor, cell);
    return room < 0 || (adventurer->rooms_seen >> room & 1) != 0;
}

static void plan(const struct floor *floor, struct adventurer *adventurer)
{
    int room = floor_room_at(floor, adventurer->at);
    adventurer->rooms_seen |= room >= 0 ? 1 << room : 0;
    struct paths paths;
    paths_start(&paths, &floor->grid, adventurer->at, WALKER_HERO);
    int goal = floor_find_feature(floor, adventurer_goal(adventurer));
    if (goal >= 0 && has_seen(floor, adventurer, floor->features[goal].at)) {
        set_route(adventurer, &paths, floor->features[goal].at);
        return;
    }
    struct point cell;
    for (int i = 0; paths_nearest(&paths, i, &cell); i++) {
        if (!has_seen(floor, adventurer, cell)) {
            set_route(adventurer, &paths, cell);
            return;
        }
    }
    adventurer->rooms_seen = 0;
}

/* Its own cell if it has no route. */
static struct point next_cell(const struct adventurer *adventurer)
{
    enum direction way = (enum direction)(adventurer->route & STEP_MASK);
    return adventurer->route_length > 0 ? point_step(adventurer->at, way) : adventurer->at;
}

static void advance(struct adventurer *adventurer)
{
    adventurer->at = next_cell(adventurer);
    adventurer->route >>= STEP_BITS;
    adventurer->route_length--;
}

void roam_step(struct run *run, struct adventurer *adventurer)
{
    struct floor *floor = &run->floor;
    if (adventurer->route_length == 0 && adventurer->state == ADVENTURER_EXPLORING) {
        plan(floor, adventurer);
    }
    struct point cell = next_cell(adventurer);
    if (adventurer->route_length == 0 || point_equal(cell, run->hero.at) ||
        floor_monster_at(floor, cell) >= 0) {
        return;
    }
    int other = floor_adventurer_at(floor, cell);
    if (!grid_is_open(&floor->grid, cell) || grid_is_blocked(&floor->grid, cell)) {
        adventurer->route_length = 0;
    } else if (other < 0) {
        advance(adventurer);
    } else if (point_equal(next_cell(&floor->adventurers[other]), adventurer->at)) {
        /* Two who meet change places. One who follows waits, or they would leapfrog on the spot. */
        advance(&floor->adventurers[other]);
        advance(adventurer);
    }
}
