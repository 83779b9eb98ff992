/* hero.json, combat.json and adaptation.json. */
#include "content_private.h"
#include "roguehold/domain/dungeon/hero.h"

void content_read_hero(struct node root, struct rules *rules)
{
    struct hero_rules *hero = &rules->hero;
    content_stats(node_get(root, "stats"), 1, AMOUNT_MAX, hero->stats);
    hero->speed_per_agility = node_int(node_get(root, "speed_per_agility"), 0, 100);
    hero->speed_cap = node_int(node_get(root, "speed_cap"), NORMAL_SPEED, 400);
    hero->sight_radius = node_int(node_get(root, "sight_radius"), 1, 100);
}

static void read_loot(struct node node, struct rules *rules)
{
    struct combat_rules *combat = &rules->combat;
    struct node item = node_get(node, "item");
    combat->loot_item = content_reference(item, rules, rules_find_item, "item");
    if (rules->items[combat->loot_item].kind != ITEM_TREASURE) {
        node_fail(item, "\"%s\" is not a treasure", rules->items[combat->loot_item].id);
    }
    content_stats(node_get(node, "per_stat"), 0, AMOUNT_MAX, combat->loot_per_stat);
    combat->loot_per_hostility = node_int(node_get(node, "per_hostility"), 0, AMOUNT_MAX);
    combat->loot_variance = node_int(node_get(node, "variance"), 0, 100);
}

void content_read_combat(struct node root, struct rules *rules)
{
    struct combat_rules *combat = &rules->combat;
    combat->hit_chance = node_int(node_get(root, "hit_chance"), 0, 100);
    combat->hit_per_agility = node_int(node_get(root, "hit_per_agility"), 0, 100);
    combat->hit_per_speed = node_int(node_get(root, "hit_per_speed"), 0, 100);
    combat->hit_limits = content_range(node_get(root, "hit_limits"), 1, 100);
    combat->unarmed_leverage = node_int(node_get(root, "unarmed_leverage"), 1, 1000);
    combat->unarmed_spread = node_int(node_get(root, "unarmed_spread"), 0, 100);
    read_loot(node_get(root, "loot"), rules);
}

void content_read_adaptation(struct node root, struct rules *rules)
{
    struct adaptation_rules *to = &rules->adaptation;
    to->levels = node_int(node_get(root, "levels"), 0, 9);
    to->close_call_percent = node_int(node_get(root, "close_call_percent"), 0, 100);
    to->strain_per_food = node_int(node_get(root, "strain_per_food"), 0, AMOUNT_MAX);
    to->strain_per_close_call = node_int(node_get(root, "strain_per_close_call"), 0, AMOUNT_MAX);
    to->cruising_below = node_int(node_get(root, "cruising_below"), 0, AMOUNT_MAX);
    to->struggling_above =
        node_int(node_get(root, "struggling_above"), to->cruising_below, AMOUNT_MAX);
    to->hungry_above = node_int(node_get(root, "hungry_above"), 0, AMOUNT_MAX);
    to->monsters_per_level = node_int(node_get(root, "monsters_per_level"), 0, 100);
    to->power_per_level = node_int(node_get(root, "power_per_level"), 0, 100);
    to->relief_per_level = node_int(node_get(root, "relief_per_level"), 0, 100);
    to->treasure_per_level = node_int(node_get(root, "treasure_per_level"), 0, 100);
}
