/* The part of a snapshot that only a run with systems has, but for its floor's. */
#include "run_json_form.h"

static void form_systems(struct field field, unsigned *systems)
{
    int named[SYSTEM_COUNT] = {0};
    int count = 0;
    for (int system = 0; system < SYSTEM_COUNT; system++) {
        if (systems_have(*systems, (enum system)system)) {
            named[count++] = system;
        }
    }
    struct form list = form_list(field, &count, 1, SYSTEM_COUNT);
    for (int i = 0; i < count; i++) {
        *systems |= 1U << form_choice(form_at(list, i), named[i], system_names, SYSTEM_COUNT);
    }
}

static void form_record(struct form object, struct depth_record *record)
{
    int levels = object.rules->adaptation.levels;
    form_uint64(form_key(object, "taken"), &record->taken);
    form_int(form_key(object, "bounty"), &record->bounty, 0, TOTAL_MAX);
    form_int(form_key(object, "layouts"), &record->layouts, 0, TOTAL_MAX);
    form_int(form_key(object, "level"), &record->level, -levels, levels);
    record->shortage = (enum item_kind)form_choice(
        form_key(object, "shortage"), (int)record->shortage, item_kind_names, PACK_KINDS);
    form_bool(form_key(object, "hall_entered"), &record->hall_entered);
    form_bool(form_key(object, "unlocked"), &record->unlocked);
    form_bool(form_key(object, "wounded_seen"), &record->wounded_seen);
    form_bool(form_key(object, "picked_clean"), &record->picked_clean);
}

/* One record for each depth that can be returned to, the deepest last. */
static void form_ledger(struct field field, struct run *run)
{
    int first = ledger_first_depth(run->statistics.floor_reached);
    int count = run->statistics.floor_reached - first + 1;
    struct form list = form_list(field, &count, count, count);
    for (int i = 0; i < count; i++) {
        form_record(form_object(form_at(list, i)), &run->ledger.records[ledger_slot(first + i)]);
    }
    form_require(field, run->depth >= first, "a record of the present depth");
}

static void form_pouch(struct field field, struct pouch *pouch)
{
    struct form list = form_list(field, &pouch->count, 0, POUCH_SLOTS);
    for (int i = 0; i < pouch->count; i++) {
        form_item(form_object(form_at(list, i)), &pouch->items[i]);
        int type = pouch->items[i].type;
        bool sound = list.rules->items[type].kind > ITEM_TREASURE;
        for (int earlier = 0; earlier < i; earlier++) {
            sound &= pouch->items[earlier].type != type;
        }
        form_require(form_at(list, i), sound, "a key or a resource that is not listed already");
    }
}

/* These three are keyed by id, and leave out what is still as it was at the start. */
static void form_blessings(struct form object, struct hero *hero)
{
    const struct deep_rules *deep = &object.rules->deep;
    for (int i = 0; i < deep->blessing_count; i++) {
        struct field field = form_key(object, deep->blessings[i].id);
        if (form_present(field, hero->blessings[i] > 0)) {
            form_int(field, &hero->blessings[i], 1, AMOUNT_MAX);
        }
    }
}

static void form_bonds(struct form object, enum bond *bonds)
{
    static const char *const names[BOND_COUNT] = {"stranger", "friend", "dead"};
    const struct deep_rules *deep = &object.rules->deep;
    for (int i = 0; i < deep->adventurer_count; i++) {
        struct field field = form_key(object, deep->adventurers[i].id);
        if (form_present(field, bonds[i] != BOND_STRANGER)) {
            bonds[i] = (enum bond)form_choice(field, (int)bonds[i], names, BOND_COUNT);
        }
    }
}

static void form_purchases(struct field field, uint8_t bought[DEEP_TYPES_MAX])
{
    int count = DEEP_TYPES_MAX;
    while (count > 0 && bought[count - 1] == 0) {
        count--;
    }
    if (!form_present(field, count > 0)) {
        return;
    }
    struct form list = form_list(field, &count, 0, DEEP_TYPES_MAX);
    for (int i = 0; i < count; i++) {
        int number = bought[i];
        form_int(form_at(list, i), &number, 0, UINT8_MAX);
        bought[i] = (uint8_t)number;
    }
}

static void form_trade(struct form object, struct run *run)
{
    const struct deep_rules *deep = &object.rules->deep;
    struct trade *trade = &run->trade;
    struct field city = form_key(object, "city");
    if (form_optional(city, trade->city != RULES_NONE)) {
        const struct floor *floor = &run->floor;
        form_id(city, IDS_CITY, &trade->city);
        form_require(city, run->ledger.records[ledger_slot(run->depth)].unlocked, "a way back");
        form_require(city, floor->monster_count + floor->item_count + floor->feature_count == 0,
                     "an empty floor behind a hero who is in a city");
    }
    form_int(form_key(object, "healings"), &trade->healings, 0, AMOUNT_MAX);
    struct form bought = form_object(form_key(object, "bought"));
    for (int i = 0; i < deep->city_count; i++) {
        form_purchases(form_key(bought, deep->cities[i].id), trade->bought[i]);
    }
}

void form_deep(struct form object, struct run *run)
{
    form_systems(form_key(object, "systems"), &run->systems);
    form_ledger(form_key(object, "ledger"), run);
    form_pouch(form_key(object, "pouch"), &run->hero.pouch);
    form_blessings(form_object(form_key(object, "blessings")), &run->hero);
    form_bonds(form_object(form_key(object, "bonds")), run->reputation.bonds);
    form_bool(form_key(object, "outcast"), &run->reputation.outcast);
    form_trade(form_object(form_key(object, "trade")), run);
}
