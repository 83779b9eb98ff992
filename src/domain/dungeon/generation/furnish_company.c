#include "domain/dungeon/amount.h"
#include "domain/dungeon/dice.h"
#include "domain/dungeon/draw.h"
#include "furnish.h"

static bool is_available(const struct stocking *stocking, int type)
{
    const struct floor *floor = stocking->floor;
    int wounded = floor_find_feature(floor, FEATURE_WOUNDED);
    bool here = wounded >= 0 && floor->features[wounded].type == type;
    for (int i = 0; i < floor->adventurer_count; i++) {
        here |= floor->adventurers[i].type == type;
    }
    return !here && stocking->run->reputation.bonds[type] != BOND_DEAD;
}

/* The one drawn, unless dead: then the next who lives, so that the budget keeps its lot. */
static int draw_patient(struct stocking *stocking)
{
    int count = stocking->rules->deep.adventurer_count;
    int drawn = rng_below(stocking->what, count);
    for (int i = drawn; i < drawn + count; i++) {
        if (is_available(stocking, i % count)) {
            return i % count;
        }
    }
    return drawn;
}

void furnish_wounded(struct stocking *stocking)
{
    const struct wounded_rules *wounded = &stocking->rules->deep.wounded;
    if (!systems_have(stocking->run->systems, SYSTEM_WOUNDED) ||
        !rng_chance(stocking->what, wounded->chance)) {
        return;
    }
    struct feature patient = {.kind = FEATURE_WOUNDED, .lot = stocking_new_lot(stocking)};
    patient.type = draw_patient(stocking);
    patient.amount =
        amount_scale(curve_at(wounded->purse, stocking->depth), stocking->floor->wealth);
    patient.item = draw_any_item(stocking->rules, stocking->run, stocking->what, wounded->gifts,
                                 wounded->gift_floors);
    stocking_place_feature(stocking, stocking_room_bit(stocking, stocking->floor->start), patient);
}

static void place_adventurer(struct stocking *stocking)
{
    const struct deep_rules *deep = &stocking->rules->deep;
    struct floor *floor = stocking->floor;
    struct adventurer adventurer = {.type = rng_below(stocking->where, deep->adventurer_count)};
    bool prefers_safety = rng_below(stocking->where, 2) == 0;
    adventurer.seeks_safe_place =
        prefers_safety && floor_find_feature(floor, FEATURE_SAFE_PLACE) >= 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        adventurer.stats[stat] =
            amount_scale(deep->adventurers[adventurer.type].stats[stat], floor->power[stat]);
    }
    adventurer.health = adventurer.stats[STAT_MAX_HEALTH];
    /* Not beside their goal, or they would be gone before anyone could meet them. */
    int goal = floor_find_feature(floor, adventurer_goal(&adventurer));
    unsigned spared = goal >= 0 ? stocking_room_bit(stocking, floor->features[goal].at) : 0;
    if (stocking_place(stocking, spared, stocking_is_vacant, &adventurer.at) &&
        is_available(stocking, adventurer.type)) {
        floor->adventurers[floor->adventurer_count++] = adventurer;
    }
}

void furnish_adventurers(struct stocking *stocking)
{
    if (!systems_have(stocking->run->systems, SYSTEM_ADVENTURERS) ||
        stocking->depth < stocking->rules->deep.company.first_floor) {
        return;
    }
    int hundredths = curve_at(stocking->rules->deep.company.count, stocking->depth);
    int count = int_min(dice_count(stocking->where, hundredths), FLOOR_ADVENTURERS_MAX);
    for (int i = 0; i < count; i++) {
        place_adventurer(stocking);
    }
}
