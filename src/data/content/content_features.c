/* features.json and adventurers.json. */
#include "content_private.h"
#include "roguehold/domain/dungeon/grid.h"

static int read_chance(struct node object, const char *key)
{
    return node_int(node_get(object, key), 0, 100);
}

static struct knack read_knack(struct node node)
{
    struct knack knack;
    knack.chance = content_curve(node_get(node, "chance"), 0);
    knack.per_agility = read_chance(node, "per_agility");
    return knack;
}

static void read_secrets(struct node root, struct secret_rules *secrets)
{
    struct node passage = node_get(root, "passage");
    secrets->hidden_chance = read_chance(passage, "hidden_chance");
    secrets->tell_chance = read_chance(passage, "tell_chance");
    struct node searching = node_get(root, "searching");
    secrets->search_radius = node_int(node_get(searching, "radius"), 1, GRID_WIDTH_MAX);
    secrets->search_chance = read_chance(searching, "chance");
    struct node noticing = node_get(root, "noticing");
    secrets->notice_radius = node_int(node_get(noticing, "radius"), 0, GRID_WIDTH_MAX);
    secrets->notice_chance = read_chance(noticing, "chance");
    struct node safe_place = node_get(root, "safe_place");
    secrets->safe_chance = read_chance(safe_place, "chance");
    secrets->safe_every = node_int(node_get(safe_place, "every"), 1, DEPTH_MAX);
}

static void read_hints(struct node node, struct rules *rules)
{
    struct deep_rules *deep = &rules->deep;
    deep->secrets.hint_chance = read_chance(node, "chance");
    struct node list = node_get(node, "kinds");
    int count = node_count(list, 1, DEEP_TYPES_MAX);
    for (; deep->hint_count < count; deep->hint_count++) {
        struct node row = node_at(list, deep->hint_count);
        content_new_id(row, rules, rules_find_hint, deep->hints[deep->hint_count].id);
        deep->hints[deep->hint_count].truth_chance = read_chance(row, "truth_chance");
    }
}

static void read_props(struct node node, struct rules *rules)
{
    struct deep_rules *deep = &rules->deep;
    deep->containers.props = content_curve(node_get(node, "count"), 0);
    deep->containers.prop_loot_chance = read_chance(node, "loot_chance");
    content_numbers(node_get(node, "loot"), item_kind_names, ITEM_KIND_COUNT, 0,
                    deep->containers.prop_loot);
    struct node list = node_get(node, "kinds");
    int count = node_count(list, 1, DEEP_TYPES_MAX);
    for (; deep->prop_count < count; deep->prop_count++) {
        struct node row = node_at(list, deep->prop_count);
        content_new_id(row, rules, rules_find_prop, deep->props[deep->prop_count].id);
        deep->props[deep->prop_count].look = content_look(row);
    }
}

static void read_chests(struct node node, struct container_rules *containers)
{
    containers->chests = content_curve(node_get(node, "count"), 0);
    content_numbers(node_get(node, "loot"), item_kind_names, ITEM_KIND_COUNT, 0,
                    containers->chest_loot);
    for (int lock = 0; lock < LOCK_COUNT; lock++) {
        struct node row = node_get(node_get(node, "locks"), lock_names[lock]);
        containers->lock_weights[lock] = node_int(node_get(row, "weight"), 0, AMOUNT_MAX);
        containers->lock_floors[lock] = node_int(node_get(row, "floors"), 0, 100);
    }
    containers->picking = read_knack(node_get(node, "picking"));
}

static void read_trap(struct node row, const struct rules *rules, struct trap_type *trap)
{
    content_new_id(row, rules, rules_find_trap, trap->id);
    trap->look = content_look(row);
    trap->magical = node_bool_or(node_get(row, "magical"), false);
    trap->damage = node_int_or(node_get(row, "damage"), 0, 100, 0);
    trap->drain = node_int_or(node_get(row, "drain"), 0, 100, 0);
    trap->hold = node_int_or(node_get(row, "hold"), 0, PAUSE_TURNS_MAX, 0);
    trap->warps = node_bool_or(node_get(row, "warps"), false);
    trap->alarms = node_bool_or(node_get(row, "alarms"), false);
}

