#include "gait.h"

#include "dice.h"

static enum direction turned(enum direction heading, bool left)
{
    return (enum direction)((heading + (left ? DIRECTION_COUNT - 1 : 1)) % DIRECTION_COUNT);
}

static bool can_enter(const struct run *run, const struct monster *monster, struct point cell)
{
    const struct floor *floor = &run->floor;
    if (!grid_is_open(&floor->grid, cell) || point_equal(cell, run->hero.at) ||
        grid_is_blocked(&floor->grid, cell) || grid_tile(&floor->grid, cell) == TILE_SAFE ||
        floor_monster_at(floor, cell) >= 0 || floor_adventurer_at(floor, cell) >= 0) {
        return false;
    }
    return monster->chasing || monster->prey > 0 ||
           floor_room_at(floor, cell) == floor_room_at(floor, monster->at);
}

static bool try_step(const struct run *run, struct monster *monster, enum direction way)
{
    struct point cell = point_step(monster->at, way);
    if (!can_enter(run, monster, cell)) {
        return false;
    }
    monster->at = cell;
    monster->heading = way;
    return true;
}

/* The cell ahead and to one side, if it is free and no corner is in the way. */
static bool find_diagonal(const struct run *run, const struct monster *monster, enum direction way,
                          bool left, struct point *cell)
{
    struct point ahead = point_step(monster->at, way);
    *cell = point_step(ahead, turned(way, left));
    return grid_is_open(&run->floor.grid, ahead) &&
           grid_is_open(&run->floor.grid, point_step(monster->at, turned(way, left))) &&
           can_enter(run, monster, *cell);
}

static void stand(struct run *run, struct monster *monster)
{
    (void)run;
    (void)monster;
}

/* Each step is as likely to stagger off some other way as to go on. */
static void shamble(struct run *run, struct monster *monster)
{
    enum direction stagger = dice_direction(&run->dice);
    bool goes_on = rng_below(&run->dice, 2) == 0;
    if (!goes_on || !try_step(run, monster, monster->heading)) {
        try_step(run, monster, stagger);
    }
}

/* Straight on, turning right at whatever is in the way: so round and round along the walls. */
static void prowl(struct run *run, struct monster *monster)
{
    enum direction way = monster->heading;
    for (int i = 0; i < DIRECTION_COUNT && !try_step(run, monster, way); i++) {
        way = turned(way, false);
    }
}

static void blink(struct run *run, struct monster *monster)
{
    int room = floor_room_at(&run->floor, monster->at);
    if (room < 0) {
        return;
    }
    struct point cell = dice_cell(&run->dice, run->floor.rooms[room]);
    if (can_enter(run, monster, cell)) {
        monster->at = cell;
    }
}

/* Rooms are wider than they are high, so east and west give it space to stride. */
static void pace(struct run *run, struct monster *monster)
{
    enum direction way = monster->heading == WEST ? WEST : EAST;
    if (!try_step(run, monster, way)) {
        try_step(run, monster, direction_opposite(way));
    }
}

static void veer(struct monster *monster, struct point cell, enum direction way, bool left)
{
    monster->at = cell;
    monster->heading = way;
    monster->veers_left = !left;
}

/* It tries the side whose turn it is and then the other, and turns about at a wall. */
static void slither(struct run *run, struct monster *monster)
{
    enum direction along = monster->heading == WEST ? WEST : EAST;
    for (int i = 0; i < 4; i++) {
        enum direction way = i < 2 ? along : direction_opposite(along);
        bool left = monster->veers_left == (i % 2 == 0);
        struct point cell;
        if (find_diagonal(run, monster, way, left, &cell)) {
            veer(monster, cell, way, left);
            return;
        }
    }
    prowl(run, monster);
}

void gait_wander(struct turn *turn, struct monster *monster)
{
    static void (*const gaits[GAIT_COUNT])(struct run *, struct monster *) = {
        [GAIT_STILL] = stand, [GAIT_SHAMBLE] = shamble, [GAIT_PROWL] = prowl,
        [GAIT_BLINK] = blink, [GAIT_PACE] = pace,       [GAIT_SLITHER] = slither,
    };
    gaits[turn->rules->monsters[monster->type].gait](turn->run, monster);
}

/* The longer side of the rectangle between two cells. */
static int longer_gap(struct point a, struct point b)
{
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

/* Of the free steps along a shortest path, the one that closes the longer gap. False if none. */
static bool find_approach(const struct run *run, const struct monster *monster,
                          struct paths *to_prey, int distance, enum direction *best)
{
    struct point prey = paths_origin(to_prey);
    int best_gap = PATHS_FAR;
    for (enum direction way = NORTH; way <= WEST; way++) {
        struct point cell = point_step(monster->at, way);
        if (paths_distance(to_prey, cell, distance - 1) != PATHS_FAR &&
            can_enter(run, monster, cell) && longer_gap(cell, prey) < best_gap) {
            best_gap = longer_gap(cell, prey);
            *best = way;
        }
    }
    return best_gap != PATHS_FAR;
}

/*
 * A diagonal helps if it shortens the path, or keeps its length and closes the longer gap. None
 * does from two steps away, because only a straight step can then end next to the prey.
 */
static bool try_zigzag(const struct run *run, struct monster *monster, struct paths *to_prey,
                       int distance, enum direction way)
{
    struct point prey = paths_origin(to_prey);
    for (int i = 0; i < 2 && distance > 2; i++) {
        bool left = monster->veers_left == (i == 0);
        struct point cell;
        if (!find_diagonal(run, monster, way, left, &cell)) {
            continue;
        }
        bool closes = longer_gap(cell, prey) < longer_gap(monster->at, prey);
        if (paths_distance(to_prey, cell, closes ? distance : distance - 1) != PATHS_FAR) {
            veer(monster, cell, way, left);
            return true;
        }
    }
    return false;
}

void gait_chase(struct turn *turn, struct monster *monster, struct paths *to_prey)
{
    int distance = paths_distance(to_prey, monster->at, PATHS_FAR);
    enum direction way = NORTH;
    if (!find_approach(turn->run, monster, to_prey, distance, &way)) {
        return;
    }
    bool slithers = turn->rules->monsters[monster->type].gait == GAIT_SLITHER;
    if (!slithers || !try_zigzag(turn->run, monster, to_prey, distance, way)) {
        try_step(turn->run, monster, way);
    }
}
