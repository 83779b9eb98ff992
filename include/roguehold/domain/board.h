/* Which leaderboard is meant, and what a board's runs add up to. */
#ifndef ROGUEHOLD_DOMAIN_BOARD_H
#define ROGUEHOLD_DOMAIN_BOARD_H

#include "roguehold/domain/score.h"

enum board_span {
    SPAN_ALL_TIME, /* since the season began */
    SPAN_MONTH,
    SPAN_TODAY,
    SPAN_YESTERDAY,
};

enum {
    SPAN_COUNT = SPAN_YESTERDAY + 1,
    FATES_FLOORS = 100,
    FATES_KILLERS = 5,
};

/* "all", "month", "today" and "yesterday". */
extern const char *const board_span_names[SPAN_COUNT];

/* As a player asks for it. */
struct board_choice {
    char mode[RULES_ID_SIZE]; /* as it is stored: a bot's is its own */
    enum board_span span;
    int season;      /* 0 for the present one */
    bool only_bests; /* one run for each player */
};

/* When today ends: at midnight UTC, but for a daily when its dungeon closes. */
struct board_days {
    int64_t closes_at;
    int64_t daily_closes_at;
};

/* How many runs ended where, and how. It starts zeroed. */
struct fates {
    int64_t runs, wins, deaths;
    int deepest;
    int64_t floors[FATES_FLOORS]; /* from floor 1; the last stands for all below it too */
    struct fates_killer {
        char id[RULES_ID_SIZE];
        int64_t count;
    } killers[FATES_KILLERS]; /* commonest first */
    int killer_count;
};

void fates_add(struct fates *fates, int floor, enum outcome outcome, int64_t count);

/* The floors of a chart, in bands of equal size. */
struct depths {
    int64_t runs[FATES_FLOORS]; /* that ended in each band */
    int count;
    int floors_each;
    int deepest;  /* the last band's last floor */
    int64_t most; /* in one band, and at least 1 */
};

/* Down to the deepest floor reached, or to `least_floors`, in at most `most_bands`. */
struct depths fates_depths(const struct fates *fates, int least_floors, int most_bands);

#endif
