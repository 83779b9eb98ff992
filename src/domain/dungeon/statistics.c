#include "roguehold/domain/dungeon/statistics.h"

#include "roguehold/base/util.h"
#include "roguehold/domain/dungeon/rules.h"

const char *const outcome_names[OUTCOME_COUNT] = {"living", "died", "won", "abandoned"};

const char *const statistic_names[STATISTIC_COUNT] = {
    "treasure",     "floor_reached", "monsters_slain", "food_eaten",   "elixirs_drunk",
    "scrolls_read", "blows_dealt",   "blows_taken",    "cells_walked", "turns",
};

int *statistics_at(struct statistics *statistics, int index)
{
    int *const totals[STATISTIC_COUNT] = {
        &statistics->treasure,    &statistics->floor_reached, &statistics->monsters_slain,
        &statistics->food_eaten,  &statistics->elixirs_drunk, &statistics->scrolls_read,
        &statistics->blows_dealt, &statistics->blows_taken,   &statistics->cells_walked,
        &statistics->turns,
    };
    return totals[index];
}

int statistics_get(const struct statistics *statistics, int index)
{
    struct statistics copy = *statistics;
    return *statistics_at(&copy, index);
}

void statistics_add(int *total, int amount)
{
    *total += int_min(amount, TOTAL_MAX - *total);
}
