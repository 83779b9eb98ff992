#include "time_share.h"

#include "roguehold/base/clock.h"
#include "session.h"

enum {
    SECOND_US = 1000 * 1000,
    BURSTS_A_SECOND = 4,
    /* So that even a flood that the gate holds below its allowance has a greater appetite. */
    APPETITE_DIVISOR = 4,
    /* A busy minute on a quiet server is not held against a session for long. */
    ALLOWANCE_MEMORY_US = SECOND_US,
    APPETITE_MEMORY_US = 10 * SECOND_US,
    /* Nor is a stall of the whole machine, which a virtual one may count as our time. */
    DEAREST_WORK_US = 5000,
};

static int slice_us(const struct hall *hall)
{
    return hall->config->town.slice_ms * 1000;
}

void time_share_open_gate(struct hall *hall)
{
    gate_init(&hall->spare_time, hall->base);
    time_share_set_rate(hall);
}

void time_share_set_rate(struct hall *hall)
{
    hall->spare_time.rate = (struct rate){
        .count = SECOND_US / 100 * hall->config->limits.spare_work_percent,
        .period_ms = 1000,
        .burst = slice_us(hall),
    };
}

static struct rate allowance(const struct session *session)
{
    int us = session->hall->config->limits.work_us_per_second;
    return (struct rate){.count = us, .period_ms = 1000, .burst = us / BURSTS_A_SECOND};
}

static bool is_in_debt(const struct session *session)
{
    return rate_wait(&session->share.allowance, allowance(session), clock_ms()) > 0;
}

/* Keys are read on the loop's next turn, and are paid for now, or the gate would let in too many.
 */
static void on_turn(struct gate_waiter *waiter)
{
    struct session *session = CONTAINER_OF(waiter, struct session, share.waiter);
    if (session->frame_is_owed) {
        frame_send(session);
    }
    if (session->share.keys_wait) {
        session->share.keys_wait = false;
        session->share.keys_have_turn = true;
        gate_charge(&session->hall->spare_time, slice_us(session->hall));
        session_wake(session);
    }
}

static bool begin(struct session *session, bool is_spare, struct share_work *work)
{
    struct gate_waiter *waiter = &session->share.waiter;
    if (is_spare && waiter->gate == NULL) {
        *waiter = (struct gate_waiter){.wake = on_turn, .rank = session->share.appetite.full_at_us};
    }
    if (is_spare && !gate_pass(&session->hall->spare_time, waiter)) {
        return false;
    }
    *work = (struct share_work){stopwatch_start(&session->hall->stopwatch), .is_spare = is_spare};
    return true;
}

bool time_share_begin_keys(struct session *session, struct share_work *work)
{
    struct time_share *share = &session->share;
    if (share->keys_have_turn) {
        share->keys_have_turn = false;
        *work = (struct share_work){stopwatch_start(&session->hall->stopwatch), .is_spare = true,
                                    .is_paid = true};
        return true;
    }
    share->keys_wait = !begin(session, is_in_debt(session), work);
    return !share->keys_wait;
}

bool time_share_begin_frame(struct session *session, struct share_work *work)
{
    return begin(session, link_is_large(link_terminal(session->link)) || is_in_debt(session), work);
}

static void spend(struct rate_meter *meter, struct rate rate, int64_t memory_us, int64_t spent_us)
{
    int64_t now_ms = clock_ms();
    rate_spend(meter, rate, now_ms, spent_us < DEAREST_WORK_US ? spent_us : DEAREST_WORK_US);
    if (meter->full_at_us > now_ms * 1000 + memory_us) {
        meter->full_at_us = now_ms * 1000 + memory_us;
    }
}

void time_share_end(struct session *session, struct share_work work)
{
    int64_t spent_us = stopwatch_spent_us(work.lap);
    struct rate rate = allowance(session);
    spend(&session->share.allowance, rate, ALLOWANCE_MEMORY_US, spent_us);
    if (work.is_spare) {
        rate.count /= APPETITE_DIVISOR;
        spend(&session->share.appetite, rate, APPETITE_MEMORY_US, spent_us);
        gate_charge(&session->hall->spare_time, work.is_paid ? 0 : spent_us);
    }
}
