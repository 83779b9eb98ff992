/* The map, and what is on it. */
#include "forms.h"

enum {
    UNKNOWN_CELL = '?'
};

static json_t *rows_of(const struct grid *grid)
{
    json_t *rows = json_array();
    for (int y = 0; y < grid->height; y++) {
        char row[GRID_WIDTH_MAX];
        for (int x = 0; x < grid->width; x++) {
            uint8_t cell = grid->cells[y][x];
            row[x] = (char)(cell & GRID_SEEN ? TILE_ALPHABET[cell & GRID_TILE_BITS] : UNKNOWN_CELL);
        }
        json_array_append_new(rows, json_stringn_nocheck(row, (size_t)grid->width));
    }
    return rows;
}

/* The cells that have a flag, as [x, y, width] for each stretch of a row. */
static json_t *spans_of(const struct grid *grid, int flag)
{
    json_t *spans = json_array();
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            int first = x;
            while (x < grid->width && (grid->cells[y][x] & flag) != 0) {
                x++;
            }
            if (x > first) {
                json_array_append_new(spans, json_pack("[iii]", first, y, x - first));
            }
        }
    }
    return spans;
}

static json_t *blow_of(const struct rules *rules, const struct fighter *attacker,
                       const struct fighter *target)
{
    struct range damage = combat_damage(rules, attacker);
    return json_pack("{si si si}", "chance", combat_hit_chance(rules, attacker, target), "least",
                     damage.lowest, "most", damage.highest);
}

static json_t *monster_of(struct percept percept, int index)
{
    const struct rules *rules = percept.rules;
    const struct seen_monster *seen = &percept.sight->monsters[index];
    const struct monster_type *type = &rules->monsters[seen->type];
    const struct fighter hero = hero_as_fighter(rules, &percept.sight->hero);
    return json_pack("{ss si si si si so si sb so so}", "id", type->id, "x", seen->at.x, "y",
                     seen->at.y, "health", seen->health, "max_health", seen->max_health, "state",
                     json_form_id(rules, IDS_MONSTER_STATE, (int)seen->state), "speed",
                     seen->fighter.speed, "boss", type->move_count > 0, "your_blow",
                     blow_of(rules, &hero, &seen->fighter), "its_blow",
                     blow_of(rules, &seen->fighter, &hero));
}

static json_t *item_of(struct percept percept, int index)
{
    const struct seen_item *seen = &percept.sight->items[index];
    json_t *object = json_form_item(percept, seen->item);
    json_form_place(object, seen->at);
    return object;
}

static json_t *feature_of(struct percept percept, int index)
{
    const struct seen_feature *seen = &percept.sight->features[index];
    return json_pack("{ss so si si sb}", "kind", feature_kind_names[seen->kind], "id",
                     json_form_id(percept.rules, ids_of_feature(seen->kind), seen->type), "x",
                     seen->at.x, "y", seen->at.y, "solid", feature_is_solid(seen->kind));
}

static json_t *adventurer_of(struct percept percept, int index)
{
    const struct seen_adventurer *seen = &percept.sight->adventurers[index];
    return json_pack("{so si si si si ss sb}", "id",
                     json_form_id(percept.rules, IDS_ADVENTURER, seen->type), "x", seen->at.x, "y",
                     seen->at.y, "health", seen->health, "max_health", seen->max_health, "state",
                     adventurer_state_names[seen->state], "friend",
                     percept.sight->reputation.bonds[seen->type] == BOND_FRIEND);
}

void json_form_floor(json_t *state, struct percept percept)
{
    const struct sight *sight = percept.sight;
    const struct {
        const char *name;
        int count;
        json_t *(*form)(struct percept percept, int index);
    } lists[] = {
        {"monsters", sight->monster_count, monster_of},
        {"items", sight->item_count, item_of},
        {"features", sight->feature_count, feature_of},
        {"adventurers", sight->adventurer_count, adventurer_of},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        json_t *array = json_array();
        for (int each = 0; each < lists[i].count; each++) {
            json_array_append_new(array, lists[i].form(percept, each));
        }
        json_object_set_new(state, lists[i].name, array);
    }
    json_object_set_new(state, "map",
                        json_pack("{so so so}", "rows", rows_of(&sight->grid), "lit",
                                  spans_of(&sight->grid, GRID_LIT), "marked",
                                  spans_of(&sight->grid, GRID_MARKED)));
}
