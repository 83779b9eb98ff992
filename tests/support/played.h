/* Whole runs that a bot has played, stored as the server stores a player's. */
#ifndef ROGUEHOLD_TESTS_PLAYED_H
#define ROGUEHOLD_TESTS_PLAYED_H

#include "roguehold/bot/bot.h"
#include "roguehold/data/runs/run_store.h"

struct played {
    int64_t account;
    const char *mode;
    uint64_t seed;
    enum bot_style style;
    int most_actions; /* the last of them abandons the run; 0 for no limit */
    int64_t ended_at, closes_at;
};

/* Returns the run's id. */
int64_t played_store(struct database *database, const struct content *content,
                     const struct played *played);

#endif
