/* The hero and items. */
#include "forms.h"

json_t *json_form_id(const struct rules *rules, enum ids table, int index)
{
    const char *name = ids_name(rules, table, index);
    return name != NULL ? json_string(name) : json_null();
}

void json_form_place(json_t *object, struct point at)
{
    json_object_set_new(object, "x", json_integer(at.x));
    json_object_set_new(object, "y", json_integer(at.y));
}

static json_t *damage_with(struct percept percept, struct item weapon)
{
    struct fighter hero = hero_as_fighter(percept.rules, &percept.sight->hero);
    hero.weapon = weapon;
    struct range damage = combat_damage(percept.rules, &hero);
    return json_pack("{si si}", "least", damage.lowest, "most", damage.highest);
}

static json_t *boons_of(const int boons[BOON_COUNT])
{
    json_t *object = json_object();
    for (int i = 0; i < BOON_COUNT; i++) {
        if (boons[i] != 0) {
            json_object_set_new(object, boon_names[i], json_integer(boons[i]));
        }
    }
    return object;
}

json_t *json_form_item(struct percept percept, struct item item)
{
    if (item.type == RULES_NONE) {
        return json_null();
    }
    const struct item_type *type = &percept.rules->items[item.type];
    json_t *object = json_pack("{ss ss si}", "id", type->id, "kind", item_kind_names[type->kind],
                               "value", item.value);
    if (type->kind == ITEM_WEAPON) {
        json_object_update_new(object, json_pack("{so si so}", "damage", damage_with(percept, item),
                                                 "accuracy", type->accuracy, "boons",
                                                 boons_of(type->boons)));
    }
    if (type->kind == ITEM_ELIXIR || type->kind == ITEM_SCROLL) {
        json_object_set_new(object, "stat", json_string(stat_names[type->stat]));
    }
    if (type->kind == ITEM_ELIXIR) {
        json_object_set_new(object, "turns", json_integer(type->turns));
    }
    return object;
}

static json_t *items_of(struct percept percept, const struct item *items, int count)
{
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(array, json_form_item(percept, items[i]));
    }
    return array;
}

static json_t *pack_of(struct percept percept, const struct pack *pack)
{
    json_t *object = json_object();
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        json_object_set_new(object, item_kind_names[kind],
                            items_of(percept, pack->items[kind], pack->counts[kind]));
    }
    return object;
}

static json_t *effects_of(const struct rules *rules, const struct hero *hero)
{
    json_t *array = json_array();
    for (const struct effect *each = hero->effects; each < hero->effects + hero->effect_count;
         each++) {
        const struct item_type *elixir = &rules->items[each->item];
        json_array_append_new(array, json_pack("{ss ss si si}", "id", elixir->id, "stat",
                                               stat_names[elixir->stat], "amount", each->amount,
                                               "turns_left", each->turns_left));
    }
    return array;
}

static json_t *blessings_of(const struct rules *rules, const struct hero *hero)
{
    json_t *object = json_object();
    for (int i = 0; i < rules->deep.blessing_count; i++) {
        if (hero->blessings[i] > 0) {
            json_object_set_new(object, rules->deep.blessings[i].id,
                                json_integer(hero->blessings[i]));
        }
    }
    return object;
}

json_t *json_form_hero(struct percept percept)
{
    const struct rules *rules = percept.rules;
    const struct hero *hero = &percept.sight->hero;
    int boons[BOON_COUNT];
    for (int i = 0; i < BOON_COUNT; i++) {
        boons[i] = hero_boon(rules, hero, (enum boon)i);
    }
    json_t *object =
        json_pack("{si si si}", "x", hero->at.x, "y", hero->at.y, "health", hero->health);
    for (int i = 0; i < STAT_COUNT; i++) {
        json_object_set_new(object, stat_names[i], json_integer(hero->stats[i]));
    }
    json_object_update_new(
        object,
        json_pack("{si si so so so so so so so sb}", "speed", hero_speed(rules, hero), "purse",
                  hero->purse, "damage", damage_with(percept, hero->weapon), "weapon",
                  json_form_item(percept, hero->weapon), "pack", pack_of(percept, &hero->pack),
                  "pouch", items_of(percept, hero->pouch.items, hero->pouch.count), "effects",
                  effects_of(rules, hero), "blessings", blessings_of(rules, hero), "boons",
                  boons_of(boons), "outcast", percept.sight->reputation.outcast));
    return object;
}
