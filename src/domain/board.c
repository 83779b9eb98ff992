#include "roguehold/domain/board.h"

#include "roguehold/base/util.h"

const char *const board_span_names[SPAN_COUNT] = {"all", "month", "today", "yesterday"};

void fates_add(struct fates *fates, int floor, enum outcome outcome, int64_t count)
{
    fates->runs += count;
    fates->wins += outcome == OUTCOME_WON ? count : 0;
    fates->deaths += outcome == OUTCOME_DIED ? count : 0;
    fates->deepest = int_max(fates->deepest, floor);
    fates->floors[int_clamp(floor, 1, FATES_FLOORS) - 1] += count;
}

struct depths fates_depths(const struct fates *fates, int least_floors, int most_bands)
{
    struct depths depths = {.deepest = int_max(fates->deepest, least_floors), .most = 1};
    int floors = int_clamp(depths.deepest, 1, FATES_FLOORS);
    depths.floors_each = (floors + most_bands - 1) / most_bands;
    depths.count = (floors + depths.floors_each - 1) / depths.floors_each;
    for (int i = 0; i < floors; i++) {
        int64_t *band = &depths.runs[i / depths.floors_each];
        *band += fates->floors[i];
        depths.most = *band > depths.most ? *band : depths.most;
    }
    return depths;
}
