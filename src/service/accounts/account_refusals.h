/* Counts and logs failed logins, and whatever else the accounts refuse. */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_ACCOUNT_REFUSALS_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_ACCOUNT_REFUSALS_H

#include "account_request.h"
#include "roguehold/base/log.h"

/* Starts zeroed. Guesses have a limit of their own, so that cheaper lines cannot hide them. */
struct account_refusals {
    int64_t counts[ACCOUNT_VERDICT_COUNT];
    struct log_limit wrong_limit, unknown_limit, other_limit;
};

/* Takes any request that has its verdict. */
void account_refusals_note(struct account_refusals *refusals,
                           const struct account_request *request);

#endif
