/* Walking in a city: what one step does, and how soon the next may follow. */
#ifndef ROGUEHOLD_DOMAIN_CITY_WALK_H
#define ROGUEHOLD_DOMAIN_CITY_WALK_H

#include "roguehold/base/rate.h"
#include "roguehold/domain/city/city.h"

enum {
    WALK_BUFFER_MOST = 32
};

struct walk_rules {
    int steps_per_second;
    int burst;   /* steps that a rested walker may take without a pause */
    int buffer;  /* steps that may wait for their turn, from 1 to WALK_BUFFER_MOST */
    int held_ms; /* keys closer together than this came in one burst, not from a held key */
};

/* One walker's steps that wait for their turn. A zeroed one is rested and has none. */
struct walk {
    struct rate_meter meter;
    int64_t last_key_ms;
    uint8_t waiting[WALK_BUFFER_MOST]; /* enum direction, the oldest first */
    int count;
};

enum walk_outcome {
    WALK_MOVED,
    WALK_BLOCKED,
    WALK_GATE /* or a coach; the walker stays on the cell before it */
};

/* Turns that way, and goes one cell if it is open. */
enum walk_outcome walk_towards(const struct city *city, struct stance *stance,
                               enum direction direction);

/*
 * Takes note of a key. It is dropped if the buffer is full, or if it is a held key's repeat of a
 * step that still waits: so a held key walks at full speed, and stops when it is let go.
 */
void walk_ask(struct walk *walk, const struct walk_rules *rules, enum direction direction,
              int64_t now_ms);

/* Takes the oldest waiting step, if there is one and the speed limit allows it now. */
bool walk_take(struct walk *walk, const struct walk_rules *rules, int64_t now_ms,
               enum direction *direction);

/* Milliseconds until the speed limit allows a step. */
int64_t walk_wait(const struct walk *walk, const struct walk_rules *rules, int64_t now_ms);

/* Forgets the waiting steps. */
void walk_halt(struct walk *walk);

#endif
