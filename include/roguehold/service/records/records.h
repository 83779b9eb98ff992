/*
 * Finished runs: their verification, their replays and the reading of both.
 *
 * One worker replays runs, and another answers readers. Each has a connection to the database and
 * a low priority, so neither delays a login or a leaderboard, nor the first the second.
 */
#ifndef ROGUEHOLD_SERVICE_RECORDS_RECORDS_H
#define ROGUEHOLD_SERVICE_RECORDS_RECORDS_H

#include "roguehold/domain/record.h"
#include "roguehold/service/accounts/throttle.h"
#include "roguehold/service/store.h"

struct records;

/* Begins with the runs that the last server left unverified. */
struct records *records_open(struct event_base *base, struct store *store,
                             const struct config *config, struct fault *fault);

/* Says that a score has been committed. Without this it is found within a minute. */
void records_wake(struct records *records);

/* Leaves the runs that it has not begun on to the next start. */
void records_stop(struct records *records);
bool records_are_idle(const struct records *records);

/* It must be idle. */
void records_close(struct records *records);

/* For a job that only reads. Jobs take turns, so long work should come back for more. */
void records_read(struct records *records, struct job *job);

/* Viewers and downloads hold memory, so there are only so many of each. */
struct records_seat {
    bool is_download;
    struct origin origin;
    LIST_ENTRY(records_seat) in_records;
};

/* False if all are taken, or as many as its address may have. */
bool records_take_seat(struct records *records, struct records_seat *seat);
void records_leave_seat(struct records_seat *seat);

struct records_request;

/* `record` is NULL if the database could not be read. */
typedef void records_answer(void *context, const struct record *record);

/* The request is valid until it is answered or cancelled. */
struct records_request *records_ask(struct records *records, int64_t run, records_answer *answer,
                                    void *context);
void records_cancel(struct records_request *request);

#endif
