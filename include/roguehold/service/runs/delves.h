/* Brings runs into memory, and takes them out again: begun, restored, finished or put away. */
#ifndef ROGUEHOLD_SERVICE_RUNS_DELVES_H
#define ROGUEHOLD_SERVICE_RUNS_DELVES_H

#include "roguehold/data/stores/account_store.h"
#include "roguehold/domain/score.h"
#include "roguehold/service/runs/content_shelf.h"
#include "roguehold/service/runs/recorder.h"

struct records;

struct delves {
    const struct config *config; /* may be NULL, and guests are then ranked */
    struct records *records;
    struct store *store;
    struct recorder *recorder;
    const struct content *content; /* for new runs */
    struct content_shelf shelf;
    int day_start_seconds; /* after midnight, UTC */

    /* Runs since the start. `ended` leaves out the dailies that ran out of day. */
    int64_t begun, ended[OUTCOME_COUNT], ran_out;
};

/* What the player should be told. */
enum delve_news {
    DELVE_BEGUN = 1,
    DELVE_REPAIRED = 2, /* a snapshot was damaged, and an earlier one was used */
    DELVE_SET_BACK = 4, /* its last actions are lost */
    DELVE_RULES_CHANGED = 8,
    DELVE_UNREADABLE = 16,
    DELVE_FAILED = 32,     /* the database could not be asked; nothing has changed */
    DELVE_DAY_OVER = 64,   /* a daily was scored as it stood, and `score` is that run's */
    DELVE_TRY_SPENT = 128, /* today's daily has been played */
    DELVE_NOT_FOR_GUESTS = 256,
    DELVE_IN_TOWN = 512, /* the hero that was asked for has yet to take the portal */
    DELVE_IMPORTED = 1024,
};

struct delve_result {
    struct delve *delve; /* from delves_open(), for the caller to keep; NULL if there is none */
    unsigned news;
    int64_t unreadable_run;
    struct score score; /* of the run just finished; or the latest, if none is living */
};

/* Called from the loop, exactly once. Make one request for an account at a time. */
typedef void delve_answer(void *context, const struct delve_result *result);

/* Restores the account's living run in that mode; if there is none and `may_begin`, begins one. */
void delves_open(struct delves *delves, int64_t account, const char *mode, bool may_begin,
                 delve_answer *answer, void *context);

/* Stores the end of a run together with its score. The delve is still the caller's. */
void delves_finish(struct delves *delves, struct delve *delve, const struct account *account,
                   delve_answer *answer, void *context);

/* Gives up on a run that is unreadable, so that a new one can begin. Nothing of it is deleted. */
void delves_set_aside(struct delves *delves, int64_t run, delve_answer *answer, void *context);

/* Saves what is unsaved, and frees the delve. Accepts NULL. */
void delves_close(struct delves *delves, struct delve *delve);

/* When the day of the daily that is open at `now` ends. */
int64_t delves_day_closes_at(const struct delves *delves, int64_t now);

/* Whether it is a daily whose day has ended. Its seed is then public, so it may not be played. */
bool delves_is_overdue(const struct run_state *state);

/* Call it once for each score, when it has been committed. */
void delves_report_score(struct delves *delves, const struct score *score);

void delves_release(struct delves *delves);

#endif
