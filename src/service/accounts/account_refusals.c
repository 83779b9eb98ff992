#include "account_refusals.h"

static const struct rate WRONG_RATE = {.count = 20, .period_ms = 1000, .burst = 200};
static const struct rate OTHER_RATE = {.count = 2, .period_ms = 1000, .burst = 20};

const char *const account_refusal_names[ACCOUNT_VERDICT_COUNT] = {
    [ACCOUNT_UNKNOWN] = "unknown_name", [ACCOUNT_WRONG] = "wrong_secret",
    [ACCOUNT_TAKEN] = "taken",          [ACCOUNT_CLOSED] = "closed",
    [ACCOUNT_TOO_MANY] = "too_many",    [ACCOUNT_CROWDED] = "crowded",
    [ACCOUNT_PAUSED] = "paused",
};

/* SSH asks about every key and user name that a client offers, and lets a stranger in anyway. */
static bool is_refusal(const struct account_request *request)
{
    if (request->answer.verdict == ACCOUNT_UNKNOWN) {
        return request->plea.purpose == ACCOUNT_LOG_IN && !request->plea.welcomes_strangers;
    }
    return account_refusal_names[request->answer.verdict] != NULL;
}

/* The name is the account's own, not what was typed: that may be a misplaced password. */
void account_refusals_note(struct account_refusals *refusals, const struct account_request *request)
{
    if (!is_refusal(request)) {
        return;
    }
    enum account_verdict verdict = request->answer.verdict;
    const struct origin *origin = &request->plea.origin;
    const char *door = origin->door != NULL ? origin->door : "none";
    const char *reason = account_refusal_names[verdict];
    refusals->counts[verdict]++;
    if (verdict == ACCOUNT_WRONG) {
        log_warn_limited(&refusals->wrong_limit, WRONG_RATE,
                         "login failed door=%s address=%s reason=%s name=%s", door, origin->caller,
                         reason, request->account.name.text);
    } else if (verdict == ACCOUNT_UNKNOWN) {
        log_warn_limited(&refusals->unknown_limit, OTHER_RATE,
                         "login failed door=%s address=%s reason=%s", door, origin->caller, reason);
    } else {
        log_warn_limited(&refusals->other_limit, OTHER_RATE, "refused door=%s address=%s reason=%s",
                         door, origin->caller, reason);
    }
}
