#include "pairs.h"

#include <stdio.h>

#include "bench.h"
#include "threads.h"

/* The game is charged for all that it does until its next turn, so no work put off is missed. */
static void play_pair(struct guests *guests, const struct rival *rival, int seconds,
                      struct window *ours, struct window *theirs)
{
    double worked = server_usage(&guests->server).all_seconds;
    *ours = window_play(guests->throng, seconds);
    guests_settle(guests);
    *theirs = rival_play(rival, seconds, (int)ours->key_bytes);
    window_charge(ours, server_usage(&guests->server).all_seconds - worked);
    ours->kib = guests_kib_each(guests);
}

struct pairs pairs_play(struct guests *guests, const struct rival *rival, int seconds)
{
    struct pairs pairs = {0};
    rival_await(rival);
    play_pair(guests, rival, 1, &pairs.ours[0], &pairs.theirs[0]); /* to warm up */
    const struct threads before = threads_read(guests->server.pid);
    double keys = 0;
    window_print_heading();
    for (int i = 0; i < WINDOWS; i++) {
        play_pair(guests, rival, seconds, &pairs.ours[i], &pairs.theirs[i]);
        window_print(&pairs.ours[i], "Roguehold");
        window_print(&pairs.theirs[i], rival->kind->name);
        pairs.lost += pairs.ours[i].lost + pairs.theirs[i].lost;
        keys += pairs.ours[i].keys;
    }
    const struct threads spent = threads_since(&before, keys);
    threads_print(&spent);
    return pairs;
}
