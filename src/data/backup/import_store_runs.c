/* Stores an import's finished runs and living heroes, all unranked. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "import_private.h"
#include "roguehold/data/stores/score_store.h"

/* What a run is known by on any server: a daily by its day, and another by its seed. */
struct run_key {
    char text[RULES_ID_SIZE + 48];
};

static struct run_key key_of(const char *mode, int64_t closes_at, uint64_t seed, int64_t ended_at)
{
    struct run_key key;
    if (closes_at != 0) {
        snprintf(key.text, sizeof key.text, "%s day %" PRId64, mode, closes_at);
    } else if (seed != 0) {
        snprintf(key.text, sizeof key.text, "%s seed %" PRIu64, mode, seed);
    } else {
        snprintf(key.text, sizeof key.text, "%s end %" PRId64, mode, ended_at);
    }
    return key;
}

static struct run_key key_of_hero(const struct import_hero *hero)
{
    return key_of(hero->mode, hero->state.closes_at, hero->state.run.seed, 0);
}

static bool is_known(const struct map *known, struct run_key key)
{
    return map_get(known, key.text, strlen(key.text)) != NULL;
}

static void make_known(struct map *known, struct run_key key)
{
    map_put(known, key.text, strlen(key.text), known);
}

void import_list_known(struct database *database, int64_t account, struct map *known)
{
    struct rows rows = database_query(
        database, "SELECT mode, closes_at, seed, ended_at FROM runs WHERE account_id = ?",
        SQL_VALUES(SQL_NUMBER(account)));
    while (rows_next(&rows)) {
        const char *mode = rows_text(&rows);
        int64_t closes_at = rows_number(&rows);
        uint64_t seed = (uint64_t)rows_number(&rows);
        make_known(known, key_of(mode, closes_at, seed, rows_number(&rows)));
    }
}

bool import_has_room(struct database *database, const struct import *import,
                     const struct account *account, const struct map *known, struct fault *fault)
{
    for (int i = 0; i < import->hero_count; i++) {
        const struct import_hero *hero = &import->heroes[i];
        if (!is_known(known, key_of_hero(hero)) &&
            database_number(
                database,
                "SELECT 1 FROM runs WHERE account_id = ? AND mode = ? AND ended_at IS NULL",
                SQL_VALUES(SQL_NUMBER(account->id), SQL_TEXT(hero->mode))) != 0) {
            return fault_set(fault,
                             "%s has a living hero in the mode %s, and so has the file; the player "
                             "can finish or /abandon theirs, or use --as NAME for a new account",
                             account->name.text, hero->mode);
        }
    }
    return true;
}

/* A run here with the same seed is the one that the file gives away. */
static void unrank_originals(struct database *database, uint64_t seed)
{
    database_run(database,
                 "UPDATE runs INDEXED BY one_living_hero_a_mode SET ranked = 0"
                 " WHERE ended_at IS NULL AND closes_at IS NULL AND seed = ?",
                 SQL_VALUES(SQL_NUMBER((int64_t)seed)));
}

static void store_hero(struct database *database, int64_t account, const struct import_hero *hero)
{
    run_store_put_content(database, hero->content);
    int64_t run = run_store_begin(database, account, &hero->state, hero->started_at);
    database_run(database, "UPDATE runs SET imported = 1, ranked = 0, unbroken = 0 WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(run)));
    unrank_originals(database, hero->state.run.seed);
}

/* It is never replayed, so this server's content serves to name its monsters. The xlogfile is not
 * told. */
static void store_run(struct database *database, const struct account *account,
                      const struct content *content, const struct import_run *run)
{
    struct score score = run->score;
    score.account = account->id;
    score.name = account->name;
    score.verdict = VERDICT_IMPORTED;
    score.run = database_number(
        database,
        "INSERT INTO runs (account_id, mode, seed, content_hash, rules_version, unbroken, ranked,"
        "                  imported, started_at, ended_at, closes_at)"
        " VALUES (?, ?, ?, ?, ?, 0, 0, 1, ?, ?,"
        "         nullif(?, 0)) RETURNING id",
        SQL_VALUES(SQL_NUMBER(account->id), SQL_TEXT(score.mode), SQL_NUMBER((int64_t)run->seed),
                   SQL_TEXT(content->hash), SQL_NUMBER(RULES_VERSION), SQL_NUMBER(run->started_at),
                   SQL_NUMBER(score.ended_at), SQL_NUMBER(score.closes_at)));
    score_store_add(database, &score, false);
    database_run(database,
                 "DELETE FROM endings WHERE serial = (SELECT max(serial) FROM endings)"
                 " AND run_id = ?",
                 SQL_VALUES(SQL_NUMBER(score.run)));
}

/* A day has one try, even within one file. */
static bool takes(struct map *known, struct run_key key, bool is_daily,
                  struct import_report *report)
{
    if (is_known(known, key)) {
        report->known_runs++;
        return false;
    }
    if (is_daily) {
        make_known(known, key);
    }
    return true;
}

void import_choose_runs(struct import *import, struct map *known, struct import_report *report)
{
    for (struct import_run *run = import->runs; run < import->runs + import->run_count; run++) {
        const struct score *score = &run->score;
        run->is_new =
            takes(known, key_of(score->mode, score->closes_at, run->seed, score->ended_at),
                  score->closes_at != 0, report);
        report->runs += run->is_new;
    }
}

int import_store_runs(struct database *database, const struct import *import,
                      const struct account *account, int first, int count)
{
    run_store_put_content(database, import->current);
    int end = int_min(first + count, import->run_count);
    for (int i = first; i < end; i++) {
        if (import->runs[i].is_new) {
            store_run(database, account, import->current, &import->runs[i]);
        }
    }
    return end < import->run_count ? end : 0;
}

void import_store_heroes(struct database *database, const struct import *import, struct map *known,
                         struct import_report *report)
{
    for (int i = 0; i < import->hero_count; i++) {
        const struct import_hero *hero = &import->heroes[i];
        if (takes(known, key_of_hero(hero), hero->state.closes_at != 0, report)) {
            store_hero(database, report->account.id, hero);
            report->heroes++;
        }
    }
}
