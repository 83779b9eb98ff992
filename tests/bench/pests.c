#include "pests.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "bench.h"
#include "mischief.h"
#include "roguehold/base/memory.h"

enum {
    FIRST_SOURCE = 201,
    SOURCES = 8,
    NICENESS = 10,
    MOST_CONNECTIONS = 2000, /* for each pest */
};

struct pest {
    struct pests *all;
    const struct mischief *mischief;
    int source;
    pthread_t thread;
    long connections, rounds, received;
};

struct pests {
    const struct server *server;
    atomic_bool is_over;
    struct client victim;
    struct pest each[];
};

static void drain(struct pest *pest, struct client *client)
{
    uint8_t bytes[64 * 1024];
    size_t length;
    while (!pest->mischief->is_deaf && (length = client_receive(client, bytes, sizeof bytes)) > 0) {
        pest->received += (long)length;
    }
}

static void visit(struct pest *pest)
{
    const struct mischief *mischief = pest->mischief;
    struct client client;
    bool is_in = mischief_begin(mischief, &client, pest->all->server, pest->source);
    int round = 0;
    do {
        if (is_in) {
            mischief_do(mischief, &client, round++);
            drain(pest, &client);
        }
        usleep((unsigned)mischief->pause_ms * 1000);
    } while (is_in && !client.has_ended && round != mischief->rounds && !pest->all->is_over);
    pest->connections++;
    pest->rounds += round;
    client_close(&client);
}

/* Real pests have machines of their own, and take no processor from the server or its players. */
static void *live(void *context)
{
    struct pest *pest = context;
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + NICENESS);
    while (!pest->all->is_over && pest->connections < MOST_CONNECTIONS) {
        visit(pest);
    }
    return NULL;
}

int pests_count(void)
{
    int count = 0;
    for (const struct mischief *mischief = MISCHIEFS; mischief->name != NULL; mischief++) {
        count += mischief->count;
    }
    return count;
}

struct pests *pests_start(const struct server *server)
{
    struct pests *all = memory_new(sizeof *all + (size_t)pests_count() * sizeof *all->each);
    all->server = server;
    if (!client_open(&all->victim, server, LINK_TELNET, FIRST_SOURCE + SOURCES)) {
        bench_fail("cannot register the account to guess at");
    }
    client_type(&all->victim, MISCHIEF_VICTIM);
    struct pest *pest = all->each;
    for (const struct mischief *mischief = MISCHIEFS; mischief->name != NULL; mischief++) {
        for (int i = 0; i < mischief->count; i++, pest++) {
            *pest = (struct pest){
                .all = all, .mischief = mischief, .source = FIRST_SOURCE + i % SOURCES};
            if (pthread_create(&pest->thread, NULL, live, pest) != 0) {
                bench_fail("cannot start a thread");
            }
        }
    }
    return all;
}

bool pests_stop(struct pests *pests)
{
    pests->is_over = true;
    bool all_took_part = true;
    struct pest *pest = pests->each;
    printf("  %-32s %8s %8s %8s %8s\n", "misbehaviour", "at once", "in all", "rounds", "MB read");
    for (const struct mischief *mischief = MISCHIEFS; mischief->name != NULL; mischief++) {
        struct pest sum = {0};
        for (int i = 0; i < mischief->count; i++, pest++) {
            pthread_join(pest->thread, NULL);
            all_took_part &= pest->rounds > 0;
            sum.connections += pest->connections;
            sum.rounds += pest->rounds;
            sum.received += pest->received;
        }
        printf("    %-30s %8d %8ld %8ld %8.1f\n", mischief->name, mischief->count, sum.connections,
               sum.rounds, (double)sum.received / (1024 * 1024));
    }
    client_close(&pests->victim);
    free(pests);
    return all_took_part;
}
