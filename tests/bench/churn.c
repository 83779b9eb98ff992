/* Players come and go in every way, and the server's memory and descriptors must not creep up. */
#include <stdio.h>

#include "bench.h"
#include "machine.h"
#include "roguehold/base/clock.h"
#include "usher.h"

enum {
    PLAYERS = 2000,
    MINUTES = 20,
    ROUND_SECONDS = 1,
    ONE_LEAVES_IN = 40, /* a round */
    QUARTERS = 4,
    TARGET_PERCENT = 3,
    /* SQLite opens some of its files at their first use. */
    SPARE_FILES = 8,
    PATIENCE_MS = 20 * 1000,
};

struct quarter {
    struct samples kib, files;
    int changes, lost;
};

static void change(struct guests *guests, int seat)
{
    struct guest *guest = &guests->each[seat];
    switch (rng_below(&guests->rng, guest->stage == GUEST_PLAYS ? 6 : 1)) {
    case 0:
        guests_admit(guests, seat); /* the last one hangs up without a word */
        break;
    case 1:
        guest_leave(guest, "/quit\r");
        break;
    case 2:
        guest_leave(guest, SCRIPT_ABANDON "/quit\r");
        break;
    case 3:
        guest_go_walking(guest, seat);
        break;
    default:
        guests_readmit(guests, seat);
    }
}

/* The server is looked at when all have had time to arrive or to go. */
static void play_round(struct guests *guests, struct quarter *quarter)
{
    for (int seat = 0; seat < guests->count; seat++) {
        if (guests->each[seat].stage == GUEST_LEAVES) {
            guests_admit(guests, seat);
        } else if (rng_below(&guests->rng, ONE_LEAVES_IN) == 0) {
            change(guests, seat);
            quarter->changes++;
        }
    }
    struct tally tally = {0};
    throng_play(guests->throng, ROUND_SECONDS, &tally);
    quarter->lost = tally.dropped;
    throng_release_tally(&tally);
    samples_add(&quarter->kib, (int64_t)(server_usage(&guests->server).resident_mb * 1024));
    samples_add(&quarter->files, machine_open_files(guests->server.pid));
}

static void play_quarter(struct guests *guests, int64_t ms, struct quarter *quarter)
{
    for (int64_t until_ms = clock_ms() + ms; clock_ms() < until_ms;) {
        play_round(guests, quarter);
    }
    printf("    %5.0f s: %6d came or went; at the median, %.1f MB and %d descriptors\n",
           (double)ms / 1000, quarter->changes,
           (double)samples_percentile(&quarter->kib, 50) / 1024,
           (int)samples_percentile(&quarter->files, 50));
}

static bool judge_flat(struct samples *second, struct samples *last, const char *what)
{
    double percent =
        100 * ((double)samples_percentile(last, 50) / (double)samples_percentile(second, 50) - 1);
    return bench_judge(percent <= TARGET_PERCENT,
                       "%s flat, to %d%% from the second quarter to the last (%+.1f%%)", what,
                       TARGET_PERCENT, percent);
}

static bool judge_emptied(struct guests *guests, int files_at_first)
{
    for (int seat = 0; seat < guests->count; seat++) {
        throng_unseat(guests->throng, seat);
    }
    int files = machine_open_files(guests->server.pid);
    for (int64_t until_ms = clock_ms() + PATIENCE_MS;
         files > files_at_first + SPARE_FILES && clock_ms() < until_ms;) {
        throng_listen_for(guests->throng, SECOND_US / 4);
        files = machine_open_files(guests->server.pid);
    }
    return bench_judge(files <= files_at_first + SPARE_FILES,
                       "no descriptor outlives its player (%d before anyone came, %d after)",
                       files_at_first, files);
}

bool churn_run(const struct bench *bench)
{
    int minutes = bench_size(bench->minutes, MINUTES);
    if (minutes == 0) {
        puts("  left out");
        return true;
    }
    const struct guests_plan plan = {.seats = bench_size(bench->players, PLAYERS),
                                     .ssh_percent = 50,
                                     .is_seasoned = bench->season != 0};
    struct guests *guests = guests_open(bench->program, &plan);
    int files_at_first = machine_open_files(guests->server.pid);
    usher_gather(guests, plan.seats);
    struct quarter quarters[QUARTERS] = {0};
    for (int i = 0; i < QUARTERS; i++) {
        play_quarter(guests, (int64_t)minutes * 60 * 1000 / QUARTERS, &quarters[i]);
    }
    struct quarter *last = &quarters[QUARTERS - 1];
    bool passed = bench_judge(last->lost == 0, "nobody was dropped (%d were)", last->lost);
    passed &= judge_flat(&quarters[1].kib, &last->kib, "memory");
    passed &= judge_flat(&quarters[1].files, &last->files, "descriptors");
    passed &= judge_emptied(guests, files_at_first);
    for (int i = 0; i < QUARTERS; i++) {
        samples_release(&quarters[i].kib);
        samples_release(&quarters[i].files);
    }
    return guests_close(guests) && passed;
}
