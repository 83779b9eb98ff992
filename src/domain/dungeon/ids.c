#include "roguehold/domain/dungeon/ids.h"

#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/base/util.h"

/* Where a table is in `struct rules`. Each of its rows begins with its id. */
struct shelf {
    size_t rows, row_size, count;
    int most;
    size_t look; /* within a row; 0 if it has none */
};

#define SHELF(rows, count, most)                                                                   \
    offsetof(struct rules, rows), sizeof(((struct rules *)NULL)->rows[0]),                         \
        offsetof(struct rules, count), most

static const struct shelf shelves[IDS_MOVE] = {
    [IDS_MODE] = {SHELF(modes, mode_count, RULES_MODES_MAX), 0},
    [IDS_MONSTER] = {SHELF(monsters, monster_count, RULES_MONSTERS_MAX),
                     offsetof(struct monster_type, look)},
    [IDS_ITEM] = {SHELF(items, item_count, RULES_ITEMS_MAX), offsetof(struct item_type, look)},
    [IDS_BLESSING] = {SHELF(deep.blessings, deep.blessing_count, DEEP_TYPES_MAX), 0},
    [IDS_HINT] = {SHELF(deep.hints, deep.hint_count, DEEP_TYPES_MAX), 0},
    [IDS_PROP] = {SHELF(deep.props, deep.prop_count, DEEP_TYPES_MAX),
                  offsetof(struct prop_type, look)},
    [IDS_TRAP] = {SHELF(deep.traps, deep.trap_count, DEEP_TYPES_MAX),
                  offsetof(struct trap_type, look)},
    [IDS_ADVENTURER] = {SHELF(deep.adventurers, deep.adventurer_count, DEEP_TYPES_MAX),
                        offsetof(struct adventurer_type, look)},
    [IDS_CITY] = {SHELF(deep.cities, deep.city_count, DEEP_CITIES_MAX), 0},
    [IDS_CHALK] = {SHELF(deep.chalks, deep.chalk_count, DEEP_TYPES_MAX), 0},
};

static const char *const monster_states[] = {"wandering", "chasing", "resting"};
static const char *const bonds[BOND_COUNT] = {"stranger", "friend", "dead"};

static const struct {
    const char *const *names;
    int count;
} enumerations[IDS_EVENT] = {
    [IDS_OUTCOME] = {outcome_names, OUTCOME_COUNT},
    [IDS_SYSTEM] = {system_names, SYSTEM_COUNT},
    [IDS_ITEM_KIND] = {item_kind_names, ITEM_KIND_COUNT},
    [IDS_FEATURE_KIND] = {feature_kind_names, FEATURE_KIND_COUNT},
    [IDS_LOCK] = {lock_names, LOCK_COUNT},
    [IDS_HALL_EVENT] = {hall_event_names, HALL_EVENT_COUNT},
    [IDS_HINDRANCE] = {hindrance_names, HINDRANCE_COUNT},
    [IDS_MONSTER_STATE] = {monster_states, COUNT_OF(monster_states)},
    [IDS_ADVENTURER_STATE] = {adventurer_state_names, ADVENTURER_STATE_COUNT},
    [IDS_BOND] = {bonds, BOND_COUNT},
};

static bool is_shelved(enum ids table)
{
    return table != IDS_NONE && table < IDS_MOVE;
}

static int count_of(const struct rules *rules, enum ids table)
{
    if (is_shelved(table)) {
        return *(const int *)(const void *)((const char *)rules + shelves[table].count);
    }
    if (table == IDS_MOVE) {
        return ids_move(rules->monster_count, 0);
    }
    return table == IDS_EVENT ? EVENT_KIND_COUNT : enumerations[table].count;
}

static size_t row_offset(enum ids table, int index)
{
    return shelves[table].rows + (size_t)index * shelves[table].row_size;
}

const char *ids_name(const struct rules *rules, enum ids table, int index)
{
    if (index < 0 || index >= count_of(rules, table)) {
        return NULL;
    }
    if (is_shelved(table)) {
        return (const char *)rules + row_offset(table, index);
    }
    if (table == IDS_MOVE) {
        const struct monster_type *boss = &rules->monsters[index / BOSS_MOVES_MAX];
        int move = index % BOSS_MOVES_MAX;
        return move < boss->move_count ? boss->moves[move].id : NULL;
    }
    return table == IDS_EVENT ? event_forms[index].name : enumerations[table].names[index];
}

int ids_find(const struct rules *rules, enum ids table, const char *name)
{
    for (int i = 0, count = count_of(rules, table); i < count; i++) {
        const char *known = ids_name(rules, table, i);
        bool is_gap = table == IDS_MOVE && known == NULL;
        if (!is_gap && strcmp(known, name) == 0) {
            return i;
        }
    }
    return RULES_NONE;
}

enum ids ids_of_feature(enum feature_kind kind)
{
    static const enum ids tables[FEATURE_KIND_COUNT] = {
        [FEATURE_HINT] = IDS_HINT,     [FEATURE_TRAP] = IDS_TRAP,
        [FEATURE_CHEST] = IDS_LOCK,    [FEATURE_PROP] = IDS_PROP,
        [FEATURE_RESOURCE] = IDS_ITEM, [FEATURE_WOUNDED] = IDS_ADVENTURER,
        [FEATURE_CHALK] = IDS_CHALK,
    };
    return tables[kind];
}

int ids_add_stand_in(struct rules *rules, enum ids table, const char *name)
{
    int index = count_of(rules, table);
    if (!is_shelved(table) || index == shelves[table].most) {
        return RULES_NONE;
    }
    char *row = (char *)rules + row_offset(table, index);
    memset(row, 0, shelves[table].row_size);
    text_copy(row, RULES_ID_SIZE, name);
    if (shelves[table].look != 0) {
        const struct look unknown = {'?', "grey"};
        memcpy(row + shelves[table].look, &unknown, sizeof unknown);
    }
    ++*(int *)(void *)((char *)rules + shelves[table].count);
    return index;
}
