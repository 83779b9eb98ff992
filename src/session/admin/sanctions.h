/* The bans and mutes in force, kept in memory so that nothing waits for the database. */
#ifndef ROGUEHOLD_SESSION_ADMIN_SANCTIONS_H
#define ROGUEHOLD_SESSION_ADMIN_SANCTIONS_H

#include "roguehold/base/catalog.h"
#include "roguehold/data/stores/sanction_store.h"
#include "roguehold/net/address.h"

/* Zeroed, it is empty. An address costs one look-up for each length of prefix that is in use. */
struct sanctions {
    struct map by_target;
    bool has_prefix[ADDRESS_BITS + 1];
};

void sanctions_load(struct sanctions *sanctions, struct database *database);
void sanctions_put(struct sanctions *sanctions, const struct sanction *sanction);
void sanctions_lift(struct sanctions *sanctions, const struct sanction *sanction);
void sanctions_release(struct sanctions *sanctions);

/* NULL if there is none. Of several bans on an address, the one that lasts longest. */
const struct sanction *sanctions_on_account(const struct sanctions *sanctions,
                                            enum sanction_kind kind, int64_t account);
const struct sanction *sanctions_on_address(const struct sanctions *sanctions,
                                            struct address address);

/* "until 2026-01-31 09:00 UTC", or that it has no end. */
struct phrase sanctions_word_term(const struct sanction *sanction, const struct catalog *words);

/* What its subject is told: what, until when, and why. */
struct phrase sanctions_word(const struct sanction *sanction, const struct catalog *words);

/* A sentence, and after it the reason, unless that is empty. */
struct phrase sanctions_with_reason(const struct catalog *words, struct phrase sentence,
                                    const char *reason);

#endif
