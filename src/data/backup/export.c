#include "roguehold/data/backup/export.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/json/preferences_json.h"
#include "roguehold/data/runs/run_json.h"
#include "roguehold/data/runs/run_restore.h"
#include "roguehold/data/stores/account_store.h"
#include "roguehold/data/stores/estate_store.h"
#include "roguehold/data/stores/key_store.h"
#include "roguehold/data/stores/land_store.h"
#include "roguehold/data/stores/score_store.h"

struct exporter {
    struct database *database;
    struct account owner;
    enum export_scope scope;
    json_t *runs;
};

const char *export_statistic_key(int index)
{
    return strcmp(statistic_names[index], "floor_reached") == 0 ? "depth" : statistic_names[index];
}

static void add_statistics(json_t *object, const struct statistics *totals)
{
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        json_object_set_new(object, export_statistic_key(i),
                            json_integer(statistics_get(totals, i)));
    }
}

static void add_times(json_t *object, int64_t started_at, int64_t closes_at)
{
    json_object_set_new(object, "started_at", json_integer(started_at));
    if (closes_at != 0) {
        json_object_set_new(object, "closes_at", json_integer(closes_at));
    }
}

/* A seed is text, since 64 bits outgrow a JSON number. 0 is one that an import did not bring. */
static void add_finished_run(void *context, const struct score *score)
{
    struct exporter *self = context;
    struct rows rows =
        database_query(self->database, "SELECT seed, closes_at, started_at FROM runs WHERE id = ?",
                       SQL_VALUES(SQL_NUMBER(score->run)));
    if (!rows_next(&rows)) {
        return;
    }
    uint64_t seed = (uint64_t)rows_number(&rows);
    bool is_sealed = rows_number(&rows) > clock_unix() && self->scope != EXPORT_COMPLETE;
    json_t *run = json_pack("{sI ss ss ss? sb sI so}", "run", (json_int_t)score->run, "mode",
                            score->mode, "outcome", score_fate(score), "killer",
                            score->killer[0] != '\0' ? score->killer : NULL, "ranked",
                            score->rank != 0, "ended_at", (json_int_t)score->ended_at, "seed",
                            is_sealed || seed == 0 ? json_null() : json_sprintf("%" PRIu64, seed));
    add_times(run, rows_number(&rows), score->closes_at);
    add_statistics(run, &score->statistics);
    json_array_append_new(self->runs, run);
}

static void describe_hero(json_t *hero, const struct restored *restored, bool with_state)
{
    const struct run_state *state = &restored->state;
    if (restored->outcome == RESTORE_UNREADABLE) {
        json_object_set_new(hero, "unreadable", json_true());
        return;
    }
    json_object_update_new(
        hero, json_pack("{si si}", "floor", state->run.depth, "health", state->run.hero.health));
    add_statistics(hero, &state->run.statistics);
    if (with_state) {
        json_object_set_new(hero, "rules_version", json_integer(RULES_VERSION));
        json_object_set_new(hero, "state", run_json_encode(&state->content->rules, &state->run));
        json_object_set_new(hero, "content", json_loads(state->content->text, 0, NULL));
    }
}

static json_t *heroes_json(const struct exporter *self, const struct content *current)
{
    json_t *heroes = json_array();
    struct restored *restored = memory_new(sizeof *restored);
    struct rows rows = database_query(self->database,
                                      "SELECT mode, ranked, started_at FROM runs"
                                      " WHERE account_id = ? AND ended_at IS NULL ORDER BY mode",
                                      SQL_VALUES(SQL_NUMBER(self->owner.id)));
    while (rows_next(&rows)) {
        const char *mode = rows_text(&rows);
        bool ranked = rows_int(&rows) != 0;
        run_restore(self->database, self->owner.id, mode, current, restored);
        const struct run_state *state = &restored->state;
        json_t *hero =
            json_pack("{sI ss sb}", "run", (json_int_t)state->id, "mode", mode, "ranked", ranked);
        if (restored->outcome != RESTORE_NO_RUN) {
            add_times(hero, rows_number(&rows), state->closes_at);
            describe_hero(hero, restored,
                          self->scope == EXPORT_COMPLETE ||
                              (self->scope == EXPORT_HEROES && !ranked && state->closes_at == 0));
            json_array_append(heroes, hero);
        }
        json_decref(hero);
        content_free(restored->own_content);
    }
    free(restored);
    return heroes;
}

static json_t *character_json(const struct character *character)
{
    return json_pack("{ss ss ss si si si ss sb}", "language", character->language, "colour",
                     character->colour, "city", character->city, "x", character->stance.at.x, "y",
                     character->stance.at.y, "facing", (int)character->stance.facing, "mode",
                     character->mode, "delving", character->delving);
}

static json_t *login_json(const struct exporter *self)
{
    json_t *list = json_array();
    struct linked_keys keys = key_store_list(self->database, self->owner.id);
    for (const struct linked_key *key = keys.list; keys.count-- > 0; key++) {
        json_array_append_new(list,
                              json_pack("{ss ss sI}", "fingerprint", key->fingerprint, "label",
                                        key->comment, "added_at", (json_int_t)key->added_at));
    }
    free(keys.list);
    return json_pack("{ss ss so}", "password_hash", self->owner.password_hash, "resume_hash",
                     self->owner.resume_hash.text, "ssh_keys", list);
}

char *export_print(struct database *database, int64_t account, const struct content *current,
                   enum export_scope scope)
{
    struct exporter self = {database, account_store_by_id(database, account), scope, json_array()};
    struct character character = account_store_character(database, account);
    score_store_each(database, account, add_finished_run, &self);
    int64_t created_at = database_number(database, "SELECT created_at FROM accounts WHERE id = ?",
                                         SQL_VALUES(SQL_NUMBER(account)));
    json_t *document =
        json_pack("{ss si ss sb sI so so so}", "format", EXPORT_FORMAT, "version", EXPORT_VERSION,
                  "name", self.owner.name.text, "guest", self.owner.password_hash[0] == '\0',
                  "created_at", (json_int_t)created_at, "character", character_json(&character),
                  "heroes", heroes_json(&self, current), "runs", self.runs);
    json_object_set_new(document, "estate", estate_store_export(database, account));
    json_object_set_new(document, "works", land_store_export_works(database, account));
    json_object_set_new(document, "open_cities", land_store_export_open_cities(database, account));
    json_object_set_new(document, "preferences",
                        preferences_json_encode(&character.preferences, true));
    char *keys = key_store_keymap(database, account);
    json_object_set_new(document, "keys", json_string(keys != NULL ? keys : ""));
    free(keys);
    if (scope == EXPORT_COMPLETE) {
        json_object_set_new(document, "login", login_json(&self));
    }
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
