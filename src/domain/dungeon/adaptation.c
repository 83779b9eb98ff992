#include "roguehold/domain/dungeon/adaptation.h"

#include "amount.h"
#include "roguehold/domain/dungeon/statistics.h"

void adaptation_note_wound(const struct rules *rules, struct adaptation *adaptation,
                           const struct hero *hero, int damage)
{
    statistics_add(&adaptation->ordeal.health_lost, damage);
    if (hero->health * 100 < hero->stats[STAT_MAX_HEALTH] * rules->adaptation.close_call_percent) {
        statistics_add(&adaptation->ordeal.close_calls, 1);
    }
}

static enum item_kind shortage_of(const struct adaptation_rules *rules, const struct hero *hero,
                                  int64_t percent_lost)
{
    if (percent_lost > rules->hungry_above) {
        return ITEM_FOOD;
    }
    return hero->weapon.type == RULES_NONE ? ITEM_WEAPON : ITEM_ELIXIR;
}

int adaptation_judge(const struct rules *rules, struct adaptation *adaptation,
                     const struct hero *hero, int depth)
{
    struct ordeal ordeal = adaptation->ordeal;
    adaptation->ordeal = (struct ordeal){0};
    if (depth <= adaptation->judged_depth) {
        return 0;
    }
    adaptation->judged_depth = depth;

    const struct adaptation_rules *limits = &rules->adaptation;
    int64_t percent_lost = (int64_t)ordeal.health_lost * 100 / hero->stats[STAT_MAX_HEALTH];
    int64_t strain = percent_lost + (int64_t)ordeal.food_used * limits->strain_per_food +
                     (int64_t)ordeal.close_calls * limits->strain_per_close_call;
    int before = adaptation->level;
    if (strain < limits->cruising_below) {
        adaptation->level = int_min(before + 1, limits->levels);
    } else if (strain > limits->struggling_above) {
        adaptation->level = int_max(before - 1, -limits->levels);
        adaptation->shortage = shortage_of(limits, hero, percent_lost);
    }
    return adaptation->level - before;
}

struct pressure adaptation_pressure(const struct rules *rules, const struct adaptation *adaptation)
{
    const struct adaptation_rules *limits = &rules->adaptation;
    int easing = int_max(0, -adaptation->level);
    struct pressure pressure = {
        .monsters = amount_clamp(100 + adaptation->level * limits->monsters_per_level),
        .power = amount_clamp(100 + adaptation->level * limits->power_per_level),
        .wealth = amount_clamp(100 - easing * limits->treasure_per_level),
    };
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        pressure.items[kind] = 100;
    }
    pressure.items[adaptation->shortage] += easing * limits->relief_per_level;
    return pressure;
}
