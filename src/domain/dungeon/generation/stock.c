#include "stock.h"

#include "domain/dungeon/amount.h"
#include "domain/dungeon/budget.h"
#include "domain/dungeon/dice.h"
#include "domain/dungeon/draw.h"
#include "domain/dungeon/event_hall.h"
#include "furnish.h"

enum {
    PACK_REACH = 3 /* steps from its leader to each member of a pack */
};

/* In hundredths. Keys are of no use without chests, and resources do not lie loose. */
static int loose_items(const struct stocking *stocking, enum item_kind kind)
{
    if (kind == ITEM_RESOURCE ||
        (kind == ITEM_KEY && !systems_have(stocking->run->systems, SYSTEM_CONTAINERS))) {
        return 0;
    }
    return curve_at(stocking->plan->items[kind], stocking->depth);
}

static void place_items(struct stocking *stocking, enum item_kind kind)
{
    int count = dice_count(stocking->what,
                           loose_items(stocking, kind) * stocking->pressure.items[kind] / 100);
    for (int i = 0; i < int_min(count, FLOOR_NEW_ITEMS_MAX); i++) {
        struct floor_item item = {.lurker = RULES_NONE};
        item.item = draw_item(stocking->rules, stocking->run, stocking->what, kind, 0);
        item.lot = item.item.type != RULES_NONE ? stocking_new_lot(stocking) : LOT_NONE;
        if (item.lot != LOT_NONE && stocking_place(stocking, 0, stocking_is_vacant, &item.at)) {
            floor_add_item(stocking->floor, item);
        }
    }
}

/* Drawn just as the floor's real items are, so that no oddity gives it away. */
static struct item draw_disguise(struct stocking *stocking)
{
    int weights[ITEM_KIND_COUNT];
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        weights[kind] = loose_items(stocking, (enum item_kind)kind);
    }
    return draw_any_item(stocking->rules, stocking->run, stocking->where, weights, 0);
}

static bool suits_a_monster(const struct stocking *stocking, struct point cell)
{
    const struct floor *floor = stocking->floor;
    int wounded = floor_find_feature(floor, FEATURE_WOUNDED);
    if (wounded >= 0) {
        struct point patient = floor->features[wounded].at;
        if (point_distance(cell, patient) <= stocking->rules->deep.wounded.clearance ||
            floor_room_at(floor, cell) == floor_room_at(floor, patient)) {
            return false;
        }
    }
    return stocking_is_vacant(stocking, cell);
}

static void add_monster(struct stocking *stocking, int type, struct point place)
{
    struct floor *floor = stocking->floor;
    if (!stocking->rules->monsters[type].traits.disguised) {
        struct monster monster = monster_new(stocking->rules, type, floor->power, place);
        monster.heading = dice_direction(stocking->where);
        floor_add_monster(floor, monster);
        return;
    }
    struct item disguise = draw_disguise(stocking);
    if (disguise.type != RULES_NONE) {
        floor_add_item(floor, (struct floor_item){.item = disguise, .at = place, .lurker = type});
    }
}

/* One monster, or a pack of at most `most`. Returns how many it tried to place. */
static int place_group(struct stocking *stocking, int type, int most)
{
    int size = 1;
    if (systems_have(stocking->run->systems, SYSTEM_PACKS) &&
        rng_chance(stocking->where, stocking->plan->pack_chance)) {
        size = int_min(dice_roll(stocking->where, stocking->rules->monsters[type].pack), most);
    }
    struct point leader;
    unsigned start_room = stocking_room_bit(stocking, stocking->floor->start);
    if (!stocking_place(stocking, start_room, suits_a_monster, &leader)) {
        return size;
    }
    add_monster(stocking, type, leader);
    for (int i = 1; i < size; i++) {
        struct point place;
        if (stocking_place_near(stocking, leader, PACK_REACH, suits_a_monster, &place)) {
            add_monster(stocking, type, place);
        }
    }
    return size;
}

static void place_monsters(struct stocking *stocking)
{
    const struct rules *rules = stocking->rules;
    const struct plan *plan = stocking->plan;
    int weights[RULES_MONSTERS_MAX];
    if (draw_monster_weights(rules, stocking->run, false, weights) == 0) {
        return;
    }
    int lair = rng_weighted(stocking->where, weights, rules->monster_count);
    if (rng_chance(stocking->where, plan->lair_chance)) {
        weights[lair] *= plan->lair_weight;
    }
    int hundredths = curve_at(plan->monsters, stocking->depth) * stocking->pressure.monsters / 100;
    if (systems_have(stocking->run->systems, SYSTEM_PACKS)) {
        hundredths = hundredths * dice_roll(stocking->where, plan->density) / 100;
    }
    int count = int_min(dice_count(stocking->where, hundredths), FLOOR_NEW_MONSTERS_MAX);
    for (int placed = 0; placed < count;) {
        int type = rng_weighted(stocking->where, weights, rules->monster_count);
        placed += place_group(stocking, type, FLOOR_NEW_MONSTERS_MAX - placed);
    }
}

/* Compound growth outruns any hero, whose gains are only ever added. */
static int escalate(const struct mode *mode, int depth, int power)
{
    for (int floor = mode->escalation_floor;
         floor < depth && mode->escalation > 0 && power < AMOUNT_MAX; floor++) {
        power = amount_clamp(power + int_max(1, power * mode->escalation / 100));
    }
    return power;
}

static void set_power(struct stocking *stocking)
{
    const struct mode *mode = &stocking->rules->modes[stocking->run->mode];
    stocking->floor->wealth = stocking->pressure.wealth;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int power = amount_scale(curve_at(stocking->plan->power[stat], stocking->depth),
                                 stocking->pressure.power);
        stocking->floor->power[stat] = escalate(mode, stocking->depth, power);
    }
}

void stock_floor(const struct rules *rules, const struct plan *plan, struct run *run)
{
    struct rng what = dice_for(run->seed, DICE_ITEMS, run->depth);
    struct rng where = budget_dice(run, DICE_PLACES);
    struct stocking stocking = {.rules = rules,
                                .plan = plan,
                                .run = run,
                                .floor = &run->floor,
                                .depth = run->depth,
                                .pressure = budget_pressure(rules, run),
                                .what = &what,
                                /* Where no depth has a second layout, one stream does for both. */
                                .where = budget_is_kept(run) ? &where : &what};
    set_power(&stocking);
    event_hall_draw(rules, run);
    furnish_secrets(&stocking);
    furnish_wounded(&stocking);
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        place_items(&stocking, (enum item_kind)kind);
    }
    furnish_things(&stocking);
    where = budget_dice(run, DICE_MONSTERS);
    stocking.where = &where;
    place_monsters(&stocking);
    furnish_adventurers(&stocking);
    budget_apply(rules, run);
}
