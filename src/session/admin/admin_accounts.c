/* whois, op, deop, ops, rename, unkey and deluser. */
#include <string.h>

#include "admin_table.h"
#include "moderation.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/duration.h"
#include "roguehold/data/stores/dossier_store.h"
#include "roguehold/data/stores/score_store.h"
#include "roguehold/domain/name_list.h"
#include "roguehold/service/accounts/operators.h"
#include "session/session.h"

enum {
    BEST_RUNS = 5
};

struct subject {
    const char *name; /* as it was typed */
    struct name new_name;
    struct account account;
};

static bool read_name(struct admin_call *call)
{
    struct subject *self = call->state;
    self->name = commands_take_word(&call->arguments);
    return self->name[0] != '\0';
}

static bool read_only_name(struct admin_call *call)
{
    return read_name(call) && call->arguments[0] == '\0';
}

/* NULL, and the call has failed, if there is none. */
static struct account *find(struct admin_call *call, struct database *database)
{
    struct subject *self = call->state;
    self->account = admin_find_account(call, database, self->name);
    return self->account.id != 0 ? &self->account : NULL;
}

static void tell_runs(struct admin_call *call, struct database *database, int64_t account)
{
    int64_t runs[BEST_RUNS];
    for (int i = 0, count = dossier_store_best_runs(database, account, runs, BEST_RUNS); i < count;
         i++) {
        struct score score = score_store_get(database, runs[i]);
        admin_say(call, "admin.whois.run",
                  ARGS(ARG_NUMBER("run", score.run), ARG_TEXT("mode", score.mode),
                       ARG_NUMBER("treasure", score.statistics.treasure),
                       ARG_TEXT("date", duration_date(score.ended_at).text)));
    }
}

static void describe(struct admin_call *call, struct database *database)
{
    const struct account *account = find(call, database);
    if (account == NULL) {
        return;
    }
    struct dossier dossier = dossier_store_get(database, account->id);
    admin_say(call,
              account->is_operator                ? "admin.whois.operator"
              : account->password_hash[0] != '\0' ? "admin.whois.player"
                                                  : "admin.whois.guest",
              ARGS(ARG_TEXT("name", account->name.text),
                   ARG_TEXT("date", duration_date(dossier.created_at).text)));
    admin_say(call, "admin.whois.seen",
              ARGS(ARG_TEXT("date", duration_date(dossier.seen_at).text),
                   ARG_NUMBER("count", dossier.keys)));
    if (account->home_address[0] != '\0') {
        admin_say(call, "admin.whois.home", ARGS(ARG_TEXT("address", account->home_address)));
    }
    for (enum sanction_kind kind = 0; kind < SANCTION_KINDS; kind++) {
        sanction_store_each(database, kind, account->id, clock_unix(), admin_sanctions_tell, call);
    }
    tell_runs(call, database, account->id);
}

static void appoint(struct admin_call *call, struct database *database)
{
    struct account *account = find(call, database);
    if (account != NULL && account->password_hash[0] == '\0') {
        admin_fail(call, "admin.is_guest", ARGS(ARG_TEXT("name", account->name.text)));
    } else if (account != NULL) {
        dossier_store_appoint(database, account->id, account->is_operator = true);
        admin_say(call, "admin.opped", ARGS(ARG_TEXT("name", account->name.text)));
    }
}

static void dismiss(struct admin_call *call, struct database *database)
{
    struct account *account = find(call, database);
    if (account == NULL || !admin_check_unlisted(call, account->name.text)) {
        return;
    }
    if (!account->is_operator) {
        admin_fail(call, "admin.not_operator", ARGS(ARG_TEXT("name", account->name.text)));
        return;
    }
    dossier_store_appoint(database, account->id, account->is_operator = false);
    admin_say(call, "admin.deopped", ARGS(ARG_TEXT("name", account->name.text)));
}

static void take_rank(struct admin_call *call)
{
    const struct account *account = &((const struct subject *)call->state)->account;
    players_update(&call->hall->realm->players, account);
    admin_notify(call, account->id, account->is_operator ? "admin.you.opped" : "admin.you.deopped",
                 NULL);
}

static void tell_appointed(void *context, const char *name)
{
    struct admin_call *call = context;
    if (!operators_list_has(call->config->accounts.operators, name)) {
        admin_say(call, "admin.ops.appointed", ARGS(ARG_TEXT("name", name)));
    }
}

