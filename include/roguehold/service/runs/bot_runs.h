/*
 * The runs that bots are playing. They are saved as anyone's are, under a mode of their own (see
 * domain/bot_mode.h), and touch nothing else of their account's: no hero, satchel or renown.
 *
 * An account has one such run in a mode, whichever connection owns it, so a second one takes over.
 */
#ifndef ROGUEHOLD_SERVICE_RUNS_BOT_RUNS_H
#define ROGUEHOLD_SERVICE_RUNS_BOT_RUNS_H

#include "roguehold/service/runs/delves.h"

/* Each gets the run's owner. */
struct bot_hooks {
    void (*settled)(void *owner);   /* the run is no longer busy */
    void (*displaced)(void *owner); /* it has another owner now */
};

/* The owner may read all of this, and clears `news` once it has told them. */
struct bot_run {
    struct account account;
    char mode[RULES_ID_SIZE]; /* as it is stored */
    struct delve *delve;      /* NULL until it is loaded, and for good if it could not be */
    struct score score;       /* once the run is over */
    unsigned news;            /* enum delve_news */
    bool busy;                /* waiting for the database: ask nothing of it, and show nothing */

    void *owner; /* NULL once it has left, while it is still busy */
    const struct bot_hooks *hooks;
    struct bot_runs *runs;
    LIST_ENTRY(bot_run) in_all;
};

/* Set `delves`, and zero the rest. */
struct bot_runs {
    struct delves *delves;
    LIST_HEAD(, bot_run) all;
    int count;
};

/* NULL unless that run is in play. */
struct bot_run *bot_runs_find(const struct bot_runs *runs, int64_t account, const char *mode);

/* Resumes the run or begins one. Unless it is busy on return, `settled` is not called. */
struct bot_run *bot_runs_join(struct bot_runs *runs, int64_t account, const char *mode,
                              const struct bot_hooks *hooks, void *owner);

/* False if the action was refused. One that ends the run leaves it busy, until it is scored. */
bool bot_runs_act(struct bot_run *run, struct action action, struct events *events);

void bot_runs_leave(struct bot_run *run);

#endif
