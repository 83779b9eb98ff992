#include "roguehold/domain/board.h"

#include <time.h>

#include "roguehold/base/util.h"

enum {
    DAY_SECONDS = 24 * 60 * 60
};

const char *const board_span_names[SPAN_COUNT] = {"all", "month", "today", "yesterday"};

int64_t board_period(enum board_span span, int64_t closes_at)
{
    if (span != SPAN_MONTH) {
        return span == SPAN_ALL_TIME ? 0 : closes_at - (span == SPAN_YESTERDAY ? DAY_SECONDS : 0);
    }
    time_t opened_at = (time_t)(closes_at - DAY_SECONDS);
    struct tm date = {0};
    gmtime_r(&opened_at, &date);
    return (date.tm_year + INT64_C(1900)) * 100 + date.tm_mon + 1;
}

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
