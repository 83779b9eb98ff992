/* cities.json: what each city offers a hero. */
#include "content_private.h"

/* Treasure is refused, because what is bought or made must never add to a score. */
static int read_goods(struct node node, const struct rules *rules)
{
    int item = content_reference(node, rules, rules_find_item, "item");
    if (rules->items[item].kind == ITEM_TREASURE) {
        node_fail(node, "\"%s\" is a treasure, which no city supplies", rules->items[item].id);
    }
    return item;
}

static void read_ware(struct node row, const struct rules *rules, struct ware *ware)
{
    ware->item = read_goods(node_get(row, "item"), rules);
    ware->value = node_int(node_get(row, "value"), 1, AMOUNT_MAX);
    ware->price = node_int(node_get(row, "price"), 1, AMOUNT_MAX);
    ware->stock = node_int(node_get(row, "stock"), 1, UINT8_MAX);
}

static void read_city(struct node row, const struct rules *rules, struct city_type *city)
{
    const struct deep_rules *deep = &rules->deep;
    content_new_id(row, rules, rules_find_city, city->id);
    int previous = deep->city_count > 0 ? deep->cities[deep->city_count - 1].first_floor : 0;
    city->first_floor = content_band_start(node_get(row, "first_floor"), previous);
    struct node wares = node_get(row, "wares");
    city->ware_count = node_count(wares, 0, DEEP_TYPES_MAX);
    for (int i = 0; i < city->ware_count; i++) {
        read_ware(node_at(wares, i), rules, &city->wares[i]);
    }
}

static void read_part(struct node row, const struct rules *rules, struct recipe *recipe)
{
    struct node node = node_get(row, "item");
    int item = content_reference(node, rules, rules_find_item, "item");
    if (rules->items[item].kind != ITEM_RESOURCE) {
        node_fail(node, "\"%s\" is not a resource", rules->items[item].id);
    }
    for (int i = 0; i < recipe->part_count; i++) {
        if (recipe->parts[i].item == item) {
            node_fail(node, "\"%s\" is already a part of this recipe", rules->items[item].id);
        }
    }
    recipe->parts[recipe->part_count].item = item;
    recipe->parts[recipe->part_count].count = node_int(node_get(row, "count"), 1, AMOUNT_MAX);
}

static void read_recipe(struct node row, const struct rules *rules, struct recipe *recipe)
{
    recipe->item = read_goods(node_get(row, "item"), rules);
    recipe->value = content_curve(node_get(row, "value"), 1);
    recipe->price = node_int(node_get(row, "price"), 0, AMOUNT_MAX);
    struct node parts = node_get(row, "parts");
    int count = node_count(parts, 1, RECIPE_PARTS_MAX);
    for (; recipe->part_count < count; recipe->part_count++) {
        read_part(node_at(parts, recipe->part_count), rules, recipe);
    }
}

void content_read_cities(struct node root, struct rules *rules)
{
    struct deep_rules *deep = &rules->deep;
    deep->trade.healing_price = content_curve(node_get(root, "healing_price"), 1);
    deep->trade.healing_growth = node_int(node_get(root, "healing_growth"), 1, 1000);
    content_numbers(node_get(root, "resale"), item_kind_names, ITEM_TREASURE, 0,
                    deep->trade.resale);
    struct node cities = node_get(root, "cities");
    int count = node_count(cities, 1, DEEP_CITIES_MAX);
    for (; deep->city_count < count; deep->city_count++) {
        read_city(node_at(cities, deep->city_count), rules, &deep->cities[deep->city_count]);
    }
    struct node recipes = node_get(root, "recipes");
    deep->recipe_count = node_count(recipes, 0, DEEP_TYPES_MAX);
    for (int i = 0; i < deep->recipe_count; i++) {
        read_recipe(node_at(recipes, i), rules, &deep->recipes[i]);
    }
}
