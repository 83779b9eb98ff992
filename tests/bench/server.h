/* A server of our own: default settings, free ports on loopback, a temporary state directory. */
#ifndef ROGUEHOLD_TESTS_BENCH_SERVER_H
#define ROGUEHOLD_TESTS_BENCH_SERVER_H

#include <sys/types.h>

#include "roguehold/data/document.h"
#include "roguehold/net/link.h"

struct server {
    pid_t pid;
    struct path directory; /* its state and its log; left behind only if the benchmark fails */
    int ports[LINK_DOOR_COUNT];
};

/* Returns once it is ready. */
void server_start(struct server *server, const char *program);

/* It must still be running, and must stop cleanly. */
void server_stop(struct server *server);

struct server_usage {
    double loop_seconds; /* processor time of the event loop's thread */
    double all_seconds;  /* and of all its threads */
    double resident_mb;
};

struct server_usage server_usage(const struct server *server);

#endif
