/* items.json and monsters.json. */
#include "content_private.h"
#include "roguehold/domain/dungeon/pack.h"

static void read_item_powers(struct node row, struct item_type *item)
{
    if (item->kind == ITEM_ELIXIR || item->kind == ITEM_SCROLL) {
        item->stat = (enum stat_kind)node_choice(node_get(row, "stat"), stat_names, STAT_COUNT);
    }
    if (item->kind == ITEM_ELIXIR) {
        /* Drinking takes the first turn. */
        item->turns = node_int(node_get(row, "turns"), 2, AMOUNT_MAX);
    }
    if (item->kind == ITEM_WEAPON) {
        item->leverage = node_int(node_get(row, "leverage"), 1, 1000);
        item->spread = node_int(node_get(row, "spread"), 0, 100);
        item->accuracy = node_int_or(node_get(row, "accuracy"), -100, 100, 0);
        content_numbers(node_get(row, "boons"), boon_names, BOON_COUNT, -100, item->boons);
    }
}

static void read_item(struct node row, const struct rules *rules, struct item_type *item)
{
    content_new_id(row, rules, rules_find_item, item->id);
    item->kind =
        (enum item_kind)node_choice(node_get(row, "kind"), item_kind_names, ITEM_KIND_COUNT);
    item->look = content_look(row);
    item->first_floor = node_int_or(node_get(row, "first_floor"), 1, DEPTH_MAX, 1);
    item->weight = content_curve(node_get(row, "weight"), 0);
    item->value = content_curve(node_get(row, "value"), 1);
    item->variance = node_int_or(node_get(row, "variance"), 0, 100, 0);
    item->deep = node_bool_or(node_get(row, "deep"), false);
    read_item_powers(row, item);
}

void content_read_items(struct node root, struct rules *rules)
{
    struct node list = node_get(root, "items");
    int count = node_count(list, 1, RULES_ITEMS_MAX);
    int pouched = 0;
    for (; rules->item_count < count; rules->item_count++) {
        read_item(node_at(list, rules->item_count), rules, &rules->items[rules->item_count]);
        pouched += rules->items[rules->item_count].kind > ITEM_TREASURE;
    }
    if (pouched > POUCH_SLOTS) {
        node_fail(list, "expected at most %d keys and resources, found %d", POUCH_SLOTS, pouched);
    }
}

static void read_traits(struct node node, struct traits *traits)
{
    if (!node_exists(node)) {
        return;
    }
    traits->drain = node_int_or(node_get(node, "drain"), 0, AMOUNT_MAX, 0);
    traits->sleep_chance = node_int_or(node_get(node, "sleep_chance"), 0, 100, 0);
    traits->fade_chance = node_int_or(node_get(node, "fade_chance"), 0, 100, 0);
    traits->dodges_first_blow = node_bool_or(node_get(node, "dodges_first_blow"), false);
    traits->strides = node_bool_or(node_get(node, "strides"), false);
    traits->rests = node_bool_or(node_get(node, "rests"), false);
    traits->disguised = node_bool_or(node_get(node, "disguised"), false);
}

static void read_monster(struct node row, const struct rules *rules, struct monster_type *monster)
{
    content_new_id(row, rules, rules_find_monster, monster->id);
    monster->look = content_look(row);
    content_stats(node_get(row, "stats"), 1, AMOUNT_MAX, monster->stats);
    monster->speed = node_int(node_get(row, "speed"), 0, 400);
    monster->hostility = node_int(node_get(row, "hostility"), 1, 1000);
    monster->gait = (enum gait)node_choice(node_get(row, "gait"), gait_names, GAIT_COUNT);
    read_traits(node_get(row, "traits"), &monster->traits);
    monster->first_floor = node_int_or(node_get(row, "first_floor"), 1, DEPTH_MAX, 1);
    monster->weight = content_curve(node_get(row, "weight"), 0);
    monster->deep = node_bool_or(node_get(row, "deep"), false);
    struct node pack = node_get(row, "pack");
    monster->pack = node_exists(pack) ? content_range(pack, 1, 9) : (struct range){1, 1};
    content_read_moves(node_get(row, "moves"), rules, monster);
}

void content_read_monsters(struct node root, struct rules *rules)
{
    struct node list = node_get(root, "monsters");
    int count = node_count(list, 1, RULES_MONSTERS_MAX);
    for (; rules->monster_count < count; rules->monster_count++) {
        read_monster(node_at(list, rules->monster_count), rules,
                     &rules->monsters[rules->monster_count]);
    }
}
