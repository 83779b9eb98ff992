#include "roguehold/domain/career.h"

#include <stddef.h>

bool career_is_summed(int statistic)
{
    return statistic != offsetof(struct statistics, floor_reached) / sizeof(int);
}
