/* The echo's throng. */
#include "bench.h"
#include "echo.h"
#include "rival.h"
#include "roguehold/base/memory.h"

struct pinger {
    struct typist typist;
    const char *key;
};

struct pingers {
    struct server server;
    double empty_mb;
    char key[2];
    struct pinger each[];
};

static struct stroke press(struct typist *typist)
{
    return (struct stroke){CONTAINER_OF(typist, struct pinger, typist)->key, .is_move = true};
}

static void *gather(struct throng *throng, int count, enum link_door door)
{
    static const struct habits habits = {.press = press};
    struct pingers *all = memory_new(sizeof *all + (size_t)count * sizeof *all->each);
    echo_start(&all->server, door);
    all->empty_mb = server_usage(&all->server).resident_mb;
    for (int i = 0; i < count; i++) {
        struct pinger *pinger = &all->each[i];
        *pinger = (struct pinger){.typist.habits = &habits, .key = all->key};
        if (!(door == LINK_SSH ? client_open : client_connect)(&pinger->typist.client, &all->server,
                                                               door, 1 + i % CLIENT_SOURCES)) {
            bench_fail("a player could not connect to the echo");
        }
        throng_seat(throng, i, &pinger->typist);
    }
    return all;
}

static void prepare(void *state, int reply_bytes)
{
    struct pingers *all = state;
    all->key[0] = (char)int_clamp((reply_bytes + ECHO_UNIT / 2) / ECHO_UNIT, 1, UINT8_MAX);
}

static double seconds_worked(void *state)
{
    return server_usage(&((struct pingers *)state)->server).all_seconds;
}

static double kib_in_all(void *state)
{
    const struct pingers *all = state;
    return (server_usage(&all->server).resident_mb - all->empty_mb) * 1024;
}

static void release(void *state)
{
    server_kill(&((struct pingers *)state)->server);
}

const struct rival_kind rival_echo = {
    "the echo", gather, prepare, seconds_worked, kib_in_all, release,
};
