#include "window.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

enum {
    FULL_PERCENT = 90,
    LATE_MS = 3,
};

struct window window_of(struct tally *tally)
{
    if (tally->keys == 0) {
        bench_fail("nobody pressed a key");
    }
    struct samples all = {0};
    for (int i = 0; i < TIMING_COUNT; i++) {
        samples_add_all(&all, &tally->answers[i]);
    }
    const struct window window = {
        .keys = (double)tally->keys,
        .lost = tally->unanswered + tally->dropped,
        .p50_ms = samples_percentile_ms(&all, 50),
        .p99_ms = samples_percentile_ms(&all, 99),
        .key_bytes = (double)tally->bytes / (double)tally->keys,
        .move_bytes = (double)samples_percentile(&tally->move_bytes, 50),
        .load = tally->load,
        .late_ms = samples_percentile_ms(&tally->lateness, 99),
    };
    samples_release(&all);
    return window;
}

struct window window_play(struct throng *throng, int seconds)
{
    struct tally tally = {0};
    throng_play(throng, seconds, &tally);
    const struct window window = window_of(&tally);
    throng_release_tally(&tally);
    return window;
}

void window_charge(struct window *window, double seconds_worked)
{
    window->key_us = seconds_worked * SECOND_US / window->keys;
}

static double field_of(const struct window *window, size_t offset)
{
    return *(const double *)(const void *)((const char *)window + offset);
}

static int compare(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double window_ratio(const struct window ours[WINDOWS], const struct window theirs[WINDOWS],
                    size_t offset)
{
    double values[WINDOWS];
    for (int i = 0; i < WINDOWS; i++) {
        values[i] =
            field_of(&ours[i], offset) / (theirs != NULL ? field_of(&theirs[i], offset) : 1);
    }
    qsort(values, WINDOWS, sizeof *values, compare);
    return values[WINDOWS / 2];
}

double window_median(const struct window windows[WINDOWS], size_t offset)
{
    return window_ratio(windows, NULL, offset);
}

void window_print_heading(void)
{
    printf("  %-18s %7s %5s %7s %7s %7s %6s %10s %8s\n", "", "keys", "lost", "us/key", "p50 ms",
           "p99 ms", "B/key", "generator", "late ms");
}

void window_print(const struct window *window, const char *label)
{
    printf("    %-16s %7.0f %5.0f %7.1f %7.2f %7.2f %6.0f %9.0f%% %8.2f\n", label, window->keys,
           window->lost, window->key_us, window->p50_ms, window->p99_ms, window->key_bytes,
           100 * window->load, window->late_ms);
}

void window_print_doubt(const struct window *window)
{
    if (100 * window->load > FULL_PERCENT) {
        printf("  The generator is the bottleneck: it took %.0f%% of its core.\n",
               100 * window->load);
    } else if (window->late_ms > LATE_MS) {
        printf("  The generator waited for its core, and sent a key in 100 over %.1f ms late.\n",
               window->late_ms);
    }
}
