/*
 * The figures are renewed only while the screen is changing anyway, so they never keep a still
 * screen sending.
 */
#include "roguehold/base/clock.h"
#include "session.h"

enum {
    PERIOD_MS = 1000,
    STILL_AFTER_MS = 300,
};

void gauges_count_frame(struct session *session, size_t bytes)
{
    struct session_gauges *gauges = &session->gauges;
    if (bytes > 0) {
        gauges->frames++;
        gauges->bytes += (int64_t)bytes;
        gauges->sent_ms = clock_ms();
    }
}

void gauges_read(struct session *session)
{
    struct session_gauges *gauges = &session->gauges;
    int64_t now_ms = clock_ms();
    int64_t period_ms = now_ms - gauges->read_ms;
    bool is_still =
        now_ms - gauges->sent_ms > STILL_AFTER_MS && now_ms - session->active_ms > STILL_AFTER_MS;
    if (period_ms < PERIOD_MS || is_still) {
        return;
    }
    int round_trip_ms = link_round_trip_ms(session->link);
    gauges->shown = (struct gauges){
        .round_trip_ms = round_trip_ms,
        .is_lagging =
            round_trip_ms > session->hall->config->town.lag_ms || gauges->skipped > gauges->frames,
        .frames_per_second = (int)((gauges->frames * INT64_C(1000) + period_ms / 2) / period_ms),
        .bytes_per_frame = (int)(gauges->bytes / int_max(1, gauges->frames)),
        .tick_us = world_tick_us(&session->player->presence),
    };
    gauges->read_ms = now_ms;
    gauges->frames = gauges->skipped = 0;
    gauges->bytes = 0;
}
