/* The game and a rival, played in turns by throngs that stay connected. */
#ifndef ROGUEHOLD_TESTS_BENCH_PAIRS_H
#define ROGUEHOLD_TESTS_BENCH_PAIRS_H

#include "guests.h"
#include "rival.h"

struct pairs {
    struct window ours[WINDOWS], theirs[WINDOWS];
    double lost; /* by either */
};

/* Prints each window, and how the game's time is shared among its threads. */
struct pairs pairs_play(struct guests *guests, const struct rival *rival, int seconds);

#endif
