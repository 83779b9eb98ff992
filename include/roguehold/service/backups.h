/* The backups that the server takes itself, on a thread of their own: by the clock, or when asked.
 */
#ifndef ROGUEHOLD_SERVICE_BACKUPS_H
#define ROGUEHOLD_SERVICE_BACKUPS_H

#include "roguehold/data/backup/backup.h"
#include "roguehold/data/config.h"

struct backups;
struct event_base;

struct backup_outcome {
    bool is_taken;
    struct path path;
    struct backup_facts facts;
    struct fault fault;
};

typedef void backups_answer(void *context, const struct backup_outcome *outcome);

struct backups *backups_start(struct event_base *base, const struct config *config);

/* False if one that was asked for is still being taken. Otherwise it is answered exactly once. */
bool backups_ask(struct backups *backups, backups_answer *answer, void *context);

/* Gives up what is being taken, and begins no more. */
void backups_stop(struct backups *backups);
bool backups_are_idle(const struct backups *backups);

/* They must be idle. */
void backups_free(struct backups *backups);

#endif
