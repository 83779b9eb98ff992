/* Finding the way over the cells that the hero has seen. */
#ifndef ROGUEHOLD_BOT_ROUTE_H
#define ROGUEHOLD_BOT_ROUTE_H

#include "roguehold/domain/dungeon/action.h"
#include "roguehold/domain/dungeon/perception.h"

struct route_goals {
    bool unexplored; /* a cell next to an unknown one */
    bool exit;
    struct point places[SIGHT_ITEMS_MAX + SIGHT_FEATURES_MAX]; /* a solid one is walked into */
    int place_count;
};

/*
 * A step towards the nearest goal, never over the exit or out of a hall, and over a known trap only
 * if there is no other way. False if no goal is in reach.
 */
bool route_step(const struct sight *sight, const struct route_goals *goals, struct action *step);

bool route_step_to(const struct sight *sight, struct point place, struct action *step);

/* Whether an action is a step into a monster, and so a blow. */
bool route_meets_monster(const struct sight *sight, struct action action);

/* The step onto a neighbouring cell. */
struct action route_step_onto(struct point from, struct point neighbour);

#endif
