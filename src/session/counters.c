#include "counters.h"

#include "roguehold/base/clock.h"
#include "session.h"

const char *const counters_place_names[COUNTERS_PLACE_COUNT] = {
    [COUNTERS_TITLE] = "title",
    [COUNTERS_TOWN] = "town",
    [COUNTERS_DUNGEON] = "dungeon",
    [COUNTERS_WATCHING] = "watching",
};

static int *count_for(const struct session *session)
{
    struct counters *counters = &session->hall->counters;
    const struct player *player = session->player;
    enum link_door door = link_peer(session->link)->door;
    bool is_watching = session->watching.watcher != NULL;
    if (player == NULL || player->whereabouts == PLAYER_NOWHERE) {
        return &counters->visitors[door][is_watching ? COUNTERS_WATCHING : COUNTERS_TITLE];
    }
    if (is_watching) {
        return &counters->players[door][COUNTERS_WATCHING];
    }
    return &counters->players[door][player->whereabouts == PLAYER_IN_TOWN ? COUNTERS_TOWN
                                                                          : COUNTERS_DUNGEON];
}

void counters_leave(struct session *session)
{
    if (session->counters.counted_in != NULL) {
        --*session->counters.counted_in;
        session->counters.counted_in = NULL;
    }
}

void counters_place(struct session *session)
{
    counters_leave(session);
    if (!session->is_ended && session->exec == NULL) {
        session->counters.counted_in = count_for(session);
        ++*session->counters.counted_in;
    }
}

void counters_keys(struct session *session)
{
    if (session->counters.key_us == 0) {
        session->counters.key_us = clock_us();
        lag_probe(&session->hall->counters.lag, session->counters.key_us);
    }
}

void counters_forget_keys(struct session *session)
{
    session->counters.key_us = 0;
}

void counters_frame(struct session *session)
{
    struct counters *counters = &session->hall->counters;
    int64_t now_us = clock_us();
    lag_probe(&counters->lag, now_us);
    if (session->counters.key_us != 0) {
        histogram_add(&counters->key_latency, now_us - session->counters.key_us);
        session->counters.key_us = 0;
    }
}
