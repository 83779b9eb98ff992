/*
 * A full house is killed. Seasoning has put some 250 keys a player through the journal just before,
 * which is as many as it ever holds at two keys a second.
 */
#include <inttypes.h>
#include <stdio.h>

#include "bench.h"
#include "proof.h"
#include "roguehold/base/clock.h"
#include "usher.h"
#include "window.h"

enum {
    PLAYERS = 10000,
    PLAYING_SECONDS = 2,
    TARGET_SECONDS = 3,
    PATIENCE_SECONDS = 60,
    LOOK_EVERY_US = 1000,
};

/* Nothing of ours may hold the database open, or it would spare the server some of its recovery. */
static double crash_and_return(struct guests *guests, const char *program)
{
    database_close(guests->venue.database);
    for (int i = 0; i < guests->count; i++) {
        guests->each[i].typist.is_leaving = true;
    }
    int seat = 0;
    while (seat + 1 < guests->count && guests->each[seat].stage != GUEST_PLAYS) {
        seat++;
    }
    int64_t killed_us = clock_us();
    server_kill(&guests->server);
    server_restart(&guests->server, program);
    guests->venue.database = server_database(&guests->server);
    guests_readmit(guests, seat);
    while (!guest_go_on(&guests->each[seat]) &&
           clock_us() - killed_us < PATIENCE_SECONDS * SECOND_US) {
        throng_listen(guests->throng, LOOK_EVERY_US);
    }
    return (double)(clock_us() - killed_us) / SECOND_US;
}

static bool judge_screens(const struct guests *guests)
{
    int sampled = 0;
    int agreeing = 0;
    for (const struct guest *each = guests->each; each < guests->each + guests->count; each++) {
        if (each->glass != NULL) {
            sampled++;
            agreeing += glass_number(each->glass, "Turn ") == each->step.turn;
        }
    }
    return bench_judge(agreeing > 0 && agreeing == sampled,
                       "players are back at their turn (%d of %d emulators)", agreeing, sampled);
}

bool recovery_run(const struct bench *bench)
{
    const struct guests_plan plan = {.seats = bench_size(bench->players, PLAYERS),
                                     .is_seasoned = bench->season != 0,
                                     .is_hasty = true};
    struct guests *guests = guests_open(bench->program, &plan);
    usher_gather(guests, plan.seats);
    window_play(guests->throng, PLAYING_SECONDS);
    guests_settle(guests);
    printf("  killed with %" PRId64 " live runs, and %" PRId64 " KB in the journal\n",
           proof_count(&guests->venue, "SELECT count(*) FROM runs WHERE ended_at IS NULL"),
           proof_count(&guests->venue, "SELECT sum(length(records)) / 1000 FROM journal"));

    double seconds = crash_and_return(guests, bench->program);
    bool passed = bench_judge(seconds <= TARGET_SECONDS,
                              "a player is back in the dungeon within %d s of the kill (%.2f s)",
                              TARGET_SECONDS, seconds);
    usher_bring_back(guests);
    passed &= judge_screens(guests);
    const struct window after = window_play(guests->throng, PLAYING_SECONDS);
    passed &= bench_judge(after.lost == 0, "all play on (%.0f lost)", after.lost);
    return guests_close(guests) && passed;
}
