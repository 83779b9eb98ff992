/*
 * Reads finished runs for those who ask. Every path to a seed or a recording begins with
 * record_store_read(), so this is the one place that keeps a daily's secrets until its day is over.
 */
#ifndef ROGUEHOLD_DATA_REPLAYS_RECORD_STORE_H
#define ROGUEHOLD_DATA_REPLAYS_RECORD_STORE_H

#include "roguehold/data/content/content.h"
#include "roguehold/data/database.h"
#include "roguehold/data/replays/recording.h"
#include "roguehold/domain/record.h"

void record_store_read(struct database *database, int64_t run, int64_t now, struct record *record);

/* The account's run that ended last, in any mode; 0 if there is none. */
int64_t record_store_latest(struct database *database, int64_t account);

/* The rules to draw it with: its own, or `current` if this program cannot read those. */
void record_store_rules(struct database *database, const struct record *record,
                        const struct content *current, struct rules *rules);

/* The chapter that has this frame. Both give NULL if there is none, and log one that is damaged. */
struct recording *record_store_chapter(struct database *database, const struct record *record,
                                       int frame, int *first_frame);
struct recording *record_store_epilogue(struct database *database, const struct record *record);

/* Visits up to `most` that ended after the one with this serial. Returns how many. */
typedef void ending_visit(void *context, const struct ending_entry *entry);
int record_store_each(struct database *database, int64_t after, int most, int64_t now,
                      ending_visit *visit, void *context);

#endif
