#include "guests.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "proof.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/content/content.h"

enum {
    ONE_GLASS_IN = 97, /* a prime, so that both doors have some */
    ONE_WALKER_IN = 10,
    TO_TOWN_EVERY_US = 2000,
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

static enum link_door door_of(const struct guests *guests, int seat)
{
    int percent = guests->plan.ssh_percent;
    return (seat + 1) * percent / 100 > seat * percent / 100 ? LINK_SSH : LINK_TELNET;
}

static int any_source(struct guests *guests)
{
    return 1 + rng_below(&guests->rng, CLIENT_SOURCES);
}

void guests_admit(struct guests *guests, int seat)
{
    struct guest *guest = &guests->each[seat];
    throng_unseat(guests->throng, seat);
    guest_release(guest);
    guest_knock(guest, &guests->venue, door_of(guests, seat), any_source(guests));
    guest->glass = seat % ONE_GLASS_IN == 1 ? glass_new() : NULL;
    throng_seat(guests->throng, seat, &guest->typist);
}

void guests_readmit(struct guests *guests, int seat)
{
    struct guest *guest = &guests->each[seat];
    if (guest->stage != GUEST_PLAYS) {
        guests_admit(guests, seat);
        return;
    }
    throng_unseat(guests->throng, seat);
    if (guest->glass != NULL) {
        vterm_free(guest->glass);
        guest->glass = glass_new();
    }
    guest_return(guest, door_of(guests, seat), any_source(guests));
    throng_seat(guests->throng, seat, &guest->typist);
}

void guests_fill_town(struct guests *guests)
{
    for (int i = 0; i < guests->count; i += ONE_WALKER_IN) {
        if (guests->each[i].stage != GUEST_WALKS) {
            guest_go_walking(&guests->each[i], i / ONE_WALKER_IN);
            throng_listen_for(guests->throng, TO_TOWN_EVERY_US);
        }
    }
    throng_listen_for(guests->throng, SECOND_US);
}

/* A town is never still, so with walkers the wait ends when nothing is left to verify. */
void guests_settle(struct guests *guests)
{
    bool has_town = guests->each[0].stage == GUEST_WALKS;
    for (int64_t until_us = clock_us() + PATIENCE_US; clock_us() < until_us;) {
        double before = server_usage(&guests->server).loop_seconds;
        throng_listen_for(guests->throng, QUIET_US);
        double worked_us = (server_usage(&guests->server).loop_seconds - before) * SECOND_US;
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
