/* Some seconds of a throng's play, as a row of figures. */
#ifndef ROGUEHOLD_TESTS_BENCH_WINDOW_H
#define ROGUEHOLD_TESTS_BENCH_WINDOW_H

#include <stddef.h>

#include "throng.h"

enum {
    WINDOWS = 5
};

struct window {
    double keys;
    double lost;   /* keys that got no answer, and connections that ended */
    double key_us; /* the server's processor time */
    double p50_ms, p99_ms;
    double key_bytes;  /* the mean */
    double move_bytes; /* the median */
    double load;       /* the generator's share of its core */
    double late_ms;    /* the p99 of its lateness in sending */
    double kib;        /* a player */
};

struct window window_of(struct tally *tally);
struct window window_play(struct throng *throng, int seconds);
void window_charge(struct window *window, double seconds_worked);

#define WINDOW_MEDIAN(windows, field) window_median(windows, offsetof(struct window, field))
double window_median(const struct window windows[WINDOWS], size_t offset);

/* Of each pair's ratio. */
#define WINDOW_RATIO(ours, theirs, field) window_ratio(ours, theirs, offsetof(struct window, field))
double window_ratio(const struct window ours[WINDOWS], const struct window theirs[WINDOWS],
                    size_t offset);

void window_print_heading(void);
void window_print(const struct window *window, const char *label);

/* Says so if the latencies owe much to the generator itself. */
void window_print_doubt(const struct window *window);

#endif
