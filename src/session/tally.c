#include "tally.h"

#include "roguehold/base/clock.h"
#include "session.h"

const char *const tally_place_names[TALLY_PLACE_COUNT] = {
    [TALLY_TITLE] = "title",
    [TALLY_TOWN] = "town",
    [TALLY_DUNGEON] = "dungeon",
    [TALLY_WATCHING] = "watching",
};

static int *count_for(const struct session *session)
{
    struct tally *tally = &session->hall->tally;
    const struct player *player = session->player;
    enum link_door door = link_peer(session->link)->door;
    bool is_watching = session->watching.watcher != NULL;
    if (player == NULL || player->whereabouts == PLAYER_NOWHERE) {
        return &tally->visitors[door][is_watching ? TALLY_WATCHING : TALLY_TITLE];
    }
    if (is_watching) {
        return &tally->players[door][TALLY_WATCHING];
    }
    return &tally
                ->players[door][player->whereabouts == PLAYER_IN_TOWN ? TALLY_TOWN : TALLY_DUNGEON];
}

void tally_leave(struct session *session)
{
    if (session->tally.counted_in != NULL) {
        --*session->tally.counted_in;
        session->tally.counted_in = NULL;
    }
}

void tally_place(struct session *session)
{
    tally_leave(session);
    if (!session->is_ended && session->exec == NULL) {
        session->tally.counted_in = count_for(session);
        ++*session->tally.counted_in;
    }
}

void tally_keys(struct session *session)
{
    if (session->tally.key_us == 0) {
        session->tally.key_us = clock_us();
        lag_probe(&session->hall->tally.lag, session->tally.key_us);
    }
}

void tally_forget_keys(struct session *session)
{
    session->tally.key_us = 0;
}

void tally_frame(struct session *session)
{
    struct tally *tally = &session->hall->tally;
    int64_t now_us = clock_us();
    lag_probe(&tally->lag, now_us);
    if (session->tally.key_us != 0) {
        histogram_add(&tally->key_latency, now_us - session->tally.key_us);
        session->tally.key_us = 0;
    }
}
