/* passwd and adduser. A password is typed unseen, piped in, or made up; it is never logged. */
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "admin_table.h"
#include "moderation.h"
#include "password_prompt.h"
#include "roguehold/base/clock.h"
#include "roguehold/data/stores/dossier_store.h"
#include "roguehold/net/doors_revoke.h"
#include "session/session.h"

struct reset {
    const char *name; /* as it was typed */
    char password[SECRET_BYTES];
    bool is_made_up;
    char hash[ACCOUNT_HASH_BYTES];
    struct account account;
};

static enum admin_status ask(struct admin_client *client)
{
    struct fault fault;
    if (client->argc == 1 && !password_prompt_read(&client->input, &fault)) {
        fprintf(stderr, "roguehold: %s; nothing was changed\n", fault.text);
        return ADMIN_FAILED;
    }
    return ADMIN_DONE;
}

static bool prepare(struct admin_call *call)
{
    struct reset *self = call->state;
    self->name = commands_take_word(&call->arguments);
    const char *given = call->input.length > 0 ? buffer_string(&call->input) : call->arguments;
    self->is_made_up = given[0] == '\0';
    text_clean(self->password, sizeof self->password,
               self->is_made_up ? secret_new_code().text : given);
    int shortest = call->config->accounts.password_shortest;
    if (self->name[0] == '\0') {
        return false;
    }
    if (text_length(given) > SECRET_MOST_CHARACTERS) {
        admin_fail(call, "admin.too_long", ARGS(ARG_NUMBER("count", SECRET_MOST_CHARACTERS)));
    } else if (!self->is_made_up && text_length(self->password) < shortest) {
        admin_fail(call, "password.too_short", ARGS(ARG_NUMBER("count", shortest)));
    }
    return true;
}

static void hash(struct admin_call *call)
{
    struct reset *self = call->state;
    if (!secret_hash_password(self->hash, self->password, call->config->accounts.hash_passes,
                              call->config->accounts.hash_memory_kb)) {
        admin_fail(call, "admin.no_memory", NULL);
    }
}

/* The log gets the account's own name, as what was typed may be a misplaced password. */
static void confirm(struct admin_call *call, const char *key)
{
    const struct reset *self = call->state;
    text_copy(call->entry.detail, sizeof call->entry.detail, self->account.name.text);
    admin_say(call, key, ARGS(ARG_TEXT("name", self->account.name.text)));
    if (self->is_made_up) {
        admin_say(call, "admin.password_is", ARGS(ARG_TEXT("password", self->password)));
    }
}

static void store_password(struct admin_call *call, struct database *database)
{
    struct reset *self = call->state;
    struct account *account = &self->account;
    *account = admin_find_account(call, database, self->name);
    if (account->id == 0) {
        return;
    }
    bool was_guest = account->password_hash[0] == '\0';
    if (was_guest && !admin_check_unlisted(call, account->name.text)) {
        return;
    }
    text_copy(account->password_hash, sizeof account->password_hash, self->hash);
    account->resume_hash.text[0] = '\0';
    dossier_store_amend(database, account);
    confirm(call, was_guest ? "admin.guest_registered" : "admin.password_set");
    int keys = dossier_store_get(database, account->id).keys;
    if (keys > 0) {
        admin_say(call, "admin.keys_remain", ARGS(ARG_NUMBER("count", keys)));
    }
}

/* Whoever is logged in may be the one that the reset is to shut out. */
static void end_sessions(struct admin_call *call)
{
    const struct account *account = &((const struct reset *)call->state)->account;
    players_update(&call->hall->realm->players, account);
    doors_revoke(call->hall->doors, account->id);
    if (account->id != call->account) {
        moderation_dismiss(call->hall, &(struct moderation_order){.target.account = account->id,
                                                                  .cause = "reset"});
    }
}

static void store_account(struct admin_call *call, struct database *database)
{
    struct reset *self = call->state;
    struct account *account = &self->account;
    if (!admin_read_new_name(call, self->name, &account->name) ||
        !admin_check_unlisted(call, account->name.text)) {
        return;
    }
    text_copy(account->password_hash, sizeof account->password_hash, self->hash);
    if (account_store_put(database, account, clock_unix()) == 0) {
        admin_fail(call, "refusal.taken", NULL);
    } else {
        confirm(call, "admin.added");
    }
}

const struct admin_steps admin_passwd = {
    ADMIN_SECRET,   sizeof(struct reset),   .client = ask,        .prepare = prepare,
    .labour = hash, .work = store_password, .apply = end_sessions};
const struct admin_steps admin_adduser = {ADMIN_SECRET,   sizeof(struct reset),
                                          .client = ask,  .prepare = prepare,
                                          .labour = hash, .work = store_account};
