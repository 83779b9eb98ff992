/* Bans and mutes in the database, and what else operators have decided. */
#ifndef ROGUEHOLD_DATA_STORES_SANCTION_STORE_H
#define ROGUEHOLD_DATA_STORES_SANCTION_STORE_H

#include "roguehold/data/stores/audit_store.h"
#include "roguehold/domain/name.h"

enum sanction_kind {
    SANCTION_BAN,
    SANCTION_MUTE,
    SANCTION_KINDS
};

enum {
    SANCTION_REASON_BYTES = 601
};

struct sanction {
    enum sanction_kind kind;
    int64_t account;         /* 0 if it is on addresses */
    char target[NAME_BYTES]; /* the account's name, or the range as address_format_range() has it */
    int64_t made_at, ends_at; /* 0 for never */
    char actor[AUDIT_ACTOR_BYTES];
    char reason[SANCTION_REASON_BYTES];
};

/* Replaces any of its kind on the same target, and forgets those that have run out. */
void sanction_store_put(struct database *database, const struct sanction *sanction);

/* By kind and target. False if none was in force. */
bool sanction_store_lift(struct database *database, const struct sanction *sanction, int64_t now);

/* Visits those in force, oldest first: on one account, or with 0 all. */
typedef void sanction_visit(void *context, const struct sanction *sanction);
void sanction_store_each(struct database *database, enum sanction_kind kind, int64_t account,
                         int64_t now, sanction_visit *visit, void *context);

bool sanction_store_registration_is_closed(struct database *database);
void sanction_store_close_registration(struct database *database, bool is_closed);

#endif
