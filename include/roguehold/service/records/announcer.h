/*
 * Gathers the news, and brings out an edition at most once in news.pause_seconds.
 *
 * Nothing is announced until it is on the disk, nor anything of a run that is not ranked. Of a
 * daily only a win is, since what killed a hero, and which boss waits where, would spoil it.
 */
#ifndef ROGUEHOLD_SERVICE_RECORDS_ANNOUNCER_H
#define ROGUEHOLD_SERVICE_RECORDS_ANNOUNCER_H

#include "roguehold/base/timer.h"
#include "roguehold/domain/gazette.h"
#include "roguehold/domain/score.h"
#include "roguehold/service/runs/recorder.h"

struct announcer {
    const struct config *config;
    struct store *store;
    struct timer pause;
    struct gazette next;
    bool has_news;

    /* Readers may look at these, and are told when they change. */
    struct gazette latest;
    uint64_t editions;
    void (*published)(void *context); /* may be NULL */
    void *context;
};

void announcer_start(struct announcer *announcer, struct event_base *base, struct store *store,
                     const struct config *config);
void announcer_release(struct announcer *announcer);

/* For a score that has been committed. */
void announcer_note_score(struct announcer *announcer, const struct score *score);

/* For the events of an action that has just been recorded. */
void announcer_note_events(struct announcer *announcer, int64_t account, const struct name *name,
                           const struct run_state *state, const struct events *events);

#endif
