#include "roguehold/domain/dungeon/hero.h"

#include <string.h>

struct hero hero_new(const struct rules *rules)
{
    struct hero hero = {.health = rules->hero.stats[STAT_MAX_HEALTH], .weapon = NO_ITEM};
    memcpy(hero.stats, rules->hero.stats, sizeof hero.stats);
    return hero;
}

int hero_speed(const struct rules *rules, const struct hero *hero)
{
    int gained = hero->stats[STAT_AGILITY] - rules->hero.stats[STAT_AGILITY];
    return int_clamp(NORMAL_SPEED + gained * rules->hero.speed_per_agility, NORMAL_SPEED,
                     rules->hero.speed_cap);
}

struct fighter hero_as_fighter(const struct rules *rules, const struct hero *hero)
{
    return (struct fighter){.agility = hero->stats[STAT_AGILITY],
                            .speed = hero_speed(rules, hero),
                            .strength = hero->stats[STAT_STRENGTH],
                            .weapon = hero->weapon,
                            .guard = hero_boon(rules, hero, BOON_GUARD)};
}

int hero_boon(const struct rules *rules, const struct hero *hero, enum boon boon)
{
    int total = hero->weapon.type != RULES_NONE ? rules->items[hero->weapon.type].boons[boon] : 0;
    for (int i = 0; i < rules->deep.blessing_count; i++) {
        total += hero->blessings[i] * rules->deep.blessings[i].boons[boon];
    }
    return int_clamp(total, -AMOUNT_MAX, AMOUNT_MAX);
}

int hero_heal(struct hero *hero, int amount)
{
    int healed = int_min(amount, hero->stats[STAT_MAX_HEALTH] - hero->health);
    hero->health += healed;
    return healed;
}

int hero_raise(struct hero *hero, enum stat_kind stat, int amount)
{
    int raised = int_min(amount, AMOUNT_MAX - hero->stats[stat]);
    hero->stats[stat] += raised;
    if (stat == STAT_MAX_HEALTH) {
        hero->health += raised;
    }
    return raised;
}

int hero_lower(struct hero *hero, enum stat_kind stat, int amount)
{
    int lowered = int_min(amount, hero->stats[stat] - 1);
    hero->stats[stat] -= lowered;
    hero->health = int_min(hero->health, hero->stats[STAT_MAX_HEALTH]);
    return lowered;
}
