/* A database with the finished runs of a busy server's two years. */
#ifndef ROGUEHOLD_TESTS_BENCH_ANNALS_H
#define ROGUEHOLD_TESTS_BENCH_ANNALS_H

#include "roguehold/base/rng.h"
#include "roguehold/domain/board.h"

enum {
    ANNALS_RUNS = 1000000,
    ANNALS_PLAYERS = 50000, /* account N is called "PN", and the first has played the most */
    ANNALS_MODES = 5,
    ANNALS_TONIGHT = 1735689600, /* when the last day of the last month ends */
};

/* The commonest first. */
extern const char *const annals_modes[ANNALS_MODES];

/* The score of run N, for N from 1. Past ANNALS_RUNS they end on the last day. */
struct score annals_score(int64_t run);

/* Writes it as it was before there were boards, so that opening it builds them all at once. */
void annals_write(const char *path);

#endif
