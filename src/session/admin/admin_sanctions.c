/* kick, ban and mute, with their opposites and their lists. */
#include <string.h>

#include "admin_desk.h"
#include "admin_table.h"
#include "moderation.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/duration.h"
#include "session/session.h"

struct sentence {
    struct sanction sanction;
    struct moderation_target target;
    bool is_on_addresses;
    const char *name; /* as it was typed */
    struct moderation_sweep sweep;
};

static enum sanction_kind kind_of(const struct admin_call *call)
{
    const struct admin_steps *steps = call->command->steps;
    return steps == &admin_mute || steps == &admin_unmute || steps == &admin_mutes ? SANCTION_MUTE
                                                                                   : SANCTION_BAN;
}

static const char *by_kind(const struct admin_call *call, const char *ban, const char *mute)
{
    return kind_of(call) == SANCTION_BAN ? ban : mute;
}

/* No name has a dot or a colon in it. */
static bool read_target(struct admin_call *call)
{
    struct sentence *self = call->state;
    self->sanction = (struct sanction){.kind = kind_of(call), .made_at = clock_unix()};
    self->name = commands_take_word(&call->arguments);
    self->is_on_addresses = strpbrk(self->name, ".:/") != NULL;
    if (!self->is_on_addresses || self->sanction.kind == SANCTION_MUTE) {
        return self->name[0] != '\0' && !self->is_on_addresses;
    }
    struct fault fault;
    if (!address_parse_range(&self->target.range, self->name, &fault)) {
        admin_fail(call, "admin.bad_address", ARGS(ARG_TEXT("typed", self->name)));
        return false;
    }
    text_copy(self->sanction.target, sizeof self->sanction.target,
              address_format_range(self->target.range).text);
    return true;
}

static bool read_term(struct admin_call *call, struct sanction *sanction)
{
    bool is_timed = call->arguments[0] >= '0' && call->arguments[0] <= '9';
    if (!is_timed) {
        admin_take_keyword(call, "forever");
        return true;
    }
    const char *typed = commands_take_word(&call->arguments);
    int64_t seconds;
    if (!duration_read(typed, &seconds) || seconds == 0) {
        admin_fail(call, "admin.bad_time", ARGS(ARG_TEXT("typed", typed)));
        return false;
    }
    sanction->ends_at = sanction->made_at + seconds;
    return true;
}

/* In the game an operator cannot shut themselves out. */
static void spare_caller(struct admin_call *call, const struct moderation_target *target)
{
    const struct session *own =
        call->account != 0 ? moderation_session_of(call->hall, call->account) : NULL;
    if (own != NULL &&
        (target->account != 0 ? target->account == call->account
                              : address_in_range(link_peer(own->link)->address, target->range))) {
        admin_fail(call, "admin.oneself", NULL);
    }
}

static bool prepare_sentence(struct admin_call *call)
{
    struct sentence *self = call->state;
    struct sanction *sanction = &self->sanction;
    if (!read_target(call) || (call->command->steps != &admin_kick && !read_term(call, sanction)) ||
        !admin_take_text(call, sanction->reason, sizeof sanction->reason)) {
        return false;
    }
    text_copy(sanction->actor, sizeof sanction->actor, call->entry.actor);
    if (call->hall != NULL && !self->is_on_addresses) {
        self->target.account = moderation_find(call->hall, self->name);
    }
    if (self->is_on_addresses || self->target.account != 0) {
        spare_caller(call, &self->target);
    }
    return true;
}

static void send_away(struct admin_call *call, struct moderation_order order,
                      void (*done)(void *call, int count))
{
    struct sentence *self = call->state;
    self->sweep = (struct moderation_sweep){.order = order, .done = done, .context = call};
    admin_hold(call);
    moderation_sweep(call->hall, &self->sweep);
}

static void tell_kicked(struct admin_call *call, int count)
{
    const struct sentence *self = call->state;
    (count > 0 ? admin_say
               : admin_fail)(call, count > 0 ? "admin.kicked" : "admin.not_connected",
                             ARGS(ARG_TEXT("name", self->name), ARG_NUMBER("count", count)));
}

static void on_kicked(void *call, int count)
{
    tell_kicked(call, count);
    admin_go_on(call);
}

static void kick(struct admin_call *call)
{
    const struct sentence *self = call->state;
    if (self->is_on_addresses || self->target.account != 0) {
        send_away(call,
                  (struct moderation_order){self->target, NULL, "kicked", self->sanction.reason},
                  on_kicked);
    } else {
        tell_kicked(call, 0);
    }
}

