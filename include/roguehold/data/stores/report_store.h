/* Players' reports, as operators read and close them. chat_store.h files them. */
#ifndef ROGUEHOLD_DATA_STORES_REPORT_STORE_H
#define ROGUEHOLD_DATA_STORES_REPORT_STORE_H

#include "roguehold/data/stores/audit_store.h"
#include "roguehold/domain/chat.h"

struct filed_report {
    int64_t id, made_at;
    struct name reporter, accused; /* as they are named now, if they still exist */
    char reason[CHAT_TEXT_BYTES];
    int64_t closed_at; /* 0 while it is open */
    char closer[AUDIT_ACTOR_BYTES];
    char note[CHAT_TEXT_BYTES];
    const char *lines; /* valid during the visit */
};

struct report_query {
    int64_t id; /* 0 for any */
    bool with_closed;
    int most;
};

/* Visits the newest first. Returns how many there are, visited or not. */
typedef void report_visit(void *context, const struct filed_report *report);
int report_store_each(struct database *database, struct report_query query, report_visit *visit,
                      void *context);

/* Each is false if there is no such report, or it is so already. */
bool report_store_close(struct database *database, int64_t id, const char *actor, const char *note,
                        int64_t now);
bool report_store_reopen(struct database *database, int64_t id);

#endif
