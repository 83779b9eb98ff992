#include "samples.h"

#include <stdio.h>
#include <stdlib.h>

void samples_add(struct samples *samples, int64_t us)
{
    buffer_add(&samples->values, &us, sizeof us);
}

void samples_add_all(struct samples *samples, const struct samples *more)
{
    buffer_add(&samples->values, more->values.bytes, more->values.length);
}

size_t samples_count(const struct samples *samples)
{
    return samples->values.length / sizeof(int64_t);
}

static int compare(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

int64_t samples_percentile(struct samples *samples, int percent)
{
    size_t count = samples_count(samples);
    if (count == 0) {
        return 0;
    }
    int64_t *values = (void *)samples->values.bytes;
    qsort(values, count, sizeof *values, compare);
    size_t rank = (count * (size_t)percent + 99) / 100;
    return values[rank - 1];
}

double samples_percentile_ms(struct samples *samples, int percent)
{
    return (double)samples_percentile(samples, percent) / 1000;
}

void samples_print_heading(const char *title)
{
    printf("  %-32s %8s %8s %8s %8s\n", title, "count", "p50 ms", "p99 ms", "max ms");
}

void samples_print(struct samples *samples, const char *label)
{
    printf("    %-30s %8zu %8.2f %8.2f %8.2f\n", label, samples_count(samples),
           samples_percentile_ms(samples, 50), samples_percentile_ms(samples, 99),
           samples_percentile_ms(samples, 100));
}

void samples_release(struct samples *samples)
{
    buffer_release(&samples->values);
}
