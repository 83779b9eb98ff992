/* Leaderboards, read off the loop. */
#ifndef ROGUEHOLD_SERVICE_SCORES_H
#define ROGUEHOLD_SERVICE_SCORES_H

#include "roguehold/data/score_store.h"
#include "roguehold/service/store.h"

struct scores_request;

/* `page` is NULL if the database could not be read. */
typedef void scores_answer(void *context, const struct score_page *page);

/* The request is valid until it is answered or cancelled. */
struct scores_request *scores_ask(struct store *store, const struct score_query *query,
                                  scores_answer *answer, void *context);
void scores_cancel(struct scores_request *request);

#endif
