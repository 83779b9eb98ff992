/*
 * All the chance in the game that no seed decides: the seeds themselves, guests' names, and what
 * others have left on a floor. It comes from the system, so nobody can foresee it. Any thread may
 * ask.
 *
 * The tests link a repeatable source in its place (tests/support/seeded_luck.c), so passwords,
 * codes and tokens do not come from here.
 */
#ifndef ROGUEHOLD_BASE_LUCK_H
#define ROGUEHOLD_BASE_LUCK_H

#include <stdint.h>

uint64_t luck_seed(void);

/* From 0 to bound - 1. The bound is positive. */
uint32_t luck_below(uint32_t bound);

#endif
