/* What the parts of the load generator share. docs/performance.md gives the method. */
#ifndef ROGUEHOLD_TESTS_BENCH_BENCH_H
#define ROGUEHOLD_TESTS_BENCH_BENCH_H

#include <stdbool.h>

#include "roguehold/base/util.h"

/* A scenario starts its own servers from `program`, prints its figures, and says if they pass. */
bool abuse_run(const char *program);
bool audience_run(const char *program);
bool city_run_crowd(const char *program);
bool city_run_isometric(const char *program);

/* For when nothing can be measured. Exits with status 1, and the server ends with us. */
_Noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints a target and whether it was met, and returns `is_met`. */
bool bench_judge(bool is_met, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
