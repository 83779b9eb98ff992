/*
 * Long work is done a slice at each turn of the loop, so that keys are answered in between. But a
 * turn of an overloaded loop serves thousands of sockets, and a slice a turn would then be next to
 * nothing. So work that has been kept waiting is owed more slices, and keeps its share of the loop.
 */
#ifndef ROGUEHOLD_BASE_SLICER_H
#define ROGUEHOLD_BASE_SLICER_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SLICER_EVERY_MS = 10,
    SLICER_MOST = 32, /* after a longer stall, keys have waited too */
};

/* Starts zeroed. */
struct slicer {
    bool has_work;
    int64_t due_ms;
};

/* There is more to do, from this time on. */
void slicer_expect(struct slicer *slicer, int64_t due_ms);

/* How many slices to do now: one, and another for each SLICER_EVERY_MS that the work is late. */
int slicer_take(struct slicer *slicer, int64_t now_ms);

#endif
