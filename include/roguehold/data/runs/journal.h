/*
 * The log of everyone's actions between snapshots: one row of the database for each commit.
 *
 * A row is records end to end. A record is a run's id and the action's number in that run, each
 * seven bits to a byte with the lowest first, and then the packed action.
 */
#ifndef ROGUEHOLD_DATA_RUNS_JOURNAL_H
#define ROGUEHOLD_DATA_RUNS_JOURNAL_H

#include "roguehold/base/buffer.h"
#include "roguehold/data/database.h"
#include "roguehold/domain/dungeon/action.h"

struct journal_record {
    int64_t run;
    int64_t sequence;
    struct action action;
};

void journal_encode(struct buffer *records, struct journal_record record);

/* Returns the bytes that the first record took; 0 if they are not a whole, sound record. */
size_t journal_decode(const uint8_t *bytes, size_t length, struct journal_record *record);

void journal_append(struct database *database, int64_t row, const struct buffer *records);

/* Drops the rows before this one. */
void journal_trim(struct database *database, int64_t first_needed);

/*
 * After a crash: moves each living run's actions into its own history, and empties the journal. No
 * run is parsed or replayed until its player returns. Returns how many runs had any.
 */
int journal_recover(struct database *database);

#endif
