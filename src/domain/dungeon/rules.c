#include "roguehold/domain/dungeon/rules.h"

#include <strings.h>

#include "roguehold/base/util.h"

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

int rules_find_blessing(const struct rules *rules, const char *id)
{
    return find(rules->deep.blessings, sizeof rules->deep.blessings[0], rules->deep.blessing_count,
                id);
}

int rules_find_hint(const struct rules *rules, const char *id)
{
    return find(rules->deep.hints, sizeof rules->deep.hints[0], rules->deep.hint_count, id);
}

int rules_find_chalk(const struct rules *rules, const char *id)
{
    return find(rules->deep.chalks, sizeof rules->deep.chalks[0], rules->deep.chalk_count, id);
}

int rules_find_prop(const struct rules *rules, const char *id)
{
    return find(rules->deep.props, sizeof rules->deep.props[0], rules->deep.prop_count, id);
}

int rules_find_trap(const struct rules *rules, const char *id)
{
    return find(rules->deep.traps, sizeof rules->deep.traps[0], rules->deep.trap_count, id);
}

int rules_find_adventurer(const struct rules *rules, const char *id)
{
    return find(rules->deep.adventurers, sizeof rules->deep.adventurers[0],
                rules->deep.adventurer_count, id);
}

int rules_find_city(const struct rules *rules, const char *id)
{
    return find(rules->deep.cities, sizeof rules->deep.cities[0], rules->deep.city_count, id);
}

int rules_nearest_city(const struct rules *rules, int depth)
{
    int city = rules->deep.city_count - 1;
    while (city > 0 && rules->deep.cities[city].first_floor > depth) {
        city--;
    }
    return city;
}

const char *rules_band(const struct rules *rules, int mode, int depth)
{
    const struct plan *plan = &rules->plans[rules->modes[mode].plan];
    for (int i = plan->band_count - 1; i >= 0; i--) {
        if (plan->bands[i].first_floor <= depth) {
            return plan->bands[i].id;
        }
    }
    return NULL;
}

int curve_at(struct curve curve, int depth)
{
    int value = curve.first + curve.per_ten_floors * (depth - 1) / 10;
    return int_clamp(value, int_min(curve.first, curve.limit), int_max(curve.first, curve.limit));
}
