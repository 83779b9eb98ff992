/* Durations in microseconds, or sizes, all kept. A zeroed set is empty. */
#ifndef ROGUEHOLD_TESTS_BENCH_SAMPLES_H
#define ROGUEHOLD_TESTS_BENCH_SAMPLES_H

#include "roguehold/base/buffer.h"

struct samples {
    struct buffer values;
};

void samples_add(struct samples *samples, int64_t us);
void samples_add_all(struct samples *samples, const struct samples *more);
size_t samples_count(const struct samples *samples);

/* The smallest value that `percent` of them do not exceed; 0 if there are none. */
int64_t samples_percentile(struct samples *samples, int percent);
double samples_percentile_ms(struct samples *samples, int percent);

/* A row under samples_print_heading(). */
void samples_print(struct samples *samples, const char *label);
void samples_print_heading(const char *title);

void samples_release(struct samples *samples);

#endif