static bool identify(struct admin_call *call, struct database *database)
{
    struct sentence *self = call->state;
    if (!self->is_on_addresses) {
        struct account account = admin_find_account(call, database, self->name);
        self->target.account = self->sanction.account = account.id;
        text_copy(self->sanction.target, sizeof self->sanction.target, account.name.text);
    }
    return call->status == ADMIN_DONE;
}

static void store_sentence(struct admin_call *call, struct database *database)
{
    const struct sanction *sanction = &((const struct sentence *)call->state)->sanction;
    if (identify(call, database)) {
        sanction_store_put(database, sanction);
        admin_say(call, by_kind(call, "admin.banned", "admin.muted"),
                  ARGS(ARG_TEXT("name", sanction->target),
                       ARG_TEXT("term", sanctions_word_term(sanction, call->words).text)));
    }
}

static void on_banned(void *call, int count)
{
    if (count > 0) {
        admin_say(call, "admin.ended", ARGS(ARG_NUMBER("count", count)));
    }
    admin_go_on(call);
}

static void enforce(struct admin_call *call)
{
    const struct sentence *self = call->state;
    sanctions_put(&call->hall->desk->sanctions, &self->sanction);
    if (self->sanction.kind == SANCTION_MUTE) {
        struct session *session = moderation_session_of(call->hall, self->sanction.account);
        if (session != NULL && moderation_silences(session)) {
            frame_send(session);
        }
        return;
    }
    send_away(call, (struct moderation_order){.target = self->target, .ban = &self->sanction},
              on_banned);
}

static bool prepare_pardon(struct admin_call *call)
{
    return read_target(call) && call->arguments[0] == '\0';
}

static void store_pardon(struct admin_call *call, struct database *database)
{
    const struct sanction *sanction = &((const struct sentence *)call->state)->sanction;
    if (!identify(call, database)) {
        return;
    }
    const struct arg *args = ARGS(ARG_TEXT("name", sanction->target));
    if (sanction_store_lift(database, sanction, clock_unix())) {
        admin_say(call, by_kind(call, "admin.unbanned", "admin.unmuted"), args);
    } else {
        admin_fail(call, by_kind(call, "admin.not_banned", "admin.not_muted"), args);
    }
}

static void pardon(struct admin_call *call)
{
    const struct sanction *sanction = &((const struct sentence *)call->state)->sanction;
    sanctions_lift(&call->hall->desk->sanctions, sanction);
    if (sanction->kind == SANCTION_MUTE) {
        admin_notify(call, sanction->account, "sanction.unmuted", NULL);
    }
}

void admin_sanctions_tell(void *context, const struct sanction *sanction)
{
    struct admin_call *call = context;
    struct phrase line = catalog_say(
        call->words, sanction->kind == SANCTION_BAN ? "admin.ban_row" : "admin.mute_row",
        ARGS(ARG_TEXT("name", sanction->target), ARG_TEXT("actor", sanction->actor),
             ARG_TEXT("term", sanctions_word_term(sanction, call->words).text)));
    admin_print(call, sanctions_with_reason(call->words, line, sanction->reason).text);
}

static void list(struct admin_call *call, struct database *database)
{
    sanction_store_each(database, kind_of(call), 0, clock_unix(), admin_sanctions_tell, call);
    if (call->output.length == 0) {
        admin_say(call, by_kind(call, "admin.no_bans", "admin.no_mutes"), NULL);
    }
}

#define SENTENCE .state_size = sizeof(struct sentence)

const struct admin_steps admin_kick = {
    .traits = ADMIN_NEEDS_SERVER, SENTENCE, .prepare = prepare_sentence, .apply = kick};
const struct admin_steps admin_ban = {SENTENCE, .prepare = prepare_sentence, .work = store_sentence,
                                      .apply = enforce};
const struct admin_steps admin_mute = {SENTENCE, .prepare = prepare_sentence,
                                       .work = store_sentence, .apply = enforce};
const struct admin_steps admin_unban = {SENTENCE, .prepare = prepare_pardon, .work = store_pardon,
                                        .apply = pardon};
const struct admin_steps admin_unmute = {SENTENCE, .prepare = prepare_pardon, .work = store_pardon,
                                         .apply = pardon};
const struct admin_steps admin_bans = {ADMIN_LOOKS, .work = list};
const struct admin_steps admin_mutes = {ADMIN_LOOKS, .work = list};
