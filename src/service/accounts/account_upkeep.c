/* What the writer does for owners: a new password, their SSH keys, and the end of the account. */
#include <stdlib.h>
#include <string.h>

#include "account_request.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/text.h"

/* The password may have been changed by an operator since the old one was checked. */
static enum account_verdict change_password(struct account_request *request,
                                            struct database *database)
{
    struct account now = account_store_by_id(database, request->plea.account);
    if (now.resume_hash.text[0] != '\0' ||
        strcmp(now.password_hash, request->account.password_hash) != 0) {
        return ACCOUNT_WRONG;
    }
    text_copy(now.password_hash, sizeof now.password_hash, request->new_hash);
    text_copy(now.home_address, sizeof now.home_address, request->plea.origin.address);
    account_store_put(database, &now, clock_unix());
    return ACCOUNT_GRANTED;
}

/* Anyone may know a public key, so pasting one never takes it from another account. */
static enum account_verdict add_key(struct account_request *request, struct database *database)
{
    int64_t holder = account_store_by_key(database, request->fingerprint).id;
    if (holder != 0) {
        return holder == request->plea.account ? ACCOUNT_GRANTED : ACCOUNT_TAKEN;
    }
    struct linked_keys keys = key_store_list(database, request->plea.account);
    free(keys.list);
    if (keys.count >= request->config->accounts.ssh_keys) {
        return ACCOUNT_TOO_MANY;
    }
    struct linked_key key = {.added_at = clock_unix()};
    text_copy(key.fingerprint, sizeof key.fingerprint, request->fingerprint);
    text_copy(key.comment, sizeof key.comment, request->name);
    key_store_add(database, request->plea.account, &key);
    return ACCOUNT_GRANTED;
}

static enum account_verdict do_upkeep(struct account_request *request, struct database *database)
{
    int64_t id = request->plea.account;
    switch (request->plea.purpose) {
    case ACCOUNT_CHANGE_PASSWORD:
        return change_password(request, database);
    case ACCOUNT_ADD_KEY:
        return add_key(request, database);
    case ACCOUNT_REMOVE_KEY:
        return key_store_remove(database, id, request->fingerprint) ? ACCOUNT_GRANTED
                                                                    : ACCOUNT_UNKNOWN;
    case ACCOUNT_ERASE:
        account_store_erase(database, id);
        return ACCOUNT_GRANTED;
    default:
        return ACCOUNT_FAILED;
    }
}

void account_upkeep_store(struct job *job, struct database *database)
{
    struct account_request *request = CONTAINER_OF(job, struct account_request, job);
    struct account owner = account_store_by_id(database, request->plea.account);
    request->account.name = owner.name; /* for the log */
    request->answer.verdict = owner.id != 0 ? do_upkeep(request, database) : ACCOUNT_FAILED;
}
