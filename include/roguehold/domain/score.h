/* Finished runs, and their order on a leaderboard. */
#ifndef ROGUEHOLD_DOMAIN_SCORE_H
#define ROGUEHOLD_DOMAIN_SCORE_H

#include "roguehold/domain/dungeon/rules.h"
#include "roguehold/domain/dungeon/statistics.h"
#include "roguehold/domain/name.h"

enum {
    SCORE_PAGE_MOST = 50,
    STANDING_FIELD_DIGITS = 8,
};

/* What replaying a run from its seed showed. The numbers are stored in the database. */
enum verdict {
    VERDICT_PENDING,
    VERDICT_VERIFIED,
    VERDICT_RULES_CHANGED, /* it began under rules that this engine does not play */
    VERDICT_INTERRUPTED,   /* it went on from a snapshot, past actions that would not replay */
    VERDICT_MISMATCH,
    VERDICT_IMPORTED, /* it began on another server, and is taken on trust */
};

enum {
    VERDICT_COUNT = VERDICT_IMPORTED + 1
};

/* "pending", "verified", "rules_changed", "interrupted", "mismatch" and "imported". */
extern const char *const verdict_names[VERDICT_COUNT];

/* Content is named by id, because a score outlives the rules that it was made under. */
struct score {
    int64_t run;
    int64_t account; /* 0 once the account is gone */
    struct name name;
    char mode[RULES_ID_SIZE];
    enum outcome outcome;
    char killer[RULES_ID_SIZE]; /* empty unless the hero died */
    struct statistics statistics;
    int64_t ended_at;
    int64_t closes_at; /* when a daily's day ends; 0 for any other run */
    int64_t rank;      /* from 1; 0 for a run that is not ranked */
    enum verdict verdict;
    int season;
};

/* Whether the end of its day ended the run. The rules know that only as abandoning. */
bool score_ran_out(const struct score *score);

/* The id of how it ended: one of outcome_names, or "day_over". */
const char *score_fate(const struct score *score);

/*
 * A score's place, as text that sorts best first: by treasure, then victory, then depth, then fewer
 * turns, then the earlier run. One key lets the database page and count with one plain index.
 */
struct standing {
    char text[6 * STANDING_FIELD_DIGITS + 1];
};

struct standing score_standing(const struct score *score);

struct score_page {
    struct score rows[SCORE_PAGE_MOST];
    int count;
    int seasons;      /* how many there have been, with the present one */
    int64_t total;    /* of all pages */
    int64_t skipped;  /* rows on the pages before this one */
    struct score own; /* the viewer's best; its `run` is 0 if there is none */
};

#endif
