#include "walkers.h"

#include <event2/event.h>

#include "bench.h"
#include "client.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"

enum {
    FIRST_SOURCE = 100,
    SOURCES = 50,
    /* Neighbours must not step together, or most ticks would have nothing to show them. */
    SCATTER_PER_MILLE = 617,
};

struct walker {
    struct walkers *all;
    struct client client;
    struct event *readable, *timer;
    int steps;
    int updates;
    int64_t due_us, updated_us;
};

struct walkers {
    struct walkers_plan plan;
    int64_t since_us;
    size_t bytes;
    struct samples gaps;
    struct walker each[];
};

static void on_readable(evutil_socket_t socket, short what, void *context)
{
    (void)socket;
    (void)what;
    struct walker *walker = context;
    uint8_t bytes[64 * 1024];
    size_t length = client_receive(&walker->client, bytes, sizeof bytes);
    if (walker->client.has_ended) {
        event_del(walker->readable);
    } else if (length > 0) {
        int64_t now_us = clock_us();
        samples_add(&walker->all->gaps, now_us - walker->updated_us);
        walker->updated_us = now_us;
        walker->updates++;
        walker->all->bytes += length;
    }
}

static void schedule(struct walker *walker)
{
    int64_t delay_us = walker->due_us > clock_us() ? walker->due_us - clock_us() : 0;
    event_add(walker->timer, &(struct timeval){delay_us / SECOND_US, delay_us % SECOND_US});
}

/* An Esc comes before each arrow, to end any talk with a townsperson who was in the way. */
static void on_due(evutil_socket_t socket, short what, void *context)
{
    (void)socket;
    (void)what;
    struct walker *walker = context;
    const struct walkers_plan *plan = &walker->all->plan;
    bool goes_east = walker->steps++ / plan->stride % 2 == 0;
    client_type(&walker->client, goes_east ? "\033\033[C" : "\033\033[D");
    walker->due_us += SECOND_US / plan->steps_per_second;
    schedule(walker);
}

/* They spread over the rows about the spawn point, and none of those has the gate in it. */
static void arrive(struct walker *walker, const struct server *server, int index)
{
    static const char *const ways_to_a_row[] = {"", "w", "s", "ww", "ss", "www"};
    const struct walkers_plan *plan = &walker->all->plan;
    enum link_door door = index % 100 < plan->ssh_percent ? LINK_SSH : LINK_TELNET;
    if (!client_open(&walker->client, server, door, FIRST_SOURCE + index % SOURCES)) {
        bench_fail("walker %d could not connect", index);
    }
    client_type(&walker->client, "g");
    client_type(&walker->client, plan->set_up);
    client_type(&walker->client, ways_to_a_row[index % COUNT_OF(ways_to_a_row)]);
    walker->steps = (index + plan->stride / 2) % (2 * plan->stride);
}

struct walkers *walkers_start(struct event_base *base, const struct server *server,
                              const struct walkers_plan *plan)
{
    struct walkers *all = memory_new(sizeof *all + (size_t)plan->count * sizeof *all->each);
    all->plan = *plan;
    for (int i = 0; i < plan->count; i++) {
        all->each[i].all = all;
        arrive(&all->each[i], server, i);
    }
    all->since_us = clock_us();
    for (int i = 0; i < plan->count; i++) {
        struct walker *walker = &all->each[i];
        walker->timer = memory_require(evtimer_new(base, on_due, walker));
        walker->readable = memory_require(
            event_new(base, walker->client.fd, EV_READ | EV_PERSIST, on_readable, walker));
        event_add(walker->readable, NULL);
        walker->updated_us = all->since_us;
        if (plan->steps_per_second > 0) {
            walker->due_us = all->since_us + (int64_t)i * SCATTER_PER_MILLE % 1000 * SECOND_US /
                                                 plan->steps_per_second / 1000;
            schedule(walker);
        }
    }
    return all;
}

struct walkers_record walkers_take_record(struct walkers *walkers)
{
    int count = walkers->plan.count;
    double seconds = (double)(clock_us() - walkers->since_us) / SECOND_US;
    struct walkers_record record = {
        .fewest_updates = walkers->each[0].updates / seconds,
        .mean_kb = (double)walkers->bytes / 1000 / seconds / count,
        .gaps = walkers->gaps,
    };
    for (struct walker *each = walkers->each; each < walkers->each + count; each++) {
        double updates = each->updates / seconds;
        record.fewest_updates = updates < record.fewest_updates ? updates : record.fewest_updates;
        record.mean_updates += updates / count;
        record.ended += each->client.has_ended;
        each->updates = 0;
    }
    walkers->since_us = clock_us();
    walkers->bytes = 0;
    walkers->gaps = (struct samples){0};
    return record;
}

void walkers_stop(struct walkers *walkers)
{
    for (struct walker *each = walkers->each; each < walkers->each + walkers->plan.count; each++) {
        event_free(each->readable);
        event_free(each->timer);
        client_close(&each->client);
    }
    samples_release(&walkers->gaps);
    free(walkers);
}
