#include "domain/dungeon/dice.h"
#include "domain/dungeon/draw.h"
#include "furnish.h"

static int draw_count(const struct stocking *stocking, struct rng *rng, struct curve curve)
{
    return int_min(dice_count(rng, curve_at(curve, stocking->depth)), FLOOR_FEATURES_MAX);
}

/* What it holds is a lot of the budget. With nothing to hold, it is left out. */
static void place_holder(struct stocking *stocking, struct feature holder)
{
    holder.lot = holder.item.type != RULES_NONE ? stocking_new_lot(stocking) : LOT_NONE;
    if (holder.lot != LOT_NONE) {
        stocking_place_feature(stocking, 0, holder);
    }
}

static void place_chests(struct stocking *stocking)
{
    const struct container_rules *containers = &stocking->rules->deep.containers;
    for (int left = draw_count(stocking, stocking->what, containers->chests); left > 0; left--) {
        struct feature chest = {.kind = FEATURE_CHEST};
        chest.type =
            int_max(LOCK_NONE, rng_weighted(stocking->what, containers->lock_weights, LOCK_COUNT));
        /* Drawn with the budget, so that a new layout is no second try at the same lock. */
        chest.amount = rng_between(stocking->what, 1, 100);
        chest.item = draw_any_item(stocking->rules, stocking->run, stocking->what,
                                   containers->chest_loot, containers->lock_floors[chest.type]);
        place_holder(stocking, chest);
    }
}

static void place_props(struct stocking *stocking)
{
    const struct deep_rules *deep = &stocking->rules->deep;
    for (int left = draw_count(stocking, stocking->what, deep->containers.props); left > 0;
         left--) {
        struct feature prop = {.kind = FEATURE_PROP, .item = NO_ITEM};
        prop.type = rng_below(stocking->where, deep->prop_count);
        if (rng_chance(stocking->what, deep->containers.prop_loot_chance)) {
            prop.item = draw_any_item(stocking->rules, stocking->run, stocking->what,
                                      deep->containers.prop_loot, 0);
            place_holder(stocking, prop);
        } else {
            stocking_place_feature(stocking, 0, prop);
        }
    }
}

static void place_resources(struct stocking *stocking)
{
    int count = draw_count(stocking, stocking->what, stocking->plan->items[ITEM_RESOURCE]);
    for (int i = 0; i < count; i++) {
        struct item yield =
            draw_item(stocking->rules, stocking->run, stocking->what, ITEM_RESOURCE, 0);
        place_holder(stocking,
                     (struct feature){.kind = FEATURE_RESOURCE, .type = yield.type, .item = yield});
    }
}

/* One in a room can be walked round. One in a corridor means disarming it, or another way. */
static void place_trap(struct stocking *stocking)
{
    const struct deep_rules *deep = &stocking->rules->deep;
    const struct floor *floor = stocking->floor;
    struct feature trap = {.kind = FEATURE_TRAP, .item = NO_ITEM, .hidden = true};
    trap.type = rng_below(stocking->where, deep->trap_count);
    if (!rng_chance(stocking->where, deep->trapping.corridor_chance)) {
        stocking_place_feature(stocking, stocking_room_bit(stocking, floor->start), trap);
        return;
    }
    int corridor = rng_below(stocking->where, floor->corridor_count);
    trap.at = floor->corridors[corridor].corners[rng_between(stocking->where, 1, 2)];
    if (stocking_is_vacant(stocking, trap.at)) {
        stocking_add_feature(stocking, trap);
    }
}

void furnish_things(struct stocking *stocking)
{
    unsigned systems = stocking->run->systems;
    const struct trap_rules *trapping = &stocking->rules->deep.trapping;
    if (systems_have(systems, SYSTEM_RESOURCES)) {
        place_resources(stocking);
    }
    if (systems_have(systems, SYSTEM_CONTAINERS)) {
        place_chests(stocking);
        place_props(stocking);
    }
    if (systems_have(systems, SYSTEM_TRAPS) && stocking->depth >= trapping->first_floor) {
        for (int left = draw_count(stocking, stocking->where, trapping->count); left > 0; left--) {
            place_trap(stocking);
        }
    }
}
