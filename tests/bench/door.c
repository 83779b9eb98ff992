/* A full house on one door: its cost against the echo, and then its latency with a town as well. */
#include <stdio.h>

#include "bench.h"
#include "pairs.h"
#include "usher.h"

enum {
    PLAYERS = 10000,
    WINDOW_SECONDS = 3,
    TARGET_RATIO = 2,
    TARGET_MS = 10,
};

static const int TARGET_KIB[] = {[LINK_TELNET] = 64, [LINK_SSH] = 96};

static bool judge_cost(const struct pairs *pairs)
{
    printf("  medians: p99 %.2f ms, and the echo's %.2f ms; the echo takes %.1f KiB a player\n",
           WINDOW_MEDIAN(pairs->ours, p99_ms), WINDOW_MEDIAN(pairs->theirs, p99_ms),
           WINDOW_MEDIAN(pairs->theirs, kib));
    double ratio = WINDOW_RATIO(pairs->ours, pairs->theirs, key_us);
    return bench_judge(ratio <= TARGET_RATIO && pairs->lost == 0,
                       "CPU a key in the dungeon at most %d times the echo (%.2f times: %.1f us "
                       "and %.1f us; %.0f lost)",
                       TARGET_RATIO, ratio, WINDOW_MEDIAN(pairs->ours, key_us),
                       WINDOW_MEDIAN(pairs->theirs, key_us), pairs->lost);
}

static bool judge_answers(struct tally *tally, int players)
{
    static const char *const labels[TIMING_COUNT] = {
        [TIMING_BYTES] = "dungeon, to the first bytes",
        [TIMING_GLASS] = "dungeon, to an emulator's turn",
        [TIMING_TOWN] = "town, to the first bytes",
    };
    samples_print_heading("key to screen");
    double worst_ms = 0;
    for (int i = 0; i < TIMING_COUNT; i++) {
        samples_print(&tally->answers[i], labels[i]);
        double ms = samples_percentile_ms(&tally->answers[i], 99);
        worst_ms = ms > worst_ms ? ms : worst_ms;
    }
    bool passed = bench_judge(tally->dropped == 0 && tally->unanswered == 0,
                              "%d players at once (%d dropped, %d keys unanswered)", players,
                              tally->dropped, tally->unanswered);
    return bench_judge(worst_ms < TARGET_MS, "p99 under %d ms (%.2f ms)", TARGET_MS, worst_ms) &&
           passed;
}

static bool play_with_town(struct guests *guests, int seconds)
{
    guests_fill_town(guests);
    window_play(guests->throng, 1); /* to warm up */
    struct tally tally = {0};
    const struct server_usage before = server_usage(&guests->server);
    throng_play(guests->throng, seconds, &tally);
    const struct server_usage after = server_usage(&guests->server);
    struct window window = window_of(&tally);
    window_charge(&window, after.all_seconds - before.all_seconds);
    printf("  with one in ten walking in town, the loop takes %.0f%% of its core\n",
           100 * (after.loop_seconds - before.loop_seconds) / seconds);
    window_print(&window, "Roguehold");
    window_print_doubt(&window);
    bool passed = judge_answers(&tally, guests->count);
    throng_release_tally(&tally);
    return passed;
}

static bool judge_memory(const struct guests *guests, enum link_door door)
{
    double kib = guests_kib_each(guests);
    return bench_judge(kib <= TARGET_KIB[door], "%d KiB a player (%.1f KiB)", TARGET_KIB[door],
                       kib);
}

static bool run(const struct bench *bench, enum link_door door)
{
    const struct guests_plan plan = {
        .seats = bench_size(bench->players, PLAYERS),
        .ssh_percent = door == LINK_SSH ? 100 : 0,
        .is_seasoned = bench->season != 0,
    };
    int seconds = bench_size(bench->seconds, WINDOW_SECONDS);
    const struct rival echo = rival_start(&rival_echo, plan.seats, door);
    struct guests *guests = guests_open(bench->program, &plan);
    printf("  the server is process %d\n", guests->server.pid);
    usher_gather(guests, plan.seats);
    const struct pairs pairs = pairs_play(guests, &echo, seconds);
    rival_stop(&echo);
    bool passed = judge_cost(&pairs);
    if (bench->town != 0) {
        passed &= play_with_town(guests, WINDOWS * seconds);
    }
    passed &= judge_memory(guests, door);
    return guests_close(guests) && passed;
}

bool door_run_telnet(const struct bench *bench)
{
    return run(bench, LINK_TELNET);
}

bool door_run_ssh(const struct bench *bench)
{
    return run(bench, LINK_SSH);
}
