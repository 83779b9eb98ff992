/*
 * Changes to a map: players' hills, pits and ponds, and the strokes of an operator's brush.
 *
 * What a work does depends on the work and the map alone, so the same works in the same order
 * always turn a map file into the same land.
 */
#ifndef ROGUEHOLD_DOMAIN_CITY_WORK_H
#define ROGUEHOLD_DOMAIN_CITY_WORK_H

#include "roguehold/domain/city/city.h"

enum {
    WORK_RISE_MOST = 3, /* a hill or a pit slopes by one step a cell, up to this */
    WORK_RADIUS_MOST = 16,
};

enum work_kind {
    WORK_HILL,
    WORK_PIT,
    WORK_POND,
    WORK_GROUND, /* these three are the editor's, and set each cell to `value` */
    WORK_OBJECT,
    WORK_HEIGHT,
    WORK_KINDS
};

struct work {
    enum work_kind kind;
    int value;
    struct rect area; /* what is off the map is left out */
    bool is_round;    /* only the disc that fits in `area` */

    int64_t account;
    int64_t stamp; /* puts a city's works in order: about the time, in ms since 1970 */
};

enum work_verdict {
    WORK_ALLOWED,

    /* The land's objections, from work_try(). */
    WORK_IN_TOWN,
    WORK_TOO_HIGH,
    WORK_TOO_LOW,
    WORK_NO_CHANGE,
    WORK_CUTS_OFF,
    WORK_SPOILS_MAP, /* it would leave a flaw: see flaw.h */

    /* The server's. */
    WORK_DROWNS,
    WORK_TRAPS,
    WORK_NOT_REGISTERED,
    WORK_NOT_OPERATOR,
    WORK_TOO_FAR,
    WORK_TOO_WIDE,
    WORK_TOO_DEAR,
    WORK_PLAYER_LIMIT,
    WORK_CITY_LIMIT,
    WORK_BUSY,
    WORK_VERDICTS
};

struct work_trial {
    enum work_verdict verdict;
    struct city *after; /* the map as it would be, allowed or not; release with city_free() */
    int cells;          /* how many it changes */
};

/* The names by which the database, the log and the catalogues know them. */
const char *work_kind_name(enum work_kind kind);
const char *work_verdict_name(enum work_verdict verdict);

/* How many values a kind of work can have, and the name of each. */
int work_value_count(enum work_kind kind);
const char *work_value_name(enum work_kind kind, int value);

bool work_is_edit(const struct work *work);
bool work_covers(const struct work *work, struct point at);

/* Does the work on a copy of the map, and judges the result. */
struct work_trial work_try(const struct city *city, const struct work *work);

/* WORK_DROWNS or WORK_TRAPS if the change would do that to someone who stands there. */
enum work_verdict work_harm(const struct city *before, const struct city *after, struct point at);

/* Gives a city the tiles of a changed copy of it, and frees the copy. */
void work_adopt(struct city *city, struct city *after);

/* Does the work if the land allows it. */
enum work_verdict work_apply(struct city *city, const struct work *work);

#endif
