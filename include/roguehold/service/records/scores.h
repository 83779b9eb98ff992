/* Leaderboards and players' pages, read off the loop. */
#ifndef ROGUEHOLD_SERVICE_RECORDS_SCORES_H
#define ROGUEHOLD_SERVICE_RECORDS_SCORES_H

#include "roguehold/data/stores/board_store.h"
#include "roguehold/domain/career.h"
#include "roguehold/service/store.h"

struct scores_request;

/* A page, and what all the runs of its board add up to. */
struct survey {
    struct score_page page;
    struct fates fates;
    bool lost_anchor; /* the run to turn from has no score */
};

/* Each gets NULL if the database could not be read. */
typedef void scores_answer(void *context, const struct score_page *page);
typedef void survey_answer(void *context, const struct survey *survey);
typedef void career_answer(void *context, const struct career *career);

/* A request is valid until it is answered or cancelled. */
struct scores_request *scores_ask(struct store *store, const struct score_query *query,
                                  scores_answer *answer, void *context);

/* Turns from the run `anchor` in place of the query's own anchor, unless that is 0. */
struct scores_request *scores_ask_survey(struct store *store, const struct score_query *query,
                                         int64_t anchor, survey_answer *answer, void *context);

struct scores_request *scores_ask_career(struct store *store, const char *name,
                                         const struct lore *lore, struct board_days days,
                                         career_answer *answer, void *context);

void scores_cancel(struct scores_request *request);

#endif
