/*
 * One server with a tenth of its players, and then with all. Work that grew with the square of
 * their number would cost ten times as much for each key. Colder caches may cost somewhat more.
 */
#include <stdio.h>

#include "bench.h"
#include "profile.h"
#include "threads.h"
#include "usher.h"
#include "window.h"

enum {
    PLAYERS = 10000,
    GROWTH = 10,
    SECONDS = 8,
    WHOLE_PERCENT = 150,
    FUNCTION_PERCENT = 300,
    /* A function with less of the time than this has too few samples to be judged. */
    LEAST_PERCENT = 1,
};

struct cost {
    double arrival_us, key_us, kib;
    struct profile profile;
};

static struct cost measure(struct guests *guests, int count, int seconds)
{
    struct cost cost;
    int newcomers = count - guests->count;
    double worked = server_usage(&guests->server).all_seconds;
    usher_gather(guests, count);
    cost.arrival_us = (server_usage(&guests->server).all_seconds - worked) * SECOND_US / newcomers;
    guests_fill_town(guests);
    window_play(guests->throng, 1); /* to warm up */

    profile_begin(&cost.profile, &guests->server);
    const struct threads before = threads_read(guests->server.pid);
    worked = server_usage(&guests->server).all_seconds;
    struct window window = window_play(guests->throng, seconds);
    window_charge(&window, server_usage(&guests->server).all_seconds - worked);
    const struct threads spent = threads_since(&before, window.keys);
    profile_end(&cost.profile, window.keys);
    window_print_heading();
    window_print(&window, "Roguehold");
    threads_print(&spent);
    cost.key_us = window.key_us;
    cost.kib = guests_kib_each(guests);
    return cost;
}

static bool judge_whole(const char *what, double few, double many)
{
    return bench_judge(100 * many <= WHOLE_PERCENT * few,
                       "%s: at most %.1f times (%.1f, then %.1f)", what, WHOLE_PERCENT / 100.0, few,
                       many);
}

static bool judge_functions(const struct profile *few, const struct profile *many)
{
    if (few->count == 0 || many->count == 0) {
        puts("  Single functions were not judged: perf is not installed, or may not look.");
        return true;
    }
    const struct profile_row *worst = NULL;
    double most = 0;
    for (const struct profile_row *row = many->rows; row < many->rows + many->count; row++) {
        double times = row->us / profile_us(few, row->name);
        if (100 * row->us >= LEAST_PERCENT * many->all_us && times > most) {
            worst = row;
            most = times;
        }
    }
    return bench_judge(100 * most <= FUNCTION_PERCENT,
                       "each function's time a key: at most %d times (%s grew most: %.1f times, "
                       "to %.2f us)",
                       FUNCTION_PERCENT / 100, worst != NULL ? worst->name : "none", most,
                       worst != NULL ? worst->us : 0);
}

bool growth_run(const struct bench *bench)
{
    const struct guests_plan plan = {.seats = bench_size(bench->players, PLAYERS),
                                     .is_seasoned = bench->season != 0,
                                     .is_hasty = true};
    int seconds = bench_size(bench->seconds, SECONDS);
    struct guests *guests = guests_open(bench->program, &plan);
    struct cost few = measure(guests, plan.seats / GROWTH, seconds);
    struct cost many = measure(guests, plan.seats, seconds);
    bool passed = judge_whole("us a key", few.key_us, many.key_us);
    passed &= judge_whole("us to arrive and type ahead", few.arrival_us, many.arrival_us);
    passed &= judge_whole("KiB a player", few.kib, many.kib);
    passed &= judge_functions(&few.profile, &many.profile);
    profile_release(&few.profile);
    profile_release(&many.profile);
    return guests_close(guests) && passed;
}
