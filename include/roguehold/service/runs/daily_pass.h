/* Whether a player has finished a day's dungeon, and so has nothing to gain by seeing it played. */
#ifndef ROGUEHOLD_SERVICE_RUNS_DAILY_PASS_H
#define ROGUEHOLD_SERVICE_RUNS_DAILY_PASS_H

#include "roguehold/data/stores/daily_store.h"
#include "roguehold/service/store.h"

struct daily_pass_request;

/* No, if the database could not be read. */
typedef void daily_pass_answer(void *context, bool has_finished);

/* The request is valid until it is answered or cancelled. */
struct daily_pass_request *daily_pass_ask(struct store *store, const struct daily_try *try,
                                          daily_pass_answer *answer, void *context);
void daily_pass_cancel(struct daily_pass_request *request);

#endif
