/* A finished run, verified and recorded: made by reading alone, and then stored in one piece. */
#ifndef ROGUEHOLD_DATA_REPLAYS_VERIFICATION_H
#define ROGUEHOLD_DATA_REPLAYS_VERIFICATION_H

#include "roguehold/data/runs/run_audit.h"
#include "roguehold/domain/record.h"

enum {
    EPILOGUE_EVENTS = 12
};

struct chapter {
    int first_frame;
    struct buffer bytes;
};

/* The recording counts only if the verdict is VERDICT_VERIFIED. */
struct verification {
    struct record record; /* its score has the new verdict */
    struct fault cause;
    struct chapter *chapters;
    int chapter_count;
    struct buffer epilogue;
};

/* How long replays are kept, and how many. */
struct retention {
    int64_t ended_since;
    int64_t most_bytes;
};

struct verification *verification_make(struct database *database, struct auditor *auditor,
                                       int64_t run, struct retention retention);

/* Marks the score, replaces any earlier recording, and takes the run off the queue. */
void verification_store(struct database *database, const struct verification *verification);

void verification_free(struct verification *verification);

/* The latest run before `before` that waits for its verification; 0 if there is none. */
int64_t verification_next(struct database *database, int64_t before);

/* The oldest replay, if it is one too many; else 0. */
int64_t verification_overdue(struct database *database, struct retention retention);

/* Deletes the replay alone: the verdict and what a summary needs stay. */
void verification_discard(struct database *database, int64_t run);

/* Marks the score. One that was verified stays so when the rules move on. */
void verification_mark(struct database *database, int64_t run, enum verdict verdict);

/* The runs that wait to be verified and recorded. */
int64_t verification_count_waiting(struct database *database);

#endif
