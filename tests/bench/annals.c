#include "annals.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/text.h"
#include "support/scratch.h"

enum {
    OLD_SCHEMA = 13,
    DAYS = 730,
    LAST_DAY_RUNS = 50000,
};

const char *const annals_modes[ANNALS_MODES] = {"campaign", "classic", "endless", "daily",
                                                "bot:campaign"};

/* A tenth are one player's, and the rest fall off as the square of a player's number rises. */
static int draw_player(struct rng *rng)
{
    int first = rng_below(rng, ANNALS_PLAYERS);
    int second = rng_below(rng, ANNALS_PLAYERS);
    return rng_chance(rng, 10) ? 1 : 1 + (int)((int64_t)first * second / ANNALS_PLAYERS);
}

/* Two in five are given up at once, and tie on everything but their numbers. */
static void draw_ending(struct rng *rng, struct score *score)
{
    struct statistics *totals = &score->statistics;
    score->outcome = rng_chance(rng, 40) ? OUTCOME_ABANDONED : OUTCOME_DIED;
    totals->floor_reached = 1;
    if (score->outcome == OUTCOME_ABANDONED) {
        return;
    }
    while (totals->floor_reached < 21 && rng_chance(rng, 80)) {
        totals->floor_reached++;
    }
    totals->treasure = rng_below(rng, 30 * totals->floor_reached * totals->floor_reached);
    totals->turns = rng_below(rng, 400 * totals->floor_reached);
    if (totals->floor_reached == 21) {
        score->outcome = OUTCOME_WON;
    } else {
        snprintf(score->killer, sizeof score->killer, "monster%d", rng_below(rng, 16));
    }
}

struct score annals_score(int64_t run)
{
    struct rng rng = rng_stream((uint64_t)run, 0);
    struct score score = {.run = run, .account = draw_player(&rng), .verdict = VERDICT_VERIFIED};
    snprintf(score.name.text, sizeof score.name.text, "P%d", (int)score.account);
    text_copy(score.mode, sizeof score.mode,
              annals_modes[rng_chance(&rng, 75) ? 0 : rng_below(&rng, ANNALS_MODES)]);
    draw_ending(&rng, &score);
    int64_t earlier = ANNALS_RUNS - LAST_DAY_RUNS;
    int64_t days_ago = run > earlier ? 0 : 1 + (earlier - run) * DAYS / earlier;
    int64_t midnight = ANNALS_TONIGHT - days_ago * CLOCK_DAY_SECONDS;
    score.ended_at = midnight - 1 - rng_below(&rng, CLOCK_DAY_SECONDS);
    score.closes_at = strcmp(score.mode, "daily") == 0 ? midnight : 0;
    return score;
}

static void write_old_schema(struct database *database)
{
    glob_t files;
    if (glob("db/*.sql", 0, NULL, &files) != 0 || files.gl_pathc < OLD_SCHEMA) {
        bench_fail("run it from the top of the repository");
    }
    struct buffer script = {0};
    for (int i = 0; i < OLD_SCHEMA; i++) {
        scratch_read_file(files.gl_pathv[i], &script);
    }
    /* The migration drops these unread, so empty ones will do. */
    buffer_add_format(&script,
                      "DROP INDEX leaderboards; DROP INDEX scores_by_account;"
                      "CREATE INDEX leaderboards ON scores (mode) WHERE 0;"
                      "CREATE INDEX scores_by_account ON scores (mode) WHERE 0;"
                      "DROP TRIGGER count_score;"
                      "CREATE TRIGGER count_score AFTER DELETE ON scores BEGIN SELECT 0; END;");
    buffer_add_format(&script,
                      "PRAGMA application_id = 0x52676864; PRAGMA user_version = %d;"
                      "DROP TRIGGER queue_score;"
                      "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT %d)"
                      " INSERT INTO accounts (id, name, name_key, created_at, seen_at)"
                      " SELECT id, 'P' || id, 'p' || id, 0, 0 FROM n",
                      OLD_SCHEMA, ANNALS_PLAYERS);
    database_script(database, buffer_string(&script));
    buffer_release(&script);
    globfree(&files);
}

static void write_score(struct database *database, const struct score *score)
{
    database_run(database,
                 "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, 1, ?5, ?6, ?7, ?8, ?9, ?10 / 20,"
                 " ?10 / 300, ?10 / 900, ?10 / 800, ?10 / 7, ?10 / 12, ?10 * 4 / 5, ?10, ?11,"
                 " nullif(?12, 0), 1)",
                 SQL_VALUES(SQL_NUMBER(score->run), SQL_NUMBER(score->account),
                            SQL_TEXT(score->name.text), SQL_TEXT(score->mode),
                            SQL_TEXT(score_standing(score).text), SQL_NUMBER(score->outcome),
                            SQL_TEXT(score->killer), SQL_NUMBER(score->statistics.treasure),
                            SQL_NUMBER(score->statistics.floor_reached),
                            SQL_NUMBER(score->statistics.turns), SQL_NUMBER(score->ended_at),
                            SQL_NUMBER(score->closes_at)));
}

void annals_write(const char *path)
{
    struct fault fault;
    struct database *database = database_open(path, DATABASE_WRITE, 0, &fault);
    if (database == NULL) {
        bench_fail("%s", fault.text);
    }
    /* No board reads `runs`, so the scores do without theirs. */
    database_script(database, "PRAGMA foreign_keys = OFF; PRAGMA journal_mode = OFF;"
                              "PRAGMA synchronous = OFF; PRAGMA cache_size = -400000");
    database_begin(database);
    write_old_schema(database);
    for (int run = 1; run <= ANNALS_RUNS; run++) {
        struct score score = annals_score(run);
        write_score(database, &score);
    }
    if (!database_end(database, &fault)) {
        bench_fail("%s", fault.text);
    }
    database_close(database);
}
