/* Leaderboards and players' pages at a million runs, read as the server's worker reads them. */
#include <stdio.h>
#include <sys/stat.h>

#include "annals.h"
#include "bench.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/text.h"
#include "roguehold/data/migrate.h"
#include "roguehold/data/stores/board_store.h"
#include "roguehold/data/stores/career_store.h"
#include "roguehold/data/stores/score_store.h"
#include "samples.h"
#include "support/scratch.h"

enum {
    TRIES = 500,
    TARGET_MS = 10,
};

struct trial {
    struct database *database;
    struct rng rng;
    struct score score; /* drawn anew for each try: it gives a mode, a player and an anchor */
    const struct lore *lore;
};

static struct score_query query_of(struct trial *trial, enum board_span span, bool only_bests)
{
    struct score_query query = {
        .choice = {.span = span, .only_bests = only_bests},
        .closes_at = ANNALS_TONIGHT,
        .viewer = trial->score.account,
        .turn = (enum score_turn)rng_below(&trial->rng, SCORES_BEFORE + 1),
        .anchor = score_standing(&trial->score),
        .count = SCORE_PAGE_MOST,
    };
    text_copy(query.choice.mode, sizeof query.choice.mode, trial->score.mode);
    return query;
}

/* Each returns whether it found what it should, so that no time is that of an empty answer. */
static bool read_page(struct trial *trial, struct score_query query)
{
    struct score_page page;
    struct fates fates;
    board_store_page(trial->database, &query, &page);
    board_store_fates(trial->database, &query, &fates);
    return page.total > 0 && fates.runs > 0;
}

static bool all_time(struct trial *trial)
{
    return read_page(trial, query_of(trial, SPAN_ALL_TIME, false));
}

static bool all_time_bests(struct trial *trial)
{
    return read_page(trial, query_of(trial, SPAN_ALL_TIME, true));
}

static bool month(struct trial *trial)
{
    return read_page(trial, query_of(trial, SPAN_MONTH, rng_chance(&trial->rng, 50)));
}

static bool today(struct trial *trial)
{
    return read_page(trial, query_of(trial, SPAN_TODAY, rng_chance(&trial->rng, 50)));
}

static bool own_runs(struct trial *trial)
{
    struct score_query query = query_of(trial, SPAN_ALL_TIME, false);
    query.only_own = true;
    return read_page(trial, query);
}

static bool rank(struct trial *trial)
{
    trial->score.season = 1;
    return board_store_rank(trial->database, &trial->score) > 1;
}

static bool career(struct trial *trial)
{
    struct career found;
    career_store_read(trial->database, trial->score.name.text, trial->lore,
                      (struct board_days){ANNALS_TONIGHT, ANNALS_TONIGHT}, &found);
    return found.mode_count > 0;
}

static bool busiest_career(struct trial *trial)
{
    trial->score.name = (struct name){"P1"};
    return career(trial);
}

static bool add_score(struct trial *trial)
{
    struct score score =
        annals_score(1 + database_number(trial->database, "SELECT max(run_id) FROM scores", NULL));
    score_store_add(trial->database, &score, true);
    return score.rank > 0;
}

static const struct task {
    const char *label;
    bool (*run)(struct trial *trial);
} reads[] = {
    {"all time", all_time},      {"all time, bests", all_time_bests},
    {"this month", month},       {"today", today},
    {"own runs", own_runs},      {"a run's rank", rank},
    {"a player's page", career}, {"the busiest's page", busiest_career},
};

/* Returns the slowest, in milliseconds. */
static double measure(struct trial *trial, const struct task *task)
{
    struct samples samples = {0};
    for (int i = 0; i < TRIES; i++) {
        trial->score = annals_score(rng_between(&trial->rng, 1, ANNALS_RUNS));
        struct fault fault = {"it found nothing"};
        int64_t began_us = clock_thread_us();
        database_begin(trial->database);
        bool is_found = task->run(trial);
        if (!database_end(trial->database, &fault) || !is_found) {
            bench_fail("%s: %s", task->label, fault.text);
        }
        samples_add(&samples, clock_thread_us() - began_us);
    }
    samples_print(&samples, task->label);
    double slowest = samples_percentile_ms(&samples, 100);
    samples_release(&samples);
    return slowest;
}

static struct database *prepare(const char *path)
{
    int64_t began_us = clock_thread_us();
    annals_write(path);
    int64_t written_us = clock_thread_us();
    struct fault fault;
    struct database *database = migrate_open(path, 0, &fault);
    struct stat file;
    if (database == NULL || stat(path, &file) != 0) {
        bench_fail("%s", database == NULL ? fault.text : path);
    }
    printf("  %.0f s to write the scores, %.0f s to migrate them onto boards; %.0f MB\n",
           (double)(written_us - began_us) / 1e6, (double)(clock_thread_us() - written_us) / 1e6,
           (double)file.st_size / 1e6);
    database_script(database, "PRAGMA foreign_keys = OFF");
    return database;
}

bool boards_run(const struct bench *bench)
{
    (void)bench;
    static const struct lore lore = {.title_count = 1};
    struct path directory = scratch_directory();
    struct path path = path_join(directory.text, "roguehold.db");
    struct trial trial = {prepare(path.text), rng_stream(1, 0), .lore = &lore};
    samples_print_heading("processor time, ms");
    measure(&trial, &(struct task){"storing a score", add_score});
    database_close(trial.database);

    struct fault fault;
    if ((trial.database = database_open(path.text, DATABASE_READ, 0, &fault)) == NULL) {
        bench_fail("%s", fault.text);
    }
    double slowest = 0;
    for (int i = 0; i < COUNT_OF(reads); i++) {
        double ms = measure(&trial, &reads[i]);
        slowest = ms > slowest ? ms : slowest;
    }
    database_close(trial.database);
    scratch_remove(directory.text);
    return bench_judge(slowest < TARGET_MS,
                       "every page and rank in under %d ms: the slowest took %.2f", TARGET_MS,
                       slowest);
}
