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
              (struct range){ROOM_HEIGHT_LEAST, GRID_HEIGHT_MAX}, &plan->height,
              &plan->room_height);
    plan->loops = content_range(node_get(row, "loops"), 0, LOOPS_MAX);
}

static void read_plan(struct node row, const struct rules *rules, struct plan *plan)
{
    content_new_id(row, rules, rules_find_plan, plan->id);
    read_shape(row, plan);
    plan->lair_chance = node_int(node_get(row, "lair_chance"), 0, 100);
    plan->lair_weight = node_int(node_get(row, "lair_weight"), 1, 100);
    plan->monsters = content_curve(node_get(row, "monsters"), 0);
    struct node items = node_get(row, "items");
    for (int kind = 0; kind <= ITEM_TREASURE; kind++) {
        plan->items[kind] = content_curve(node_get(items, item_kind_names[kind]), 0);
    }
    struct node power = node_get(row, "power");
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        plan->power[stat] = content_curve(node_get(power, stat_names[stat]), 1);
    }
}

void content_read_floors(struct node root, struct rules *rules)
{
    struct node list = node_get(root, "plans");
    int count = node_count(list, 1, RULES_PLANS_MAX);
    for (; rules->plan_count < count; rules->plan_count++) {
        read_plan(node_at(list, rules->plan_count), rules, &rules->plans[rules->plan_count]);
    }
}

static void read_mode(struct node row, const struct rules *rules, struct mode *mode)
{
    content_new_id(row, rules, rules_find_mode, mode->id);
    mode->plan = content_reference(node_get(row, "plan"), rules, rules_find_plan, "plan");
    mode->last_floor = node_int(node_get(row, "last_floor"), 1, DEPTH_MAX);
    mode->hoard = node_int(node_get(row, "hoard"), 0, TOTAL_MAX);
    mode->adapts = node_bool(node_get(row, "adapts"));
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
