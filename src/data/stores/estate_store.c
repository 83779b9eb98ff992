#include "roguehold/data/stores/estate_store.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

static struct rows find_row(struct database *database, int64_t account)
{
    return database_query(database,
                          "SELECT wounds, materials, renown, slain, satchel, memories"
                          " FROM estates WHERE account_id = ?",
                          SQL_VALUES(SQL_NUMBER(account)));
}

static void read_satchel(struct estate *estate, const char *text)
{
    json_t *stacks = json_loads(text, 0, NULL);
    for (size_t i = 0; i < json_array_size(stacks); i++) {
        int slot = 0;
        int count = 0;
        const char *good = NULL;
        if (json_unpack(json_array_get(stacks, i), "{si ss si}", "slot", &slot, "good", &good,
                        "count", &count) == 0 &&
            slot >= 0 && slot < SATCHEL_SLOTS) {
            text_copy(estate->satchel[slot].good, LORE_ID_BYTES, good);
            estate->satchel[slot].count = int_clamp(count, 0, LORE_STACK_MOST);
        }
    }
    json_decref(stacks);
}

static void read_memories(struct estate *estate, const char *text)
{
    json_t *memories = json_loads(text, 0, NULL);
    for (size_t i = 0; i < json_array_size(memories); i++) {
        const char *memory = json_string_value(json_array_get(memories, i));
        if (memory != NULL) {
            estate_remember(estate, memory);
        }
    }
    json_decref(memories);
}

static int read_tally(struct rows *rows)
{
    return int_clamp(rows_int(rows), 0, ESTATE_TALLY_MOST);
}

struct estate estate_store_get(struct database *database, int64_t account, const struct lore *lore,
                               int max_health)
{
    struct estate estate = estate_new(lore, max_health);
    struct rows rows = find_row(database, account);
    while (rows_next(&rows)) {
        estate.health = int_max(1, max_health - read_tally(&rows));
        estate.materials = read_tally(&rows);
        estate.renown = read_tally(&rows);
        estate.slain = read_tally(&rows);
        read_satchel(&estate, rows_text(&rows));
        read_memories(&estate, rows_text(&rows));
    }
    rows = database_query(database,
                          "SELECT floor, count FROM boards CROSS JOIN fates USING (board)"
                          " WHERE span = 3 AND period = ? AND mode NOT GLOB 'bot:*'",
                          SQL_VALUES(SQL_NUMBER(account)));
    while (rows_next(&rows)) {
        int floor = rows_int(&rows);
        estate_note_runs(lore, &estate, floor, rows_number(&rows));
    }
    return estate;
}

/* Consumes the value. free() the text. */
static char *print(json_t *value)
{
    char *text = memory_require(json_dumps(value, JSON_COMPACT));
    json_decref(value);
    return text;
}

static char *print_satchel(const struct estate *estate)
{
    json_t *stacks = json_array();
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        const struct stack *stack = &estate->satchel[slot];
        if (stack->count > 0) {
            json_array_append_new(stacks, json_pack("{si ss si}", "slot", slot, "good", stack->good,
                                                    "count", stack->count));
        }
    }
    return print(stacks);
}

static char *print_memories(const struct estate *estate)
{
    json_t *memories = json_array();
    for (int i = 0; i < ESTATE_MEMORIES && estate->memories[i][0] != '\0'; i++) {
        json_array_append_new(memories, json_string(estate->memories[i]));
    }
    return print(memories);
}

void estate_store_put(struct database *database, int64_t account, const struct estate *estate)
{
    char *satchel = print_satchel(estate);
    char *memories = print_memories(estate);
    database_run(database, "INSERT OR REPLACE INTO estates VALUES (?, ?, ?, ?, ?, ?, ?)",
                 SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(estate->max_health - estate->health),
                            SQL_NUMBER(estate->materials), SQL_NUMBER(estate->renown),
                            SQL_NUMBER(estate->slain), SQL_TEXT(satchel), SQL_TEXT(memories)));
    free(satchel);
    free(memories);
}

json_t *estate_store_export(struct database *database, int64_t account)
{
    static const char *const numbers[] = {"wounds", "materials", "renown", "slain"};
    json_t *estate = json_null();
    struct rows rows = find_row(database, account);
    while (rows_next(&rows)) {
        estate = json_object();
        for (int i = 0; i < COUNT_OF(numbers); i++) {
            json_object_set_new(estate, numbers[i], json_integer(rows_number(&rows)));
        }
        json_object_set_new(estate, "satchel", json_loads(rows_text(&rows), 0, NULL));
        json_object_set_new(estate, "memories", json_loads(rows_text(&rows), 0, NULL));
    }
    return estate;
}
