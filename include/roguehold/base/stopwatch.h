/*
 * Times the work of one thread. The wall clock is cheap to read, but also counts the time that
 * other programs take; the thread's own clock does not, but costs a system call. So brief work is
 * timed by the wall, and the thread's clock is read only now and then, to check work that seems
 * long.
 *
 * A reading is never too low, and at most STOPWATCH_SLACK_US too high. A zeroed watch is ready.
 */
#ifndef ROGUEHOLD_BASE_STOPWATCH_H
#define ROGUEHOLD_BASE_STOPWATCH_H

#include <stdint.h>

enum {
    STOPWATCH_SLACK_US = 250
};

struct stopwatch {
    int64_t wall_us, thread_us; /* both clocks, when the thread's was last read */
};

/* Both clocks at the start of one piece of work. Pieces may overlap. */
struct lap {
    int64_t wall_us, thread_us;
};

struct lap stopwatch_start(struct stopwatch *watch);
int64_t stopwatch_spent_us(struct lap lap);

#endif