static void list_operators(struct admin_call *call, struct database *database)
{
    struct name name;
    for (const char *list = call->config->accounts.operators; name_list_next(&list, &name);) {
        struct account account = account_store_by_name(database, name.text);
        if (account.password_hash[0] != '\0') {
            admin_say(call, "admin.ops.listed", ARGS(ARG_TEXT("name", account.name.text)));
        }
    }
    dossier_store_each_appointed(database, tell_appointed, call);
    if (call->output.length == 0) {
        admin_say(call, "admin.ops.none", NULL);
    }
}

static bool read_names(struct admin_call *call)
{
    struct subject *self = call->state;
    const char *typed = read_name(call) ? commands_take_word(&call->arguments) : "";
    if (typed[0] == '\0' || call->arguments[0] != '\0') {
        return false;
    }
    admin_read_new_name(call, typed, &self->new_name);
    return true;
}

static void change_name(struct admin_call *call, struct database *database)
{
    const struct subject *self = call->state;
    struct account *account = find(call, database);
    if (account == NULL || !admin_check_unlisted(call, account->name.text) ||
        !admin_check_unlisted(call, self->new_name.text)) {
        return;
    }
    struct name old = account->name;
    account->name = self->new_name;
    if (dossier_store_amend(database, account)) {
        admin_say(call, "admin.renamed",
                  ARGS(ARG_TEXT("old", old.text), ARG_TEXT("name", account->name.text)));
    } else {
        admin_fail(call, "refusal.taken", NULL);
    }
}

static void take_name(struct admin_call *call)
{
    const struct account *account = &((const struct subject *)call->state)->account;
    struct realm *realm = call->hall->realm;
    players_update(&realm->players, account);
    struct bot_run *run;
    LIST_FOREACH (run, &realm->bot_runs.all, in_all) {
        if (run->account.id == account->id) {
            run->account.name = account->name;
        }
    }
    admin_notify(call, account->id, "admin.you.renamed",
                 ARGS(ARG_TEXT("name", account->name.text)));
}

static void unlink_keys(struct admin_call *call, struct database *database)
{
    const struct account *account = find(call, database);
    if (account != NULL) {
        admin_say(call, "admin.unkeyed",
                  ARGS(ARG_TEXT("name", account->name.text),
                       ARG_NUMBER("count", dossier_store_get(database, account->id).keys)));
        dossier_store_unlink_keys(database, account->id);
    }
}

static void send_away(struct admin_call *call, int64_t account)
{
    if (account != 0) {
        moderation_dismiss(
            call->hall, &(struct moderation_order){.target.account = account, .cause = "erased"});
    }
}

/* The player leaves first, so all that it had to save is in the writer's queue ahead of this. */
static bool prepare_erasure(struct admin_call *call)
{
    const struct subject *self = call->state;
    if (!read_name(call) || !admin_take_keyword(call, "yes") || call->arguments[0] != '\0') {
        return false;
    }
    int64_t account = call->hall != NULL ? moderation_find(call->hall, self->name) : 0;
    if (account != 0 && account == call->account) {
        admin_fail(call, "admin.oneself", NULL);
    } else if (account != 0 && admin_check_unlisted(call, self->name)) {
        send_away(call, account);
        if (moderation_find(call->hall, self->name) != 0) {
            admin_fail(call, "admin.still_saving", ARGS(ARG_TEXT("name", self->name)));
        }
    }
    return true;
}

static void erase(struct admin_call *call, struct database *database)
{
    const struct account *account = find(call, database);
    if (account != NULL && admin_check_unlisted(call, account->name.text)) {
        account_store_erase(database, account->id);
        admin_say(call, "admin.erased", ARGS(ARG_TEXT("name", account->name.text)));
    }
}

/* One who was still logging in had no name yet to be found by. */
static void end_erasure(struct admin_call *call)
{
    send_away(call, ((const struct subject *)call->state)->account.id);
}

#define SUBJECT .state_size = sizeof(struct subject)

const struct admin_steps admin_whois = {
    .traits = ADMIN_LOOKS, SUBJECT, .prepare = read_only_name, .work = describe};
const struct admin_steps admin_op = {SUBJECT, .prepare = read_only_name, .work = appoint,
                                     .apply = take_rank};
const struct admin_steps admin_deop = {SUBJECT, .prepare = read_only_name, .work = dismiss,
                                       .apply = take_rank};
const struct admin_steps admin_ops = {ADMIN_LOOKS, .work = list_operators};
const struct admin_steps admin_rename = {SUBJECT, .prepare = read_names, .work = change_name,
                                         .apply = take_name};
const struct admin_steps admin_unkey = {SUBJECT, .prepare = read_only_name, .work = unlink_keys};
const struct admin_steps admin_deluser = {SUBJECT, .prepare = prepare_erasure, .work = erase,
                                          .apply = end_erasure};
