/* floors.json and modes.json. */
#include "content_private.h"
#include "roguehold/domain/dungeon/floor.h"

enum {
    /* More cells than doors, and a way round the exit. */
    ROOM_WIDTH_LEAST = 3,
    ROOM_HEIGHT_LEAST = 2,
    /* What a section needs besides the interior: two walls, and rock for corridors to bend in. */
    SECTION_MARGIN = 3,
    LOOPS_MAX = FLOOR_CORRIDORS_MAX - (FLOOR_ROOMS - 1)
};

static void read_axis(struct node size_node, struct node room_node, struct range bounds, int *size,
                      int *room)
{
    *size = node_int(size_node, FLOOR_SECTIONS * (bounds.lowest + SECTION_MARGIN), bounds.highest);
    *room = node_int(room_node, bounds.lowest, *size / FLOOR_SECTIONS - SECTION_MARGIN);
}

static void read_shape(struct node row, struct plan *plan)
{
    read_axis(node_get(row, "width"), node_get(row, "room_width"),
              (struct range){ROOM_WIDTH_LEAST, GRID_WIDTH_MAX}, &plan->width, &plan->room_width);
    read_axis(node_get(row, "height"), node_get(row, "room_height"),
              (struct range){ROOM_HEIGHT_LEAST, FLOOR_HEIGHT_MAX}, &plan->height,
              &plan->room_height);
    plan->loops = content_range(node_get(row, "loops"), 0, LOOPS_MAX);
}

static void read_packs(struct node row, struct plan *plan)
{
    struct node density = node_get(row, "density");
    plan->density =
        node_exists(density) ? content_range(density, 0, 1000) : (struct range){100, 100};
    plan->pack_chance = node_int_or(node_get(row, "pack_chance"), 0, 100, 0);
}

static void read_bands(struct node list, struct plan *plan)
{
    plan->band_count = node_exists(list) ? node_count(list, 1, PLAN_BANDS_MAX) : 0;
    for (int i = 0; i < plan->band_count; i++) {
        struct node row = node_at(list, i);
        int previous = i > 0 ? plan->bands[i - 1].first_floor : 0;
        node_id(node_get(row, "id"), plan->bands[i].id, RULES_ID_SIZE);
        plan->bands[i].first_floor = content_band_start(node_get(row, "first_floor"), previous);
    }
}

static void read_plan(struct node row, const struct rules *rules, struct plan *plan)
{
    content_new_id(row, rules, rules_find_plan, plan->id);
    read_shape(row, plan);
    plan->lair_chance = node_int(node_get(row, "lair_chance"), 0, 100);
    plan->lair_weight = node_int(node_get(row, "lair_weight"), 1, 100);
    plan->monsters = content_curve(node_get(row, "monsters"), 0);
    struct node items = node_get(row, "items");
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        struct node count = node_get(items, item_kind_names[kind]);
        if (kind <= ITEM_TREASURE || node_exists(count)) {
            plan->items[kind] = content_curve(count, 0);
        }
    }
    struct node power = node_get(row, "power");
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        plan->power[stat] = content_curve(node_get(power, stat_names[stat]), 1);
    }
    read_packs(row, plan);
    read_bands(node_get(row, "bands"), plan);
}

void content_read_floors(struct node root, struct rules *rules)
{
    struct node list = node_get(root, "plans");
    int count = node_count(list, 1, RULES_PLANS_MAX);
    for (; rules->plan_count < count; rules->plan_count++) {
        read_plan(node_at(list, rules->plan_count), rules, &rules->plans[rules->plan_count]);
    }
}

static unsigned read_systems(struct node list)
{
    unsigned systems = 0;
    int count = node_exists(list) ? node_count(list, 0, SYSTEM_COUNT) : 0;
    for (int i = 0; i < count; i++) {
        systems |= 1U << node_choice(node_at(list, i), system_names, SYSTEM_COUNT);
    }
    if (systems_have(systems, SYSTEM_HINTS) && !systems_have(systems, SYSTEM_HALLS)) {
        node_fail(list, "\"hints\" are about halls, so they need \"halls\"");
    }
    return systems;
}

static void read_length(struct node row, struct mode *mode)
{
    mode->endless = node_bool_or(node_get(row, "endless"), false);
    mode->last_floor = DEPTH_MAX;
    if (!mode->endless) {
        mode->last_floor = node_int(node_get(row, "last_floor"), 1, DEPTH_MAX);
        mode->hoard = node_int(node_get(row, "hoard"), 0, TOTAL_MAX);
    }
    struct node escalation = node_get(row, "escalation");
    if (mode->endless || node_exists(escalation)) {
        mode->escalation_floor = node_int(node_get(escalation, "after_floor"), 1, DEPTH_MAX);
        mode->escalation = node_int(node_get(escalation, "percent"), 1, 100);
    }
}

static void read_mode(struct node row, const struct rules *rules, struct mode *mode)
{
    content_new_id(row, rules, rules_find_mode, mode->id);
    mode->plan = content_reference(node_get(row, "plan"), rules, rules_find_plan, "plan");
    read_length(row, mode);
    mode->adapts = node_bool(node_get(row, "adapts"));
    mode->daily = node_bool_or(node_get(row, "daily"), false);
    if (mode->daily && mode->adapts) {
        node_fail(node_get(row, "adapts"), "a daily mode is the same for all, so it cannot adapt");
    }
    mode->systems = read_systems(node_get(row, "systems"));
}

void content_read_modes(struct node root, struct rules *rules)
{
    struct node list = node_get(root, "modes");
    int count = node_count(list, 1, RULES_MODES_MAX);
    for (; rules->mode_count < count; rules->mode_count++) {
        read_mode(node_at(list, rules->mode_count), rules, &rules->modes[rules->mode_count]);
    }
    rules->default_mode =
        content_reference(node_get(root, "default"), rules, rules_find_mode, "mode");
}
