#include "roguehold/domain/dungeon/rules.h"

#include <strings.h>

#include "roguehold/base/util.h"

const char *const stat_names[STAT_COUNT] = {"max_health", "agility", "strength"};
const char *const item_kind_names[ITEM_KIND_COUNT] = {"weapon", "food", "elixir", "scroll",
                                                      "treasure"};
const char *const gait_names[GAIT_COUNT] = {"still", "shamble", "prowl",
                                            "blink", "pace",    "slither"};

/* Every row of every table begins with its id. */
static int find(const void *table, size_t row_size, int count, const char *id)
{
    for (int i = 0; i < count; i++) {
        if (strcasecmp((const char *)table + (size_t)i * row_size, id) == 0) {
            return i;
        }
    }
    return RULES_NONE;
}

int rules_find_mode(const struct rules *rules, const char *id)
{
    return find(rules->modes, sizeof rules->modes[0], rules->mode_count, id);
}

int rules_find_plan(const struct rules *rules, const char *id)
{
    return find(rules->plans, sizeof rules->plans[0], rules->plan_count, id);
}

int rules_find_monster(const struct rules *rules, const char *id)
{
    return find(rules->monsters, sizeof rules->monsters[0], rules->monster_count, id);
}

int rules_find_item(const struct rules *rules, const char *id)
{
    return find(rules->items, sizeof rules->items[0], rules->item_count, id);
}

int curve_at(struct curve curve, int depth)
{
    int value = curve.first + curve.per_ten_floors * (depth - 1) / 10;
    return int_clamp(value, int_min(curve.first, curve.limit), int_max(curve.first, curve.limit));
}
