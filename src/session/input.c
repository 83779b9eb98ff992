#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/view/keys/keymap.h"
#include "session.h"
#include "session/exec/exec.h"
#include "session/lines/lines.h"

static struct rate key_rate(const struct session *session)
{
    const struct config *config = session->hall->config;
    return (struct rate){config->limits.keys_per_second, 1000, config->limits.key_burst};
}

void input_charge(struct session *session)
{
    rate_spend(&session->key_meter, key_rate(session), clock_ms(), 1);
}

void input_charge_search(struct session *session)
{
    enum {
        KEYS_A_SEARCH = 10
    };
    rate_spend(&session->key_meter, key_rate(session), clock_ms(), KEYS_A_SEARCH);
}

/* The keys that mean the same wherever nothing else wants them. */
static void take_common_key(struct session *session, enum intent intent)
{
    if (intent == INTENT_COMMAND) {
        prompt_open(session, "/");
    } else if (intent == INTENT_BACK) {
        session_set_panel(session, NULL);
    } else if (intent == INTENT_HELP) {
        panel_open_help(session, HELP_KEYS);
    } else if (session->panel != NULL && !session->panel->is_tool) {
        return;
    } else if (intent == INTENT_SCORES) {
        panel_open_scores(session, NULL, false);
    } else if (intent == INTENT_SETTINGS && session->player != NULL) {
        panel_open_settings(session, "");
    } else if (intent == INTENT_CHAT && session->player != NULL) {
        prompt_open(session, "");
    }
}

static bool offer_key(struct session *session, struct key key)
{
    const struct panel *panel = session->panel;
    bool reaches_place = panel == NULL || panel->is_tool;
    return (panel != NULL && panel->key(session, key)) ||
           (reaches_place && places_current(session)->key(session, key));
}

/* False if it changed nothing, so that a flood of the mouse's reports costs no frames. */
static bool take_key(struct session *session, struct key key)
{
    if (session->lines != NULL) {
        lines_key(session, key);
        return true;
    }
    if (key_is_mouse(key)) {
        return town_mouse_key(session, key);
    }
    key = personalise_key(session, key);
    town_mouse_take_motion(session);
    if (session->player != NULL && session->player->presence.is_on_trail) {
        world_halt(&session->player->presence);
    }
    enum intent intent = keymap_intent(key, KEYMAP_EVERYWHERE);
    if (key.code == KEY_CONTROL('c')) {
        session_end(session, "quit");
    } else if (intent == INTENT_REPAINT) {
        screen_forget(&session->screen);
    } else if (autopilot_interrupt(session) || frame_is_too_small(session)) {
        /* The player has not seen, or cannot see, what the key would do. */
        return true;
    } else if (session->prompt != NULL) {
        prompt_key(session, key);
    } else if (!offer_key(session, key)) {
        take_common_key(session, intent);
    }
    return true;
}

bool input_may_act(struct session *session, int64_t now_ms)
{
    if (session->is_ended || session_is_waiting(session)) {
        return false;
    }
    if (session->player != NULL && store_health(session->hall->realm->store) == STORE_BEHIND) {
        hall_hold(session->hall, session);
        return false;
    }
    int64_t wait_ms = rate_wait(&session->key_meter, key_rate(session), now_ms);
    if (wait_ms > 0) {
        timer_set(&session->pace_timer, wait_ms);
    }
    return wait_ms == 0;
}

/* What does not fit in a slice of time is offered again on the loop's next turn. */
static size_t take_slice(struct session *session, const uint8_t *bytes, size_t length)
{
    const uint8_t *cursor = bytes;
    const uint8_t *end = bytes + length;
    int64_t now_us = clock_us();
    int64_t until_us = now_us + session->hall->config->town.slice_ms * 1000;
    for (; cursor < end && now_us < until_us; now_us = clock_us()) {
        struct key key;
        if (lines_holds_input(session) || !input_may_act(session, now_us / 1000)) {
            link_pause(session->link);
            break;
        }
        if (key_decode(&session->decoder, &cursor, end, &key)) {
            session->active_ms = session->player != NULL ? now_us / 1000 : session->active_ms;
            if (take_key(session, key)) {
                session->frame_is_owed = true;
            }
        }
    }
    return (size_t)(cursor - bytes);
}

