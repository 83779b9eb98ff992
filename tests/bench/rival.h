/*
 * What the game is compared with, and a throng that plays it on request. They live in a process of
 * their own, so that no process needs descriptors for two throngs.
 */
#ifndef ROGUEHOLD_TESTS_BENCH_RIVAL_H
#define ROGUEHOLD_TESTS_BENCH_RIVAL_H

#include "window.h"

struct rival_kind {
    const char *name;
    void *(*gather)(struct throng *throng, int count, enum link_door door);
    /* Called before a window, if set. `reply_bytes` is what the game sent for a key. */
    void (*prepare)(void *state, int reply_bytes);
    double (*seconds_worked)(void *state);
    double (*kib_in_all)(void *state);
    void (*release)(void *state);
};

extern const struct rival_kind rival_echo, rival_nethack;

struct rival {
    const struct rival_kind *kind;
    pid_t pid;
    int line;
};

/* Returns at once, and its throng gathers meanwhile. Start it before any other connection. */
struct rival rival_start(const struct rival_kind *kind, int count, enum link_door door);
void rival_await(const struct rival *rival);

struct window rival_play(const struct rival *rival, int seconds, int reply_bytes);
void rival_stop(const struct rival *rival);

#endif
