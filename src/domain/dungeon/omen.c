#include "omen.h"

#include "roguehold/domain/dungeon/paths.h"

/* A cell, as seen by a boss that faces the hero along the axis on which they are further apart. */
struct bearing {
    int ahead;         /* of the boss */
    int aside;         /* of the boss, to either side */
    int aside_of_hero; /* likewise */
    int ahead_of_hero; /* in either direction */
};

static struct bearing bearing_of(struct point cell, struct point boss, struct point hero)
{
    if (abs(hero.x - boss.x) >= abs(hero.y - boss.y)) {
        return (struct bearing){hero.x > boss.x ? cell.x - boss.x : boss.x - cell.x,
                                abs(cell.y - boss.y), abs(cell.y - hero.y), abs(cell.x - hero.x)};
    }
    return (struct bearing){hero.y > boss.y ? cell.y - boss.y : boss.y - cell.y,
                            abs(cell.x - boss.x), abs(cell.x - hero.x), abs(cell.y - hero.y)};
}

/* Without the chance of SHAPE_RAIN. */
static bool covers(const struct boss_move *move, struct bearing cell)
{
    int from_boss = abs(cell.ahead) + cell.aside;
    int from_hero = cell.ahead_of_hero + cell.aside_of_hero;
    const bool covered[SHAPE_COUNT] = {
        [SHAPE_SLAM] = from_boss <= move->size,
        [SHAPE_NOVA] = from_boss > move->size,
        [SHAPE_BURST] = from_hero <= move->size,
        [SHAPE_LANE] = cell.ahead > 0 && cell.aside_of_hero <= move->size,
        [SHAPE_CONE] = cell.ahead <= move->size && cell.aside <= (cell.ahead + 1) / 2,
        [SHAPE_CROSS] = int_min(cell.ahead_of_hero, cell.aside_of_hero) <= move->size,
        [SHAPE_CHEQUER] = from_hero % 2 == 0,
        [SHAPE_RAIN] = from_hero == 0,
    };
    return from_boss > 0 && covered[move->shape];
}

bool omen_is_in_range(const struct boss_move *move, struct point boss, struct point hero)
{
    return (move->shape != SHAPE_SLAM && move->shape != SHAPE_CONE) ||
           covers(move, bearing_of(hero, boss, hero));
}

static int steps_to_safety(const struct run *run)
{
    const struct floor *floor = &run->floor;
    struct grid crowded = floor->grid;
    for (int i = 0; i < floor->monster_count; i++) {
        grid_flag(&crowded, floor->monsters[i].at, GRID_BLOCKED, true);
    }
    struct paths paths;
    paths_start(&paths, &crowded, run->hero.at, WALKER_HERO);
    struct point cell;
    return paths_find_refuge(&paths, &cell) ? paths_distance(&paths, cell, PATHS_FAR) : PATHS_FAR;
}

int omen_mark(struct run *run, const struct boss_move *move, struct point boss)
{
    struct floor *floor = &run->floor;
    struct rect room = floor->hall.room;
    for (int i = 0; i < room.w * room.h; i++) {
        struct point cell = rect_cell(room, i);
        bool rains = move->shape == SHAPE_RAIN && rng_chance(&run->dice, move->size);
        grid_flag(&floor->grid, cell, GRID_MARKED,
                  rains || covers(move, bearing_of(cell, boss, run->hero.at)));
    }
    floor->hall.marked = true;
    return steps_to_safety(run);
}

void omen_clear(struct floor *floor)
{
    struct rect room = floor->hall.room;
    for (int i = 0; i < room.w * room.h; i++) {
        grid_flag(&floor->grid, rect_cell(room, i), GRID_MARKED, false);
    }
    floor->hall.marked = false;
    floor->hall.ticks = 0;
}
