/* The clocks. The domain uses none: it is told the time. */
#ifndef ROGUEHOLD_BASE_CLOCK_H
#define ROGUEHOLD_BASE_CLOCK_H

#include <stdint.h>
#include <sys/time.h>

enum {
    CLOCK_DAY_SECONDS = 24 * 60 * 60
};

/* Milliseconds from an arbitrary start; never goes back. For delays and rates. */
int64_t clock_ms(void);

/* The same clock in microseconds, for measuring. */
int64_t clock_us(void);

/* Processor time that this thread has used: unlike the wall clock, it leaves out other programs. */
int64_t clock_thread_us(void);

/* Seconds since 1970, UTC. For what is stored. */
int64_t clock_unix(void);

/* A delay in the form that libevent's timers take. A negative one counts as none. */
struct timeval clock_delay(int64_t ms);

#endif
