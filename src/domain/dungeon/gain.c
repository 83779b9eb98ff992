#include "gain.h"

#include "budget.h"

void gain_treasure(struct run *run, int amount)
{
    statistics_add(&run->statistics.treasure, amount);
    statistics_add(&run->hero.purse, amount);
}

bool gain_has_room(const struct rules *rules, const struct hero *hero, struct item item)
{
    enum item_kind kind = rules->items[item.type].kind;
    return kind >= ITEM_TREASURE || pack_has_room(&hero->pack, kind);
}

void gain_stow(const struct rules *rules, struct run *run, struct item item)
{
    enum item_kind kind = rules->items[item.type].kind;
    if (kind == ITEM_TREASURE) {
        gain_treasure(run, item.value);
    } else if (kind > ITEM_TREASURE) {
        pouch_add(&run->hero.pouch, item);
    } else {
        pack_add(&run->hero.pack, kind, item);
    }
}

/* False if it stays on the floor. `news` is the event that says that it did not. */
static bool pick_up(struct turn *turn, const struct floor_item *found, enum event_kind news)
{
    bool fits = gain_has_room(turn->rules, &turn->run->hero, found->item);
    if (fits) {
        gain_stow(turn->rules, turn->run, found->item);
        budget_take(turn->run, found->lot, found->item);
    }
    turn_report(turn, (struct event){.kind = fits ? news : EVENT_PACK_FULL,
                                     .item = found->item,
                                     .at = found->at});
    return fits;
}

void gain_from_floor(struct turn *turn)
{
    struct floor *floor = &turn->run->floor;
    for (int i = 0; i < floor->item_count;) {
        if (point_equal(floor->items[i].at, turn->run->hero.at) &&
            pick_up(turn, &floor->items[i], EVENT_PICKED_UP)) {
            floor_remove_item(floor, i);
        } else {
            i++;
        }
    }
}

void gain_from_feature(struct turn *turn, int index, struct item item)
{
    struct floor *floor = &turn->run->floor;
    struct feature source = floor->features[index];
    struct floor_item found = {
        .item = item, .at = source.at, .lurker = RULES_NONE, .lot = source.lot};
    enum event_kind news = source.kind == FEATURE_RESOURCE ? EVENT_GATHERED : EVENT_PICKED_UP;
    floor_remove_feature(floor, index);
    if (item.type == RULES_NONE) {
        budget_take(turn->run, source.lot, item);
    } else if (!pick_up(turn, &found, news)) {
        floor_add_item(floor, found);
    }
}
