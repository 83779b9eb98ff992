#include "guests.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "proof.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/content.h"

enum {
    ARRIVING_AT_ONCE = 32,
    ONE_GLASS_IN = 97, /* a prime, so that both doors have some */
    ONE_WALKER_IN = 10,
    LOOK_EVERY_US = 500,
    PATIENCE_US = 30 * SECOND_US,
    QUIET_US = 250 * 1000,
    QUIET_PERCENT = 2,
};

struct guests *guests_open(const char *program, const struct guests_plan *plan)
{
    struct guests *all = memory_new(sizeof *all + (size_t)plan->seats * sizeof *all->each);
    all->plan = *plan;
    server_start(&all->server, program);
    all->empty = server_usage(&all->server);
    all->throng = throng_new(plan->seats);
    all->venue = (struct venue){
        .server = &all->server,
        .content = server_content(),
        .database = server_database(&all->server),
        .set_up = plan->set_up != NULL ? plan->set_up : "",
    };
    return all;
}

enum link_door guests_door(const struct guests *guests, int seat)
{
    int percent = guests->plan.ssh_percent;
    return (seat + 1) * percent / 100 > seat * percent / 100 ? LINK_SSH : LINK_TELNET;
}

void guests_admit(struct guests *guests, int seat)
{
    struct guest *guest = &guests->each[seat];
    throng_unseat(guests->throng, seat);
    guest_release(guest);
    guest_knock(guest, &guests->venue, guests_door(guests, seat),
                1 + rng_below(&guests->rng, CLIENT_SOURCES));
    guest->glass = seat % ONE_GLASS_IN == 1 ? glass_new() : NULL;
    throng_seat(guests->throng, seat, &guest->typist);
}

/* Returns the first seat whose guest has yet to arrive. */
static int usher(struct guests *guests, int first)
{
    for (int i = first; i < guests->count; i++) {
        struct guest *guest = &guests->each[i];
        if (guest->typist.client.has_ended) {
            bench_fail("player %d was turned away", i + 1);
        }
        if (guest->stage != GUEST_PLAYS && guest_go_on(guest) && guests->plan.is_seasoned) {
            guest_skip(guest, rng_below(&guests->rng, script_complete(&guest->script)));
            throng_listen(guests->throng, 0);
        }
        first += i == first && guest->stage == GUEST_PLAYS;
    }
    return first;
}

void guests_gather(struct guests *guests, int count)
{
    int64_t began_us = clock_us();
    int64_t moved_us = began_us;
    for (int first = guests->count; first < count;) {
        for (int i = 0; i < ARRIVING_AT_ONCE / 4; i++) {
            if (guests->count < int_min(count, first + ARRIVING_AT_ONCE)) {
                guests_admit(guests, guests->count++);
            }
        }
        for (int wait_us = LOOK_EVERY_US; throng_listen(guests->throng, wait_us);) {
            wait_us = 0;
        }
        int next = usher(guests, first);
        moved_us = next > first ? clock_us() : moved_us;
        first = next;
        if (clock_us() - moved_us > PATIENCE_US) {
            bench_fail("player %d did not reach the dungeon", first + 1);
        }
    }
    guests_settle(guests);
    printf("  %d players are in dungeons after %.1f s\n", count,
           (double)(clock_us() - began_us) / SECOND_US);
}

static void listen_for(struct guests *guests, int64_t us)
{
    for (int64_t until_us = clock_us() + us; clock_us() < until_us;) {
        throng_listen(guests->throng, until_us - clock_us());
    }
}

void guests_fill_town(struct guests *guests)
{
    for (int i = 0; i < guests->count; i += ONE_WALKER_IN) {
        if (guests->each[i].stage != GUEST_WALKS) {
            guest_go_walking(&guests->each[i], i / ONE_WALKER_IN);
            listen_for(guests, LOOK_EVERY_US * 4);
        }
    }
    listen_for(guests, SECOND_US);
}

/* A town is never still, so with walkers the wait ends when nothing is left to verify. */
void guests_settle(struct guests *guests)
{
    bool has_town = guests->each[0].stage == GUEST_WALKS;
    for (int64_t until_us = clock_us() + PATIENCE_US; clock_us() < until_us;) {
        double before = server_usage(&guests->server).all_seconds;
        listen_for(guests, QUIET_US);
        double worked_us = (server_usage(&guests->server).all_seconds - before) * SECOND_US;
        if ((has_town || worked_us * 100 < QUIET_US * QUIET_PERCENT) &&
            proof_count(&guests->venue, "SELECT count(*) FROM unfiled_runs") == 0) {
            return;
        }
    }
    bench_fail("the server is still at work %d s after the last key", PATIENCE_US / SECOND_US);
}

double guests_kib_each(const struct guests *guests)
{
    return (server_usage(&guests->server).resident_mb - guests->empty.resident_mb) * 1024 /
           guests->count;
}

bool guests_close(struct guests *guests)
{
    guests_settle(guests);
    int64_t began_us = clock_us();
    server_ask_to_stop(&guests->server);
    throng_free(guests->throng);
    server_await_stop(&guests->server);
    printf("  the server saved everyone and stopped in %.1f s\n",
           (double)(clock_us() - began_us) / SECOND_US);
    bool is_real = proof_judge(&guests->venue, guests->each, guests->count);
    for (int i = 0; i < guests->count; i++) {
        guest_release(&guests->each[i]);
    }
    database_close(guests->venue.database);
    content_free(guests->venue.content);
    buffer_release(&guests->venue.forecasts);
    server_remove(&guests->server);
    free(guests);
    return is_real;
}
