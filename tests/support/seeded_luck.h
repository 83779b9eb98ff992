/*
 * Stands in for src/base/luck.c, so that a test meets the same dungeons every time it runs.
 * The text in ROGUEHOLD_LUCK, if there is any, chooses which.
 */
#ifndef ROGUEHOLD_TESTS_SUPPORT_SEEDED_LUCK_H
#define ROGUEHOLD_TESTS_SUPPORT_SEEDED_LUCK_H

#include <stdint.h>

/* From here on, the draws are those with which the program began. */
void seeded_luck_rewind(void);

/* From here on, every seed is this one. It is not 0. */
void seeded_luck_fix(uint64_t seed);

#endif
