/* Lengths of time as people type them, and moments as they read them. */
#ifndef ROGUEHOLD_BASE_DURATION_H
#define ROGUEHOLD_BASE_DURATION_H

#include <stdbool.h>
#include <stdint.h>

#include "roguehold/base/catalog.h"

/* Reads "90s", "30m", "2h", "7days", "1w", "1y" or "1h30m", in any case, up to a hundred years. */
bool duration_read(const char *word, int64_t *seconds);

/* "3 hours": the nearest count of the largest unit that suits, from the messages "duration.*". */
struct phrase duration_say(const struct catalog *words, int64_t seconds);

struct duration_date {
    char text[32];
};

/* "2026-01-31 09:00 UTC" */
struct duration_date duration_date(int64_t unix_seconds);

#endif
