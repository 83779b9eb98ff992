/* broadcast, registration and shutdown. */
#include <string.h>

#include "admin_table.h"
#include "bulletins.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/duration.h"
#include "session/hall_private.h"

struct countdown {
    bool is_cancelled;
    int64_t seconds;
    char reason[SANCTION_REASON_BYTES];
};

static bool prepare_broadcast(struct admin_call *call)
{
    struct bulletin *bulletin = call->state;
    bulletin->key = "bulletin.broadcast";
    return admin_take_text(call, bulletin->text, sizeof bulletin->text) &&
           bulletin->text[0] != '\0';
}

static void broadcast(struct admin_call *call)
{
    bulletins_post(call->hall, call->state);
    if (call->account == 0) {
        admin_say(call, "admin.sent", ARGS(ARG_NUMBER("count", call->hall->realm->players.online)));
    }
}

static bool prepare_registration(struct admin_call *call)
{
    bool *is_closed = call->state;
    call->entry.is_look = call->arguments[0] == '\0';
    *is_closed = admin_take_keyword(call, "close");
    return (call->entry.is_look || *is_closed || admin_take_keyword(call, "open")) &&
           call->arguments[0] == '\0';
}

static void store_registration(struct admin_call *call, struct database *database)
{
    bool *is_closed = call->state;
    if (call->entry.is_look) {
        *is_closed = sanction_store_registration_is_closed(database);
    }
    if (!*is_closed && !call->config->accounts.registration) {
        (call->entry.is_look ? admin_say : admin_fail)(call, "admin.registration.by_config", NULL);
        return;
    }
    if (!call->entry.is_look) {
        sanction_store_close_registration(database, *is_closed);
    }
    admin_say(call, *is_closed ? "admin.registration.closed" : "admin.registration.open", NULL);
}

static void take_registration(struct admin_call *call)
{
    if (!call->entry.is_look) {
        accounts_close_registration(call->hall->realm->accounts, *(const bool *)call->state);
    }
}

/* A bare number is seconds. */
static bool read_delay(struct admin_call *call, int64_t *seconds)
{
    const char *typed = commands_take_word(&call->arguments);
    int bare;
    if (commands_read_number(typed, 0, CLOCK_DAY_SECONDS, &bare)) {
        *seconds = bare;
    } else if (!duration_read(typed, seconds)) {
        admin_fail(call, "admin.bad_time", ARGS(ARG_TEXT("typed", typed)));
    }
    return call->status == ADMIN_DONE;
}

/* A reason needs a time before it, so that a misspelt "cancel" starts no countdown. */
static bool prepare_shutdown(struct admin_call *call)
{
    struct countdown *self = call->state;
    if (call->arguments[0] == '\0') {
        self->seconds = call->config->countdown_seconds;
        return true;
    }
    self->is_cancelled = admin_take_keyword(call, "cancel");
    return (self->is_cancelled || admin_take_keyword(call, "now") ||
            read_delay(call, &self->seconds)) &&
           admin_take_text(call, self->reason, sizeof self->reason);
}

static void shut_down(struct admin_call *call)
{
    const struct countdown *self = call->state;
    if (!self->is_cancelled) {
        bulletins_count_down(call->hall, self->seconds, self->reason);
        admin_say(call, self->seconds > 0 ? "admin.counting_down" : "goodbye.shutdown",
                  ARGS(ARG_TEXT("time", duration_say(call->words, self->seconds).text)));
    } else if (!bulletins_cancel_countdown(call->hall)) {
        admin_fail(call, "admin.no_countdown", NULL);
    } else if (call->account == 0) {
        admin_say(call, "bulletin.reprieve", NULL);
    }
}

const struct admin_steps admin_broadcast = {ADMIN_NEEDS_SERVER, sizeof(struct bulletin),
                                            .prepare = prepare_broadcast, .apply = broadcast};
const struct admin_steps admin_registration = {0, sizeof(bool), .prepare = prepare_registration,
                                               .work = store_registration,
                                               .apply = take_registration};
const struct admin_steps admin_shutdown = {ADMIN_NEEDS_SERVER, sizeof(struct countdown),
                                           .prepare = prepare_shutdown, .apply = shut_down};
