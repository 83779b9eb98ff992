#include "usher.h"

#include <limits.h>
#include <stdio.h>

#include "bench.h"
#include "roguehold/base/clock.h"

enum {
    ARRIVING_AT_ONCE = 64,
    SKIPPING_AT_ONCE = 2000,
    HASTY_STEPS = 550,
    ADMITTED_IN_A_ROW = 4,
    LOOK_EVERY_US = 500,
    PATIENCE_US = 30 * SECOND_US,
};

/* Seats before each of these numbers have got that far. */
struct queue {
    struct guests *guests;
    void (*admit)(struct guests *guests, int seat);
    int admitted, arrived, seasoned;
    int end;
};

static void admit_some(struct queue *queue)
{
    int end =
        int_min(int_min(queue->end, queue->admitted + ADMITTED_IN_A_ROW),
                int_min(queue->arrived + ARRIVING_AT_ONCE, queue->seasoned + SKIPPING_AT_ONCE));
    while (queue->admitted < end) {
        queue->admit(queue->guests, queue->admitted++);
    }
}

static int pick_point(struct guests *guests, struct script *script)
{
    int wanted = guests->plan.is_hasty ? rng_below(&guests->rng, HASTY_STEPS) : INT_MAX - 1;
    int known = script_work_out(script, wanted + 1);
    return known > wanted ? wanted : rng_below(&guests->rng, known);
}

static void lead_in(struct queue *queue)
{
    struct guests *guests = queue->guests;
    for (int i = queue->arrived; i < queue->admitted; i++) {
        struct guest *guest = &guests->each[i];
        if (guest->stage != GUEST_PLAYS && guest_go_on(guest) && guests->plan.is_seasoned) {
            guest->steps_to_skip = pick_point(guests, &guest->script);
        }
        queue->arrived += i == queue->arrived && guest->stage == GUEST_PLAYS;
    }
}

static void season(struct queue *queue)
{
    for (int i = queue->seasoned; i < queue->admitted; i++) {
        struct guest *guest = &queue->guests->each[i];
        if (guest->typist.client.has_ended) {
            bench_fail("player %d was turned away", i + 1);
        }
        guest_skip(guest);
        queue->seasoned += i == queue->seasoned && i < queue->arrived && guest->steps_to_skip == 0;
    }
}

static void work_through(struct queue *queue, const char *doing)
{
    int64_t began_us = clock_us();
    int64_t moved_us = began_us;
    while (queue->seasoned < queue->end) {
        int before = queue->seasoned;
        int64_t steps = queue->guests->venue.steps; /* a long game takes a minute to type */
        admit_some(queue);
        for (int wait_us = LOOK_EVERY_US; throng_listen(queue->guests->throng, wait_us);) {
            wait_us = 0;
        }
        lead_in(queue);
        season(queue);
        bool has_moved = queue->seasoned > before || queue->guests->venue.steps > steps;
        moved_us = has_moved ? clock_us() : moved_us;
        if (clock_us() - moved_us > PATIENCE_US) {
            bench_fail("player %d got no further", before + 1);
        }
    }
    guests_settle(queue->guests);
    printf("  %d players are %s after %.1f s\n", queue->end, doing,
           (double)(clock_us() - began_us) / SECOND_US);
}

void usher_gather(struct guests *guests, int count)
{
    int first = guests->count;
    guests->count = count;
    work_through(&(struct queue){guests, guests_admit, first, first, first, count}, "in dungeons");
}

void usher_bring_back(struct guests *guests)
{
    work_through(&(struct queue){guests, guests_readmit, .end = guests->count}, "back");
}
