/* One question about an account, on its way through the reader, the hashers and the writer. */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_ACCOUNT_REQUEST_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_ACCOUNT_REQUEST_H

#include <stdatomic.h>

#include "roguehold/base/timer.h"
#include "roguehold/service/accounts/accounts.h"
#include "roguehold/service/accounts/fair_queue.h"

struct account_request {
    struct accounts *accounts;
    const struct config *config;
    struct account_plea plea; /* its strings point into this request */
    char name[2 * NAME_BYTES];
    char secret[SECRET_BYTES], new_secret[SECRET_BYTES];
    char new_hash[ACCOUNT_HASH_BYTES];
    char fingerprint[64];

    struct account account; /* as found, or as it is to be stored */
    struct account_answer answer;

    struct job job;
    bool is_with_worker;
    atomic_bool cancelled; /* so that a hasher can skip it */
    struct timer timer;
    struct fair_queue_pass pass;
    TAILQ_ENTRY(account_request) in_line;
    bool is_in_line;
};

/* The steps that run on workers. Each takes a request's job, and may set its answer. */
void account_work_find(struct job *job, struct database *database);
void account_work_check(struct job *job, struct database *database);
void account_work_recheck(struct job *job, struct database *database);
void account_work_hash(struct job *job, struct database *database);
void account_work_store(struct job *job, struct database *database);

/* In place of account_work_store(), from ACCOUNT_CHANGE_PASSWORD on. */
void account_upkeep_store(struct job *job, struct database *database);

#endif
