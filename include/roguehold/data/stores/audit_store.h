/* The log of what operators did. */
#ifndef ROGUEHOLD_DATA_STORES_AUDIT_STORE_H
#define ROGUEHOLD_DATA_STORES_AUDIT_STORE_H

#include "roguehold/data/database.h"

enum {
    AUDIT_ACTOR_BYTES = 80,
    AUDIT_LOOKS_KEPT = 10000, /* a look is forgotten once so many entries have followed it */
};

struct audit_entry {
    int64_t made_at;
    char actor[AUDIT_ACTOR_BYTES];
    char command[32];
    char detail[900];
    bool is_done;
    bool is_look;
};

void audit_store_add(struct database *database, const struct audit_entry *entry);

/* Visits the latest `most` that have `word` in them, which may be empty; oldest first. */
typedef void audit_visit(void *context, const struct audit_entry *entry);
void audit_store_each(struct database *database, const char *word, int most, audit_visit *visit,
                      void *context);

#endif
