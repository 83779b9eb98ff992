/* Players who have stopped in the middle of their games cost nothing. */
#include "bench.h"
#include "machine.h"
#include "usher.h"
#include "window.h"

enum {
    PLAYERS = 2000,
    PLAYING_SECONDS = 3,
    IDLE_SECONDS = 10,
    /* For the server's own housekeeping. Anything done for each player would be far more. */
    TARGET_US_A_SECOND = 100,
};

static double wakings(const struct server *server)
{
    return machine_figure(server->pid, "status", "\nvoluntary_ctxt_switches:");
}

bool idle_run(const struct bench *bench)
{
    const struct guests_plan plan = {.seats = bench_size(bench->players, PLAYERS),
                                     .ssh_percent = 50};
    int seconds = bench_size(bench->seconds, IDLE_SECONDS);
    struct guests *guests = guests_open(bench->program, &plan);
    usher_gather(guests, plan.seats);
    window_play(guests->throng, PLAYING_SECONDS);
    guests_settle(guests);

    double worked = server_usage(&guests->server).all_seconds;
    double woken = wakings(&guests->server);
    throng_listen_for(guests->throng, (int64_t)seconds * SECOND_US);
    double us = (server_usage(&guests->server).all_seconds - worked) * SECOND_US;
    woken = wakings(&guests->server) - woken;

    const struct window after = window_play(guests->throng, 1);
    bool passed = bench_judge(us <= TARGET_US_A_SECOND * seconds && after.lost == 0,
                              "no CPU for %d idle players (%.0f us in %d s; the loop woke %.0f "
                              "times; %.0f lost afterwards)",
                              plan.seats, us, seconds, woken, after.lost);
    return guests_close(guests) && passed;
}
