#include "roguehold/data/export.h"

#include <inttypes.h>
#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/account_store.h"
#include "roguehold/data/estate_store.h"
#include "roguehold/data/key_store.h"
#include "roguehold/data/land_store.h"
#include "roguehold/data/preferences_json.h"
#include "roguehold/data/run_json.h"
#include "roguehold/data/run_restore.h"
#include "roguehold/data/score_store.h"

static json_t *statistics_json(const struct statistics *totals)
{
    return json_pack("{si si si si si si si si si si}", "treasure", totals->treasure, "depth",
                     totals->floor_reached, "monsters_slain", totals->monsters_slain, "food_eaten",
                     totals->food_eaten, "elixirs_drunk", totals->elixirs_drunk, "scrolls_read",
                     totals->scrolls_read, "blows_dealt", totals->blows_dealt, "blows_taken",
                     totals->blows_taken, "cells_walked", totals->cells_walked, "turns",
                     totals->turns);
}

struct finished_runs {
    struct database *database;
    json_t *list;
};

/* As text, since 64 bits outgrow a JSON number. A daily's is null until its day has ended. */
static json_t *seed_json(struct database *database, int64_t run)
{
    struct rows rows = database_query(
        database, "SELECT seed FROM runs WHERE id = ? AND coalesce(closes_at, 0) <= ?",
        SQL_VALUES(SQL_NUMBER(run), SQL_NUMBER(clock_unix())));
    return rows_next(&rows) ? json_sprintf("%" PRIu64, (uint64_t)rows_number(&rows)) : json_null();
}

static void add_finished_run(void *context, const struct score *score)
{
    struct finished_runs *runs = context;
    json_t *run = json_pack("{sI ss ss ss? sb sI so}", "run", (json_int_t)score->run, "mode",
                            score->mode, "outcome", score_fate(score), "killer",
                            score->killer[0] != '\0' ? score->killer : NULL, "ranked",
                            score->rank != 0, "ended_at", (json_int_t)score->ended_at, "seed",
                            seed_json(runs->database, score->run));
    json_object_update_new(run, statistics_json(&score->statistics));
    json_array_append_new(runs->list, run);
}

static json_t *hero_json(const struct restored *restored, const char *mode, bool ranked,
                         bool with_state)
{
    const struct run_state *state = &restored->state;
    json_t *hero =
        json_pack("{sI ss sb}", "run", (json_int_t)state->id, "mode", mode, "ranked", ranked);
    if (restored->outcome == RESTORE_UNREADABLE) {
        json_object_set_new(hero, "unreadable", json_true());
        return hero;
    }
    json_object_update_new(
        hero, json_pack("{si si}", "floor", state->run.depth, "health", state->run.hero.health));
    json_object_update_new(hero, statistics_json(&state->run.statistics));
    if (with_state && !ranked) {
        json_object_set_new(hero, "rules_version", json_integer(RULES_VERSION));
        json_object_set_new(hero, "state", run_json_encode(&state->content->rules, &state->run));
        json_object_set_new(hero, "content", json_loads(state->content->text, 0, NULL));
    }
    return hero;
}

static json_t *heroes_json(struct database *database, int64_t account,
                           const struct content *current, bool with_state)
{
    json_t *heroes = json_array();
    struct restored *restored = memory_new(sizeof *restored);
    struct rows rows = database_query(
        database,
        "SELECT mode, ranked FROM runs WHERE account_id = ? AND ended_at IS NULL ORDER BY mode",
        SQL_VALUES(SQL_NUMBER(account)));
    while (rows_next(&rows)) {
        const char *mode = rows_text(&rows);
        bool ranked = rows_int(&rows) != 0;
        run_restore(database, account, mode, current, restored);
        if (restored->outcome != RESTORE_NO_RUN) {
            json_array_append_new(heroes, hero_json(restored, mode, ranked, with_state));
        }
        content_free(restored->own_content);
    }
    free(restored);
    return heroes;
}

char *export_print(struct database *database, int64_t account, const struct content *current,
                   bool with_heroes)
{
    struct account owner = account_store_by_id(database, account);
    struct character character = account_store_character(database, account);
    struct finished_runs runs = {database, json_array()};
    score_store_each(database, account, add_finished_run, &runs);
    json_t *document =
        json_pack("{ss si ss sb s{ss ss ss si si si} so so}", "format", "roguehold-export",
                  "version", EXPORT_VERSION, "name", owner.name.text, "guest",
                  owner.password_hash[0] == '\0', "character", "language", character.language,
                  "colour", character.colour, "city", character.city, "x", character.stance.at.x,
                  "y", character.stance.at.y, "facing", (int)character.stance.facing, "heroes",
                  heroes_json(database, account, current, with_heroes), "runs", runs.list);
    json_object_set_new(document, "estate", estate_store_export(database, account));
    json_object_set_new(document, "works", land_store_export_works(database, account));
    json_object_set_new(document, "open_cities", land_store_export_open_cities(database, account));
    json_object_set_new(document, "preferences",
                        preferences_json_encode(&character.preferences, true));
    char *keys = key_store_keymap(database, account);
    json_object_set_new(document, "keys", json_string(keys != NULL ? keys : ""));
    free(keys);
    char *text = json_dumps(document, JSON_INDENT(1));
    json_decref(document);
    return text;
}

void export_unrank(struct database *database, int64_t account)
{
    database_run(database,
                 "UPDATE runs SET ranked = 0"
                 " WHERE account_id = ? AND ended_at IS NULL AND closes_at IS NULL",
                 SQL_VALUES(SQL_NUMBER(account)));
}
