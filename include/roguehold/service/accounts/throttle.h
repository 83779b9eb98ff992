/*
 * What each address and account has lately done: wrong passwords, and new accounts.
 *
 * Wrong passwords only ever delay the next try, up to a cap, so nobody can lock an owner out. Past
 * THROTTLE_MOST_RECORDS, the record that was used longest ago is forgotten.
 */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_THROTTLE_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_THROTTLE_H

#include <sys/queue.h>

#include "roguehold/data/config.h"
#include "roguehold/data/stores/account_store.h"

enum {
    THROTTLE_MOST_RECORDS = 32768
};

/* Where a request comes from. */
struct origin {
    char address[ACCOUNT_ADDRESS_BYTES]; /* as limits count it: all of an IPv6 /64 is one */
    bool trusted;

    /* For the log. */
    char caller[ACCOUNT_ADDRESS_BYTES]; /* the whole address */
    const char *door;                   /* may be NULL */
};

struct throttle {
    const struct config *config;
    struct map records;
    TAILQ_HEAD(, throttle_record) by_use;
};

void throttle_start(struct throttle *throttle, const struct config *config);
void throttle_release(struct throttle *throttle);

/* How long a try at this account (whose id may be 0) should wait before it is judged. */
int64_t throttle_delay_ms(struct throttle *throttle, const struct origin *origin,
                          const struct account *account, int64_t now_ms);

void throttle_note_failure(struct throttle *throttle, const struct origin *origin, int64_t account,
                           int64_t now_ms);

/* Forgives the address one failure, so that a classroom's slips do not add up. */
void throttle_note_success(struct throttle *throttle, const struct origin *origin, int64_t now_ms);

/* Each uses up one of the address's allowance, if any is left. */
bool throttle_take_guest(struct throttle *throttle, const struct origin *origin, int64_t now_ms);
bool throttle_take_registration(struct throttle *throttle, const struct origin *origin,
                                int64_t now_ms);

#endif