/* Returns how many of the bytes it used. */
static size_t take_keys(struct session *session, const uint8_t *bytes, size_t length)
{
    timer_cancel(&session->escape_timer);
    counters_keys(session);
    store_keep_up(session->hall->realm->store);
    struct share_work work;
    if (!time_share_begin_keys(session, &work)) {
        link_pause(session->link);
        return 0;
    }
    session->is_reading = true;
    size_t used = take_slice(session, bytes, length);
    session->is_reading = false;
    time_share_end(session, work);
    if (used == length && key_pending(&session->decoder) && !session->is_ended) {
        timer_set(&session->escape_timer, session->hall->config->terminal.escape_ms);
    }
    if (session->frame_is_owed) {
        frame_send(session);
    } else if (used == length) {
        counters_forget_keys(session);
    }
    return used;
}

/* A long wait must have a way out, so what is typed during one is read, and kept for later. */
static size_t set_aside(struct session *session, const uint8_t *bytes, size_t length)
{
    struct typed_ahead *ahead = session->typed_ahead;
    if (memchr(bytes, KEY_CONTROL('c'), length) != NULL) {
        session_end(session, "left");
        return length;
    }
    if (ahead == NULL) {
        ahead = session->typed_ahead = memory_new(sizeof *ahead);
    }
    size_t taken = size_min(length, sizeof ahead->bytes - ahead->length);
    memcpy(ahead->bytes + ahead->length, bytes, taken);
    ahead->length += taken;
    if (taken < length) {
        link_pause(session->link);
    }
    return taken;
}

/* Among thousands of sessions, this one has left the processor's cache since its last key. */
static void prefetch(const struct session *session)
{
    memory_prefetch(session, sizeof *session);
    const struct player *player = session->player;
    if (player != NULL) {
        memory_prefetch(&player->whereabouts,
                        sizeof *player - offsetof(struct player, whereabouts));
        memory_prefetch(&player->account.id, 1);
        memory_prefetch(&player->character.preferences, sizeof(struct preferences));
        if (session->screen.stamps != NULL) {
            memory_prefetch(session->screen.stamps,
                            (size_t)session->screen.height * sizeof(struct row_stamps));
        }
        if (player->whereabouts == PLAYER_IN_DUNGEON) {
            run_prefetch(&player->delve->state.run);
        }
    }
}

size_t input_take(void *owner, const uint8_t *bytes, size_t length)
{
    struct session *session = owner;
    prefetch(session);
    if (session->exec != NULL) {
        return exec_take_input(session, bytes, length);
    }
    if (session_is_waiting(session) && session->wait_is_shown) {
        return set_aside(session, bytes, length);
    }
    if (session->typed_ahead != NULL) {
        link_pause(session->link);
        return 0;
    }
    return take_keys(session, bytes, length);
}

void input_resume(void *owner)
{
    struct session *session = owner;
    struct typed_ahead *ahead = session->typed_ahead;
    if (ahead != NULL) {
        size_t used = take_keys(session, ahead->bytes, ahead->length);
        ahead->length -= used;
        memmove(ahead->bytes, ahead->bytes + used, ahead->length);
        if (ahead->length > 0) {
            /* If it got nowhere, it will be woken when it can. */
            if (used > 0 && !session->is_ended) {
                timer_ensure(&session->pace_timer, 0);
            }
            return;
        }
        input_release(session);
    }
    session_wake(session);
}

/* What was typed ahead may be a password. */
void input_release(struct session *session)
{
    if (session->typed_ahead != NULL) {
        sodium_memzero(session->typed_ahead, sizeof *session->typed_ahead);
        free(session->typed_ahead);
        session->typed_ahead = NULL;
    }
}

void input_flush_escape(void *owner)
{
    struct session *session = owner;
    struct key key;
    if (key_flush(&session->decoder, &key) && !session_is_waiting(session)) {
        take_key(session, key);
        frame_send(session);
    }
}
