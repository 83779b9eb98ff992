#include "moderation.h"

#include <stdlib.h>
#include <string.h>

#include "admin_desk.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "session/exec/exec.h"
#include "session/session.h"

struct haul {
    struct session **sessions;
    size_t count, room;
};

static void catch_session(struct haul *haul, struct session *session)
{
    if (haul->count == haul->room) {
        haul->room = 2 * haul->room + 8;
        haul->sessions = memory_resize(haul->sessions, haul->room, sizeof(struct session *));
    }
    haul->sessions[haul->count++] = session;
}

static bool is_target(const struct session *session, const struct moderation_target *target)
{
    const struct link_peer *peer = link_peer(session->link);
    if (target->account == 0) {
        return address_in_range(peer->address, target->range);
    }
    return session->player != NULL ? session->player->account.id == target->account
                                   : session->exec != NULL && peer->account == target->account;
}

static void dismiss(struct session *session, const struct moderation_order *order)
{
    const struct catalog *words = session->words;
    struct phrase why =
        order->ban != NULL
            ? sanctions_word(order->ban, words)
            : sanctions_with_reason(words, catalog_say_in(words, "dismissal", order->cause, NULL),
                                    order->reason != NULL ? order->reason : "");
    if (session->exec != NULL) {
        exec_fail(session, "admin.text", ARGS(ARG_TEXT("text", why.text)));
    } else {
        session_end_saying(session, order->ban != NULL ? "banned" : order->cause, why);
    }
}

/* They are caught first, as ending one may end others. None is freed before a later turn. */
static struct haul catch_all(const struct hall *hall, const struct moderation_target *target)
{
    struct haul haul = {0};
    struct session *session;
    TAILQ_FOREACH (session, &hall->sessions, in_hall) {
        if (is_target(session, target)) {
            catch_session(&haul, session);
        }
    }
    const struct bot_run *run;
    LIST_FOREACH (run, &hall->realm->bot_runs.all, in_all) {
        if (run->owner != NULL && run->account.id == target->account) {
            catch_session(&haul, run->owner);
        }
    }
    return haul;
}

/* False if it has been ended already. */
static bool dismiss_once(struct session *session, const struct moderation_order *order)
{
    bool was_open = !session->is_ended;
    if (was_open) {
        dismiss(session, order);
    }
    return was_open;
}

int moderation_dismiss(struct hall *hall, const struct moderation_order *order)
{
    struct haul haul = catch_all(hall, &order->target);
    int count = 0;
    for (size_t i = 0; i < haul.count; i++) {
        count += dismiss_once(haul.sessions[i], order);
    }
    free(haul.sessions);
    return count;
}

static void sweep_slice(void *context)
{
    struct moderation_sweep *self = context;
    const struct config *config = self->hall->config;
    struct haul haul = catch_all(self->hall, &self->order.target);
    self->most = int_min(self->most, self->ended + (int)haul.count);
    int slices = slicer_take(&self->slicer, clock_ms());
    int last = int_min(self->most, self->ended + slices * config->town.slice_viewers);
    int64_t until_us = clock_us() + 1000 * (int64_t)slices * config->town.slice_ms;
    size_t next = 0;
    while (next < haul.count && self->ended < last && (next == 0 || clock_us() < until_us)) {
        self->ended += dismiss_once(haul.sessions[next++], &self->order);
    }
    free(haul.sessions);
    if (next < haul.count && self->ended < self->most) {
        slicer_expect(&self->slicer, clock_ms());
        timer_set(&self->timer, 0);
    } else {
        timer_release(&self->timer);
        self->done(self->context, self->ended);
    }
}

void moderation_sweep(struct hall *hall, struct moderation_sweep *sweep)
{
    sweep->hall = hall;
    sweep->slicer = (struct slicer){0};
    sweep->ended = 0;
    sweep->most = INT32_MAX;
    sweep->timer = timer_make(hall->base, sweep_slice, sweep);
    timer_set(&sweep->timer, 0);
}

int64_t moderation_find(const struct hall *hall, const char *name)
{
    const struct player *player = players_find(&hall->realm->players, name);
    if (player != NULL) {
        return player->account.id;
    }
    struct name_key key = name_key_of(name);
    const struct bot_run *run;
    LIST_FOREACH (run, &hall->realm->bot_runs.all, in_all) {
        if (strcmp(name_key_of(run->account.name.text).text, key.text) == 0) {
            return run->account.id;
        }
    }
    return 0;
}

struct session *moderation_session_of(const struct hall *hall, int64_t account)
{
    const struct player *player = players_by_id(&hall->realm->players, account);
    struct session *session = player != NULL ? player->owner : NULL;
    return session != NULL && session->is_welcomed ? session : NULL;
}

bool moderation_turns_away(struct session *session, int64_t account)
{
    const struct sanctions *sanctions = &session->hall->desk->sanctions;
    const struct link_peer *peer = link_peer(session->link);
    const struct sanction *ban = sanctions_on_address(sanctions, peer->address);
    ban = ban != NULL ? ban : sanctions_on_account(sanctions, SANCTION_BAN, account);
    if (ban != NULL) {
        log_info("banned target=%s door=%s address=%s", log_quote(ban->target).text,
                 link_door_name(peer->door), peer->address_text.text);
        dismiss(session, &(struct moderation_order){.ban = ban});
    }
    return ban != NULL;
}

bool moderation_bars(void *context, const struct link_peer *peer, char *text, size_t size)
{
    const struct hall *hall = context;
    const struct sanction *ban = sanctions_on_address(&hall->desk->sanctions, peer->address);
    if (ban != NULL) {
        text_clean(text, size, sanctions_word(ban, hall->looks->usual_language).text);
    }
    return ban != NULL;
}

void moderation_tell_operators(const struct hall *hall, const char *key, const struct arg *args)
{
    const struct player *player;
    TAILQ_FOREACH (player, &hall->realm->players.all, in_all) {
        struct session *session =
            player->account.is_operator ? moderation_session_of(hall, player->account.id) : NULL;
        if (session != NULL) {
            session_say(session, TONE_NOTICE, key, args);
            frame_send(session);
        }
    }
}

bool moderation_silences(struct session *session)
{
    const struct sanction *mute = sanctions_on_account(&session->hall->desk->sanctions,
                                                       SANCTION_MUTE, session->player->account.id);
    if (mute != NULL) {
        session_say(session, TONE_WARNING, "admin.text",
                    ARGS(ARG_TEXT("text", sanctions_word(mute, session->words).text)));
    }
    return mute != NULL;
}

static struct phrase word_denial(const struct session *session, const char *right)
{
    const char *remedy = !accounts_take_registrations(session->hall->realm->accounts)
                             ? "guests.remedy.closed"
                         : session->player != NULL ? "guests.remedy.register"
                                                   : "guests.remedy.log_in";
    return catalog_say(
        session->words, remedy,
        ARGS(ARG_TEXT("denial", catalog_say_in(session->words, "guests", right, NULL).text)));
}

bool moderation_denies_guest(struct session *session, bool guests_may, const char *right)
{
    const struct player *player = session->player;
    if (guests_may || (player != NULL && player->account.password_hash[0] != '\0')) {
        return false;
    }
    session_say(session, TONE_WARNING, "admin.text",
                ARGS(ARG_TEXT("text", word_denial(session, right).text)));
    return true;
}
