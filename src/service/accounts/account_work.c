/* What the workers do for accounts.c. */
#include <stdio.h>
#include <string.h>

#include "account_request.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/luck.h"
#include "roguehold/base/text.h"
#include "roguehold/service/accounts/operators.h"

enum {
    /* A guest's number gets a digit longer after this many clashes, up to the six that fit. */
    TRIES_A_LENGTH = 4,
    LEAST_GUEST_NUMBER = 10,
    GUEST_NUMBER_LIMIT = 1000000,
};

static struct account_request *request_of(struct job *job)
{
    return CONTAINER_OF(job, struct account_request, job);
}

void account_work_find(struct job *job, struct database *database)
{
    struct account_request *request = request_of(job);
    if (request->plea.purpose == ACCOUNT_FIND_KEY) {
        request->account = account_store_by_key(database, request->fingerprint);
    } else if (request->plea.purpose == ACCOUNT_RESUME) {
        request->account =
            account_store_by_resume_hash(database, secret_hash_code(request->secret).text);
    } else if (request->plea.purpose == ACCOUNT_LIST_KEYS) {
        request->account = account_store_by_id(database, request->plea.account);
        request->answer.keys = key_store_list(database, request->plea.account);
    } else if (request->plea.purpose >= ACCOUNT_CONFIRM) {
        request->account = account_store_by_id(database, request->plea.account);
    } else {
        request->account = account_store_by_name(database, request->name);
    }
}

void account_work_check(struct job *job, struct database *database)
{
    (void)database;
    struct account_request *request = request_of(job);
    const struct account *account = &request->account;
    if (request->cancelled) {
        return;
    }
    bool is_right =
        account->password_hash[0] != '\0'
            ? secret_check_password(account->password_hash, request->secret)
            : request->plea.purpose == ACCOUNT_CONFIRM ||
                  strcmp(account->resume_hash.text, secret_hash_code(request->secret).text) == 0;
    request->answer.verdict = is_right ? ACCOUNT_GRANTED : ACCOUNT_WRONG;
    if (is_right && request->plea.purpose == ACCOUNT_CHANGE_PASSWORD &&
        !secret_hash_password(request->new_hash, request->new_secret,
                              request->config->accounts.hash_passes,
                              request->config->accounts.hash_memory_kb)) {
        request->answer.verdict = ACCOUNT_FAILED;
    }
}

/* What was checked is as old as the wait in the line, and may have been reset since. */
void account_work_recheck(struct job *job, struct database *database)
{
    struct account_request *request = request_of(job);
    struct account now = account_store_by_id(database, request->account.id);
    if (strcmp(now.password_hash, request->account.password_hash) != 0 ||
        strcmp(now.resume_hash.text, request->account.resume_hash.text) != 0) {
        request->answer.verdict = ACCOUNT_WRONG;
    }
}

void account_work_hash(struct job *job, struct database *database)
{
    (void)database;
    struct account_request *request = request_of(job);
    struct account *account = &request->account;
    *account = (struct account){.id = request->plea.account};
    text_copy(account->name.text, sizeof account->name.text, request->name);
    text_copy(account->home_address, sizeof account->home_address, request->plea.origin.address);
    job->failed =
        request->cancelled || !secret_hash_password(account->password_hash, request->secret,
                                                    request->config->accounts.hash_passes,
                                                    request->config->accounts.hash_memory_kb);
}

static void give_code(struct account_request *request)
{
    request->answer.code = secret_new_code();
    request->account.resume_hash = secret_hash_code(request->answer.code.text);
}

static int64_t store_guest(struct account_request *request, struct database *database)
{
    struct account *account = &request->account;
    *account = (struct account){0};
    give_code(request);
    for (uint32_t least = LEAST_GUEST_NUMBER; least < GUEST_NUMBER_LIMIT; least *= 10) {
        for (int i = 0; i < TRIES_A_LENGTH; i++) {
            snprintf(account->name.text, sizeof account->name.text, "%.40s%u", request->name,
                     least + luck_below(9 * least));
            int64_t id = account_store_put(database, account, clock_unix());
            if (id != 0) {
                return id;
            }
        }
    }
    return 0;
}

/* Another connection may have registered this guest since the request was made. */
static bool is_still_guest(struct database *database, int64_t id)
{
    return account_store_by_id(database, id).resume_hash.text[0] != '\0';
}

static int64_t store_account(struct account_request *request, struct database *database)
{
    int64_t id = request->plea.account;
    switch (request->plea.purpose) {
    case ACCOUNT_NEW_GUEST:
        return store_guest(request, database);
    case ACCOUNT_LINK_KEY:
        request->account = account_store_by_id(database, id);
        return request->account.id;
    case ACCOUNT_NEW_CODE:
        request->account = account_store_by_id(database, id);
        give_code(request);
        break;
    default:
        if (operators_list_has(request->config->accounts.operators, request->name)) {
            return 0;
        }
        request->account.id = id;
        break;
    }
    return id == 0 || is_still_guest(database, id)
               ? account_store_put(database, &request->account, clock_unix())
               : 0;
}

/* One who logs out and tries a guest has not asked to move their key to it. */
static bool links_key(const struct account_request *request, struct database *database)
{
    enum account_purpose purpose = request->plea.purpose;
    return request->fingerprint[0] != '\0' &&
           (purpose == ACCOUNT_REGISTER || purpose == ACCOUNT_LINK_KEY ||
            account_store_by_key(database, request->fingerprint).id == 0);
}

void account_work_store(struct job *job, struct database *database)
{
    struct account_request *request = request_of(job);
    int64_t id = request->account.id = store_account(request, database);
    if (id != 0 && links_key(request, database)) {
        account_store_link_key(database, id, request->fingerprint,
                               request->config->accounts.ssh_keys, clock_unix());
    }
    enum account_verdict refusal =
        request->plea.purpose == ACCOUNT_REGISTER ? ACCOUNT_TAKEN : ACCOUNT_FAILED;
    request->answer.verdict = id != 0 ? ACCOUNT_GRANTED : refusal;
}
