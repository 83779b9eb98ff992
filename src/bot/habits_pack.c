#include "habits.h"
#include "roguehold/domain/dungeon/odds.h"

enum {
    DANGER_PERCENT = 35 /* of present health; a fight that may cost more calls for an elixir */
};

static bool use(struct thought *thought, enum item_kind kind, int slot)
{
    thought->action = (struct action){ACTION_USE, .item_kind = kind, .slot = slot};
    return pack_holds(&thought->sight->hero.pack, kind, slot);
}

/* The slot of the most valuable item that is worth no more than `limit`, or -1. */
static int richest_slot(const struct pack *pack, enum item_kind kind, int limit)
{
    int best = -1;
    for (int slot = 0; slot < pack->counts[kind]; slot++) {
        int value = pack->items[kind][slot].value;
        if (value <= limit && (best < 0 || value > pack->items[kind][best].value)) {
            best = slot;
        }
    }
    return best;
}

bool habits_eat_to_survive(struct thought *thought)
{
    const struct hero *hero = &thought->sight->hero;
    return hero->health <= odds_worst_turn(thought->rules, thought->sight) &&
           hero->health < hero->stats[STAT_MAX_HEALTH] &&
           use(thought, ITEM_FOOD, richest_slot(&hero->pack, ITEM_FOOD, AMOUNT_MAX));
}

bool habits_eat_without_waste(struct thought *thought)
{
    const struct hero *hero = &thought->sight->hero;
    int missing = hero->stats[STAT_MAX_HEALTH] - hero->health;
    return use(thought, ITEM_FOOD, richest_slot(&hero->pack, ITEM_FOOD, missing));
}

/* Drinking takes a turn, so it is best done before the monster is in reach. */
bool habits_drink_before_danger(struct thought *thought)
{
    const struct hero *hero = &thought->sight->hero;
    int loss = habits_likely_loss(thought);
    bool dire = loss >= hero->health;
    bool risky = loss * 100 > hero->health * DANGER_PERCENT ||
                 (loss > 0 && !pack_has_room(&hero->pack, ITEM_ELIXIR));
    bool timely = hero->effect_count == 0 && odds_worst_turn(thought->rules, thought->sight) == 0;
    return (dire || (risky && timely)) && hero->effect_count < HERO_EFFECTS_MAX &&
           use(thought, ITEM_ELIXIR, 0);
}

bool habits_read_scrolls(struct thought *thought)
{
    return use(thought, ITEM_SCROLL, 0);
}

/* Against the hero's own double, which stands in for the monsters of this depth. */
static int merit_of(const struct thought *thought, struct item weapon)
{
    struct fighter rival = hero_as_fighter(thought->rules, &thought->sight->hero);
    rival.guard = 0; /* or the weapon in hand would change how the others are judged */
    struct fighter armed = rival;
    armed.weapon = weapon;
    /* Roughly what a point of each boon is worth, in hundredths of a percent of damage. */
    static const int worth[BOON_COUNT] = {[BOON_GUARD] = 150,
                                          [BOON_CLEAVE] = 20,
                                          [BOON_STUN] = 80,
                                          [BOON_AMBUSH] = 15,
                                          [BOON_THIRST] = 800};
    int bonus = 0;
    for (int boon = 0; boon < BOON_COUNT && weapon.type != RULES_NONE; boon++) {
        bonus += worth[boon] * thought->rules->items[weapon.type].boons[boon];
    }
    return (int)((int64_t)habits_mean_blow(thought->rules, armed, rival) *
                 (100 + int_clamp(bonus / 100, -90, 300)) / 100);
}

bool habits_wield_the_best(struct thought *thought)
{
    const struct hero *hero = &thought->sight->hero;
    int best_slot = -1;
    int best = merit_of(thought, hero->weapon);
    for (int slot = 0; slot < hero->pack.counts[ITEM_WEAPON]; slot++) {
        int merit = merit_of(thought, hero->pack.items[ITEM_WEAPON][slot]);
        if (merit > best) {
            best = merit;
            best_slot = slot;
        }
    }
    return use(thought, ITEM_WEAPON, best_slot);
}

bool habits_wants(const struct thought *thought, struct item item)
{
    const struct hero *hero = &thought->sight->hero;
    enum item_kind kind = thought->rules->items[item.type].kind;
    if (kind >= ITEM_TREASURE) {
        return true;
    }
    return pack_has_room(&hero->pack, kind) &&
           (kind != ITEM_WEAPON || merit_of(thought, item) > merit_of(thought, hero->weapon));
}

int habits_reserves(const struct thought *thought)
{
    const struct hero *hero = &thought->sight->hero;
    int health = hero->health;
    for (int slot = 0; slot < hero->pack.counts[ITEM_FOOD]; slot++) {
        health += hero->pack.items[ITEM_FOOD][slot].value;
    }
    return health * 100 / hero->stats[STAT_MAX_HEALTH];
}
