/* What a run adds up to: all that a leaderboard needs. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_STATISTICS_H
#define ROGUEHOLD_DOMAIN_DUNGEON_STATISTICS_H

/* The numbers are stored in the database. */
enum outcome {
    OUTCOME_LIVING,
    OUTCOME_DIED,
    OUTCOME_WON,
    OUTCOME_ABANDONED
};

enum {
    OUTCOME_COUNT = OUTCOME_ABANDONED + 1
};

/* "living", "died", "won" and "abandoned". */
extern const char *const outcome_names[OUTCOME_COUNT];

struct statistics {
    int treasure;
    int floor_reached;
    int monsters_slain;
    int food_eaten;
    int elixirs_drunk;
    int scrolls_read;
    int blows_dealt; /* those that landed */
    int blows_taken; /* likewise */
    int cells_walked;
    /* Game time, not actions: an agile hero's step takes less than a turn, and sleep adds one. */
    int turns;
};

enum {
    STATISTIC_COUNT = sizeof(struct statistics) / sizeof(int)
};

/* The totals by number, in the order above, and the names that files and the database give them. */
extern const char *const statistic_names[STATISTIC_COUNT];
int *statistics_at(struct statistics *statistics, int index);
int statistics_get(const struct statistics *statistics, int index);

/* Adds to a total, which stops at TOTAL_MAX. */
void statistics_add(int *total, int amount);

#endif
