#include "roguehold/domain/dungeon/statistics.h"

#include "roguehold/base/util.h"
#include "roguehold/domain/dungeon/rules.h"

const char *const outcome_names[OUTCOME_COUNT] = {"living", "died", "won", "abandoned"};

void statistics_add(int *total, int amount)
{
    *total += int_min(amount, TOTAL_MAX - *total);
}
