/* A server of our own: default settings, free ports on loopback, a temporary state directory. */
#ifndef ROGUEHOLD_TESTS_BENCH_SERVER_H
#define ROGUEHOLD_TESTS_BENCH_SERVER_H

#include <sys/types.h>

#include "roguehold/data/content/content.h"
#include "roguehold/data/database.h"
#include "roguehold/data/json/document.h"
#include "roguehold/net/link.h"

struct server {
    pid_t pid;
    struct path directory; /* its state and its log; left behind only if the benchmark fails */
    int ports[LINK_DOOR_COUNT];
};

/* Returns once it is ready. */
void server_start(struct server *server, const char *program);

/* It must still be running, and must stop cleanly. The first does the other three. */
void server_stop(const struct server *server);
void server_ask_to_stop(const struct server *server);
void server_await_stop(const struct server *server);
void server_remove(const struct server *server);

/* A crash, and a new process on what it left. */
void server_kill(const struct server *server);
void server_restart(struct server *server, const char *program);

/* The rules that it plays by, and a connection that reads its database. The caller frees them. */
struct content *server_content(void);
struct database *server_database(const struct server *server);

struct server_usage {
    double loop_seconds; /* processor time of the event loop's thread */
    double all_seconds;  /* and of all its threads */
    double resident_mb;
};

struct server_usage server_usage(const struct server *server);

#endif