static void read_traps(struct node node, struct rules *rules)
{
    struct deep_rules *deep = &rules->deep;
    deep->trapping.first_floor = node_int(node_get(node, "first_floor"), 1, DEPTH_MAX);
    deep->trapping.count = content_curve(node_get(node, "count"), 0);
    deep->trapping.corridor_chance = read_chance(node, "corridor_chance");
    deep->trapping.disarming = read_knack(node_get(node, "disarming"));
    struct node list = node_get(node, "kinds");
    int count = node_count(list, 1, DEEP_TYPES_MAX);
    for (; deep->trap_count < count; deep->trap_count++) {
        read_trap(node_at(list, deep->trap_count), rules, &deep->traps[deep->trap_count]);
    }
}

static void read_chalks(struct node list, struct rules *rules)
{
    struct deep_rules *deep = &rules->deep;
    int count = node_exists(list) ? node_count(list, 0, DEEP_TYPES_MAX) : 0;
    for (; deep->chalk_count < count; deep->chalk_count++) {
        content_new_id(node_at(list, deep->chalk_count), rules, rules_find_chalk,
                       deep->chalks[deep->chalk_count].id);
    }
}

void content_read_features(struct node root, struct rules *rules)
{
    read_secrets(root, &rules->deep.secrets);
    read_hints(node_get(root, "hints"), rules);
    read_chalks(node_get(root, "chalk"), rules);
    read_props(node_get(root, "props"), rules);
    read_chests(node_get(root, "chests"), &rules->deep.containers);
    read_traps(node_get(root, "traps"), rules);
}

static void read_wounded(struct node node, struct wounded_rules *wounded)
{
    wounded->chance = read_chance(node, "chance");
    wounded->clearance = node_int(node_get(node, "clearance"), 0, GRID_WIDTH_MAX);
    wounded->turns = node_int(node_get(node, "turns"), 1, AMOUNT_MAX);
    wounded->purse = content_curve(node_get(node, "purse"), 1);
    wounded->killed_share = read_chance(node, "killed_share");
    wounded->died_share = read_chance(node, "died_share");
    content_numbers(node_get(node, "gifts"), item_kind_names, ITEM_KIND_COUNT, 0, wounded->gifts);
    wounded->gift_floors = node_int(node_get(node, "gift_floors"), 0, 100);
}

static void read_adventurer(struct node row, const struct rules *rules,
                            struct adventurer_type *type)
{
    content_new_id(row, rules, rules_find_adventurer, type->id);
    type->look = content_look(row);
    type->temper = (enum temper)node_choice(node_get(row, "temper"), temper_names, TEMPER_COUNT);
    content_stats(node_get(row, "stats"), 1, AMOUNT_MAX, type->stats);
}

void content_read_adventurers(struct node root, struct rules *rules)
{
    struct deep_rules *deep = &rules->deep;
    deep->company.count = content_curve(node_get(root, "count"), 0);
    deep->company.first_floor = node_int_or(node_get(root, "first_floor"), 1, DEPTH_MAX, 1);
    deep->company.speed = node_int(node_get(root, "speed"), 1, 400);
    deep->company.help_distance = node_int(node_get(root, "help_distance"), 0, 1000);
    deep->company.call_distance = node_int(node_get(root, "call_distance"), 0, 1000);
    read_wounded(node_get(root, "wounded"), &deep->wounded);
    struct node list = node_get(root, "adventurers");
    int count = node_count(list, 1, DEEP_TYPES_MAX);
    for (; deep->adventurer_count < count; deep->adventurer_count++) {
        read_adventurer(node_at(list, deep->adventurer_count), rules,
                        &deep->adventurers[deep->adventurer_count]);
    }
}
