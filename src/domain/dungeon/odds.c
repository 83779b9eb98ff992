#include "roguehold/domain/dungeon/odds.h"

const char *const peril_names[PERIL_COUNT] = {"easy", "fair", "risky", "deadly"};

static int64_t divide_up(int64_t dividend, int64_t divisor)
{
    return (dividend + divisor - 1) / divisor;
}

static struct blow_odds weigh_blows(const struct rules *rules, struct fighter attacker,
                                    struct fighter target, int health)
{
    struct blow_odds odds = {.next_chance = combat_hit_chance(rules, &attacker, &target),
                             .damage = combat_damage(rules, &attacker)};
    attacker.sure_to_hit = false;
    target.sure_to_dodge = false;
    odds.chance = combat_hit_chance(rules, &attacker, &target);
    odds.to_kill = (struct range){(int)divide_up(health, odds.damage.highest),
                                  (int)divide_up(health, odds.damage.lowest)};
    return odds;
}

/* In hundredths of a turn, misses included. */
static int64_t time_to_slay(const struct blow_odds *blows, int health)
{
    int64_t hits = divide_up(2 * (int64_t)health, blows->damage.lowest + blows->damage.highest);
    return hits * 100 * 100 / int_max(1, blows->chance) + (blows->next_chance == 0 ? 100 : 0);
}

/* Either side may get in the first blow, so the foe is given half a turn less than the hero. */
static int likely_cost(const struct odds *odds, const struct traits *traits, int health)
{
    int64_t time = time_to_slay(&odds->hero, health) - 50;
    int64_t hits = traits->rests ? time / 2 : time * odds->foe.chance / 100;
    int64_t cost = (hits * (odds->foe.damage.lowest + odds->foe.damage.highest) + 100) / 200;
    return (int)(cost < AMOUNT_MAX ? cost : AMOUNT_MAX);
}

struct odds odds_against(const struct rules *rules, const struct hero *hero,
                         const struct seen_monster *monster)
{
    struct fighter fighter = hero_as_fighter(rules, hero);
    struct odds odds = {.hero = weigh_blows(rules, fighter, monster->fighter, monster->health),
                        .foe = weigh_blows(rules, monster->fighter, fighter, hero->health)};
    odds.cost = likely_cost(&odds, &rules->monsters[monster->type].traits, monster->health);
    odds.peril = (enum peril)((4 * odds.cost >= hero->health) + (2 * odds.cost >= hero->health) +
                              (odds.cost >= hero->health));
    return odds;
}

int odds_worst_turn(const struct rules *rules, const struct sight *sight)
{
    int worst = 0;
    for (int i = 0; i < sight->monster_count; i++) {
        const struct seen_monster *monster = &sight->monsters[i];
        if (point_distance(monster->at, sight->hero.at) == 1 && monster->state != MONSTER_RESTING) {
            worst += combat_damage(rules, &monster->fighter).highest;
        }
    }
    return worst;
}

bool odds_health_is_low(const struct hero *hero, int percent)
{
    return hero->health * 100 < hero->stats[STAT_MAX_HEALTH] * percent;
}

/* Mean damage times the chance to hit the hero's equal. */
static int64_t worth_of(const struct rules *rules, const struct hero *hero, struct item weapon)
{
    struct fighter fighter = hero_as_fighter(rules, hero);
    fighter.weapon = weapon;
    fighter.guard = 0;
    struct range damage = combat_damage(rules, &fighter);
    int chance = combat_hit_chance(rules, &fighter, &fighter);
    return (int64_t)(damage.lowest + damage.highest) * int_max(1, chance);
}

int64_t odds_weapon_gain(const struct rules *rules, const struct hero *hero, struct item weapon)
{
    int64_t held = worth_of(rules, hero, hero->weapon);
    return (worth_of(rules, hero, weapon) - held) * 100 / held;
}
