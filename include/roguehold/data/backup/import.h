/*
 * Takes in what export.h wrote. Anyone can edit such a file, so none of it is believed: its runs
 * are unranked and never verified, and it makes nobody an operator.
 */
#ifndef ROGUEHOLD_DATA_BACKUP_IMPORT_H
#define ROGUEHOLD_DATA_BACKUP_IMPORT_H

#include <jansson.h>

#include "roguehold/data/config.h"
#include "roguehold/data/content/content.h"
#include "roguehold/data/stores/account_store.h"

struct estate;
struct import;

/* Checks all of it, and touches no database. `name` is for messages; `current` must outlive it. */
struct import *import_read(const char *name, json_t *root, const struct content *current,
                           struct fault *fault);

/* Accepts NULL. */
void import_free(struct import *import);

struct import_plan {
    struct name name; /* empty text for the one in the file */
    bool merges;      /* adds to the account of that name, instead of making one */
    bool drops_estate;
    bool is_in_parts; /* most finished runs are left to import_store_more() */

    /* For a new account that the file gives no way into. */
    struct digest resume_hash;
};

struct import_report {
    struct account account;
    bool needs_code; /* it was given the plan's resume code */
    int runs, heroes, keys;
    const struct estate *estate; /* the import's, if it was taken */
    int next_run;                /* where import_store_more() goes on; 0 if all is stored */

    /* What was left out. */
    int known_runs;    /* and heroes, that the account has already */
    int stateless;     /* heroes that the file only describes */
    int held_keys;     /* another account's here, or past accounts.ssh_keys */
    bool keeps_estate; /* the account had one of its own */
};

/* Inside a transaction. A refusal writes nothing, and its fault gives the way out. */
bool import_store(struct database *database, struct import *import, const struct import_plan *plan,
                  const struct config *config, struct import_report *report, struct fault *fault);

/*
 * Stores the next part, which is small enough not to hold other writes up. Returns the next
 * `next_run`, or -1 if the account has gone. The file counts as imported only with its last part.
 */
int import_store_more(struct database *database, const struct import *import, int64_t account,
                      int next_run);

/* The name in the file, which has yet to be judged. */
const char *import_name(const struct import *import);

#endif
