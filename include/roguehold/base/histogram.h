/* Counts durations in fixed buckets, from 0.1 ms to 10 s. A zeroed one is empty. */
#ifndef ROGUEHOLD_BASE_HISTOGRAM_H
#define ROGUEHOLD_BASE_HISTOGRAM_H

#include <stdint.h>

enum {
    HISTOGRAM_BOUNDS = 16
};

/* The most that each bucket takes. One more takes the rest. */
extern const int64_t histogram_bounds_us[HISTOGRAM_BOUNDS];

struct histogram {
    int64_t counts[HISTOGRAM_BOUNDS + 1];
    int64_t sum_us;
};

void histogram_add(struct histogram *histogram, int64_t us);

#endif
