/*
 * The database, as the event loop sees it: jobs go in, and their `done` is called later.
 *
 * Writes form one ordered queue, which one thread commits in batches. A job is indivisible, and is
 * done only once it is on the disk. A batch that meets a full disk, an I/O error or a lock is tried
 * again until it goes through, and the store is STORE_PAUSED meanwhile.
 */
#ifndef ROGUEHOLD_SERVICE_STORE_H
#define ROGUEHOLD_SERVICE_STORE_H

#include "roguehold/base/histogram.h"
#include "roguehold/data/config.h"
#include "roguehold/service/pool.h"

struct store;

enum store_health {
    STORE_KEEPING_UP,
    STORE_BEHIND, /* more play would put more than storage.window_ms of it at risk */
    STORE_PAUSED, /* and it has lasted long enough to tell the players */
};

struct store_hooks {
    /* After each commit, and when it pauses: those who wait for the store should look again. */
    void (*progressed)(void *context);
    void *context;
};

/* Takes the database, which must be open for writing, and opens another at `path` for reading. */
struct store *store_open(struct event_base *base, struct database *writing, const char *path,
                         const struct config *config, struct store_hooks hooks,
                         struct fault *fault);

/* The store must be idle. */
void store_close(struct store *store);

/* Commits within storage.commit_ms; or, for a job that a player is waiting on, as soon as it can.
 */
void store_write(struct store *store, struct job *job);
void store_write_now(struct store *store, struct job *job);

/* Sees what is committed; or waits until it can see everything that was written before it. */
void store_read(struct store *store, struct job *job);
void store_read_fresh(struct store *store, struct job *job);

/*
 * For what changes too often to be a job each time. A source collects its changes and calls
 * store_touch(); just before each batch leaves, `gather` turns them into one store_write().
 */
struct store_source {
    void (*gather)(struct store_source *source);
    SLIST_ENTRY(store_source) in_store;
};

void store_add_source(struct store *store, struct store_source *source);
void store_touch(struct store *store);

/*
 * One turn of a crowded loop can outlast storage.window_ms, and the store would wait at the back of
 * it. Called between players, this hears of a commit and sends the next on time. It calls no job.
 */
void store_keep_up(struct store *store);

struct store_figures {
    struct histogram commit_times;
    int64_t failed_commits;
    int waiting_writes, waiting_reads; /* jobs */
};

struct store_figures store_figures(const struct store *store);
enum store_health store_health(const struct store *store);
bool store_is_idle(const struct store *store);

#endif
