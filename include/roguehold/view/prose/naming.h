/*
 * Finds which of some things a player has named: by the start of any words of its name, in any
 * case and with any grammatical ending, and "rat 2" for the second that fits.
 *
 *     struct naming naming = naming_read(words, "to the big rat 2");
 *     for (each thing, nearest first) naming_offer(&naming, index, name);
 *     naming.chosen is its index, or -1
 */
#ifndef ROGUEHOLD_VIEW_PROSE_NAMING_H
#define ROGUEHOLD_VIEW_PROSE_NAMING_H

#include "roguehold/base/catalog.h"
#include "roguehold/base/geometry.h"

struct naming {
    char text[128]; /* without the number and "lines.fillers"; if it is empty, anything fits */
    int ordinal;    /* 1 unless a number was typed */
    bool has_number;

    int chosen;
    int best_fit, best_count, last_counted;
};

struct naming naming_read(const struct catalog *words, const char *typed);

/* A thing may be offered under several names, one after another. */
void naming_offer(struct naming *naming, int index, const char *name);

/* The same under the message "GROUP.ID", its form in "lines.as_typed", and the id itself. */
void naming_offer_noun(struct naming *naming, int index, const struct catalog *words,
                       const char *group, const char *id);

/* "3 north, 2 east", "1 west" or "here". */
struct phrase naming_where(const struct catalog *words, struct point from, struct point to);

/* "a barrel (3 north, 2 east)" */
struct phrase naming_placed(const struct catalog *words, const char *name, struct point from,
                            struct point to);

#endif
