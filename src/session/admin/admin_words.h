/* What the steps of several operators' commands need. */
#ifndef ROGUEHOLD_SESSION_ADMIN_ADMIN_WORDS_H
#define ROGUEHOLD_SESSION_ADMIN_ADMIN_WORDS_H

#include "admin.h"
#include "roguehold/data/stores/sanction_store.h"

/* Takes the next word if it is one of the message "admin.word.ID", in any language at hand. */
bool admin_take_keyword(struct admin_call *call, const char *id);

/* Takes all that is left. False, and the call has failed, if it does not fit. */
bool admin_take_text(struct admin_call *call, char *text, size_t size);

/* Takes a whole number from 1 up, which may follow a '#'. */
bool admin_take_number(struct admin_call *call, int64_t *number);

/* In `apply`: tells the account's player, if they are online. */
void admin_notify(struct admin_call *call, int64_t account, const char *key,
                  const struct arg *args);

/* False, and the call has failed, unless a player may have that name. */
bool admin_read_new_name(struct admin_call *call, const char *typed, struct name *name);

/* The same unless accounts.operators lacks the name: no command may take or give a place there. */
bool admin_check_unlisted(struct admin_call *call, const char *name);

/* admin_sanctions.c: a sanction_visit that says one line to the call. */
void admin_sanctions_tell(void *context, const struct sanction *sanction);

#endif
