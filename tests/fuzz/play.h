/* Plays a run, holding the engine to its promises. */
#ifndef ROGUEHOLD_TESTS_FUZZ_PLAY_H
#define ROGUEHOLD_TESTS_FUZZ_PLAY_H

#include "roguehold/domain/dungeon/run.h"

/* Mostly a bot's actions, and some at random. A refused one must change nothing. */
void play_some(const struct rules *rules, struct run *run, struct rng *rng, int actions);

/* The run's snapshot must be accepted, and give the same state. */
void play_require_saveable(const struct rules *rules, const struct run *run);

#endif
