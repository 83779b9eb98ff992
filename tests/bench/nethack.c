/* The game beside NetHack. There is no target: it fails only if either was not really played. */
#include <stdio.h>

#include "bench.h"
#include "pairs.h"
#include "usher.h"

enum {
    PLAYERS = 500,
    WINDOW_SECONDS = 2,
    LOST_PERCENT = 1,
};

static void print_row(const char *label, const struct pairs *pairs, size_t field)
{
    printf("    %-22s %10.1f %10.1f %10.2f\n", label, window_median(pairs->ours, field),
           window_median(pairs->theirs, field), window_ratio(pairs->ours, pairs->theirs, field));
}

bool nethack_run(const struct bench *bench)
{
    const struct guests_plan plan = {.seats = int_min(bench_size(bench->players, PLAYERS), PLAYERS),
                                     .is_seasoned = bench->season != 0};
    const struct rival nethack = rival_start(&rival_nethack, plan.seats, LINK_TELNET);
    struct guests *guests = guests_open(bench->program, &plan);
    usher_gather(guests, plan.seats);
    const struct pairs pairs =
        pairs_play(guests, &nethack, bench_size(bench->seconds, WINDOW_SECONDS));
    rival_stop(&nethack);
    printf("  %-24s %10s %10s %10s\n", "medians", "Roguehold", "NetHack", "ratio");
    print_row("us a key", &pairs, offsetof(struct window, key_us));
    print_row("KiB a player", &pairs, offsetof(struct window, kib));
    print_row("bytes a move", &pairs, offsetof(struct window, move_bytes));
    print_row("p99 ms", &pairs, offsetof(struct window, p99_ms));
    bool passed = bench_judge(100 * pairs.lost <= LOST_PERCENT * WINDOWS * pairs.theirs[0].keys,
                              "both answered their keys (%.0f lost)", pairs.lost);
    return guests_close(guests) && passed;
}
