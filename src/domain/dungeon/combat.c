#include "roguehold/domain/dungeon/combat.h"

#include "amount.h"

int combat_hit_chance(const struct rules *rules, const struct fighter *attacker,
                      const struct fighter *target)
{
    if (target->sure_to_dodge) {
        return 0;
    }
    if (attacker->sure_to_hit) {
        return 100;
    }
    const struct combat_rules *combat = &rules->combat;
    int chance = combat->hit_chance +
                 (attacker->agility - target->agility) * combat->hit_per_agility +
                 (attacker->speed - target->speed) * combat->hit_per_speed / 100;
    chance = int_clamp(chance, combat->hit_limits.lowest, combat->hit_limits.highest);
    /* Added within the limits, so that a clumsy weapon costs even the most agile something. */
    if (attacker->weapon.type != RULES_NONE) {
        chance += rules->items[attacker->weapon.type].accuracy;
    }
    chance -= target->guard;
    return int_clamp(chance, combat->hit_limits.lowest, combat->hit_limits.highest);
}

struct range combat_damage(const struct rules *rules, const struct fighter *attacker)
{
    if (attacker->weapon.type == RULES_NONE) {
        return amount_spread(amount_scale(attacker->strength, rules->combat.unarmed_leverage),
                             rules->combat.unarmed_spread);
    }
    const struct item_type *weapon = &rules->items[attacker->weapon.type];
    int mean = amount_scale(attacker->strength, weapon->leverage) + attacker->weapon.value;
    return amount_spread(mean, weapon->spread);
}
