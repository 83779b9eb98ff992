/* What the parts of the load generator share. docs/performance.md gives the method. */
#ifndef ROGUEHOLD_TESTS_BENCH_BENCH_H
#define ROGUEHOLD_TESTS_BENCH_BENCH_H

#include <stdbool.h>

#include "roguehold/base/util.h"

enum {
    SECOND_US = 1000 * 1000,
    BENCH_USUAL = -1,
};

/* What the command line says. A number that it leaves out is BENCH_USUAL. */
struct bench {
    const char *program;
    int players;
    int seconds; /* of one window */
    int minutes; /* of coming and going */
    int season;  /* 0 starts every game at its first turn */
    int town;    /* 0 leaves it out */
};

static inline int bench_size(int given, int usual)
{
    return given != BENCH_USUAL ? given : usual;
}

/* A scenario starts its own servers, prints its figures, and says if they pass. */
bool abuse_run(const struct bench *bench);
bool audience_run(const struct bench *bench);
bool door_run_telnet(const struct bench *bench);
bool door_run_ssh(const struct bench *bench);
bool boards_run(const struct bench *bench);
bool bytes_run(const struct bench *bench);
bool churn_run(const struct bench *bench);
bool growth_run(const struct bench *bench);
bool idle_run(const struct bench *bench);
bool nethack_run(const struct bench *bench);
bool recovery_run(const struct bench *bench);
bool city_run_crowd(const struct bench *bench);
bool city_run_isometric(const struct bench *bench);

/* For when nothing can be measured. Exits with status 1, and the server ends with us. */
_Noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints a target and whether it was met, and returns `is_met`. */
bool bench_judge(bool is_met, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
