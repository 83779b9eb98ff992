/* A player's own export, made off the loop. */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_EXPORTS_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_EXPORTS_H

#include "roguehold/data/backup/export.h"
#include "roguehold/service/realm.h"

struct exports_request;

enum exports_wish {
    EXPORTS_PLAIN,
    EXPORTS_WITH_HEROES, /* unranks the living runs, and has that on the disk before it reads */
    EXPORTS_WITH_UNRANKED,
};

/* Takes over `text`, which is NULL if the export failed. */
typedef void exports_answer(void *context, char *text);

/*
 * The request is valid until it is answered or cancelled. NULL if the workers still have one of
 * that account's, even one that was cancelled.
 */
struct exports_request *exports_ask(struct realm *realm, int64_t account, enum exports_wish wish,
                                    exports_answer *answer, void *context);
void exports_cancel(struct exports_request *request);

/* Queues the unranking alone, for a later EXPORTS_WITH_UNRANKED. */
void exports_unrank(struct realm *realm, int64_t account);

/* Has the runs that are being played under that name saved, so that a fresh read sees them whole.
 */
void exports_save_runs(struct realm *realm, const char *name);

#endif
