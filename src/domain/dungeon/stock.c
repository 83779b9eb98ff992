#include "stock.h"

#include "amount.h"
#include "dice.h"

/* On a floor so crowded that this many random cells are all taken, the thing is left out. */
enum {
    PLACING_TRIES = 64
};

struct stocking {
    const struct rules *rules;
    const struct plan *plan;
    struct floor *floor;
    int depth;
    struct pressure pressure;
    struct rng rng;
};

static int draw_count(struct stocking *stocking, struct curve curve, int percent)
{
    int hundredths = curve_at(curve, stocking->depth) * percent / 100;
    return hundredths / 100 + rng_chance(&stocking->rng, hundredths % 100);
}

static bool is_vacant(const struct floor *floor, struct point cell)
{
    return !point_equal(cell, floor->start) && !point_equal(cell, floor->exit) &&
           floor_item_at(floor, cell) < 0 && floor_monster_at(floor, cell) < 0;
}

/* Larger rooms get more. `spared_room` gets nothing, and may be -1. */
static bool draw_place(struct stocking *stocking, int spared_room, struct point *place)
{
    const struct floor *floor = stocking->floor;
    int areas[FLOOR_ROOMS];
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        areas[i] = i == spared_room ? 0 : floor->rooms[i].w * floor->rooms[i].h;
    }
    for (int try = 0; try < PLACING_TRIES; try++) {
        int room = rng_weighted(&stocking->rng, areas, FLOOR_ROOMS);
        *place = dice_cell(&stocking->rng, floor->rooms[room]);
        if (is_vacant(floor, *place)) {
            return true;
        }
    }
    return false;
}

/* False if the content has nothing of this kind at this depth. */
static bool draw_item(struct stocking *stocking, enum item_kind kind, struct item *item)
{
    const struct rules *rules = stocking->rules;
    int weights[RULES_ITEMS_MAX] = {0};
    for (int i = 0; i < rules->item_count; i++) {
        if (!rules->items[i].deep && rules->items[i].kind == kind &&
            rules->items[i].first_floor <= stocking->depth) {
            weights[i] = curve_at(rules->items[i].weight, stocking->depth);
        }
    }
    item->type = rng_weighted(&stocking->rng, weights, rules->item_count);
    if (item->type < 0) {
        return false;
    }
    const struct item_type *type = &rules->items[item->type];
    int mean = amount_scale(curve_at(type->value, stocking->depth),
                            kind == ITEM_TREASURE ? stocking->floor->wealth : 100);
    item->value = dice_roll(&stocking->rng, amount_spread(mean, type->variance));
    return true;
}

static void place_items(struct stocking *stocking, enum item_kind kind)
{
    int count = draw_count(stocking, stocking->plan->items[kind], stocking->pressure.items[kind]);
    for (int i = 0; i < count && stocking->floor->item_count < FLOOR_NEW_ITEMS_MAX; i++) {
        struct floor_item item = {.lurker = RULES_NONE};
        if (draw_item(stocking, kind, &item.item) && draw_place(stocking, -1, &item.at)) {
            floor_add_item(stocking->floor, item);
        }
    }
}

/* Drawn just as the floor's real items are, so that no oddity gives it away. */
static bool draw_disguise(struct stocking *stocking, struct item *item)
{
    int weights[ITEM_KIND_COUNT];
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        weights[kind] = curve_at(stocking->plan->items[kind], stocking->depth);
    }
    int kind = rng_weighted(&stocking->rng, weights, ITEM_KIND_COUNT);
    return kind >= 0 && draw_item(stocking, (enum item_kind)kind, item);
}

static void place_monster(struct stocking *stocking, int type)
{
    struct floor *floor = stocking->floor;
    struct point place;
    if (!draw_place(stocking, floor_room_at(floor, floor->start), &place)) {
        return;
    }
    struct item disguise;
    if (!stocking->rules->monsters[type].traits.disguised) {
        struct monster monster = monster_new(stocking->rules, type, floor->power, place);
        monster.heading = dice_direction(&stocking->rng);
        floor_add_monster(floor, monster);
    } else if (draw_disguise(stocking, &disguise)) {
        floor_add_item(floor, (struct floor_item){.item = disguise, .at = place, .lurker = type});
    }
}

static void place_monsters(struct stocking *stocking)
{
    const struct rules *rules = stocking->rules;
    int weights[RULES_MONSTERS_MAX] = {0};
    for (int i = 0; i < rules->monster_count; i++) {
        if (!rules->monsters[i].deep && rules->monsters[i].first_floor <= stocking->depth) {
            weights[i] = curve_at(rules->monsters[i].weight, stocking->depth);
        }
    }
    int lair = rng_weighted(&stocking->rng, weights, rules->monster_count);
    if (lair < 0) {
        return;
    }
    if (rng_chance(&stocking->rng, stocking->plan->lair_chance)) {
        weights[lair] *= stocking->plan->lair_weight;
    }
    int count = draw_count(stocking, stocking->plan->monsters, stocking->pressure.monsters);
    for (int i = 0; i < int_min(count, FLOOR_MONSTERS_MAX); i++) {
        place_monster(stocking, rng_weighted(&stocking->rng, weights, rules->monster_count));
    }
}

void stock_floor(const struct rules *rules, const struct plan *plan, struct run *run)
{
    struct stocking stocking = {.rules = rules,
                                .plan = plan,
                                .floor = &run->floor,
                                .depth = run->depth,
                                .pressure = adaptation_pressure(rules, &run->adaptation)};
    run->floor.wealth = stocking.pressure.wealth;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        run->floor.power[stat] =
            amount_scale(curve_at(plan->power[stat], run->depth), stocking.pressure.power);
    }
    stocking.rng = dice_for(run->seed, DICE_ITEMS, run->depth);
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        place_items(&stocking, (enum item_kind)kind);
    }
    stocking.rng = dice_for(run->seed, DICE_MONSTERS, run->depth);
    place_monsters(&stocking);
}
