/* halls.json, and the moves of the bosses in monsters.json. */
#include "content_private.h"

static void read_move(struct node row, const struct rules *rules, struct boss_move *move)
{
    node_id(node_get(row, "id"), move->id, sizeof move->id);
    move->shape = (enum shape)node_choice(node_get(row, "shape"), shape_names, SHAPE_COUNT);
    move->size = node_int(node_get(row, "size"), 0, 100);
    move->warning = node_int(node_get(row, "warning"), 1, PAUSE_TURNS_MAX);
    move->damage = node_int(node_get(row, "damage"), 1, 1000);
    move->rest = node_int(node_get(row, "rest"), 0, PAUSE_TURNS_MAX);
    move->pause = node_int(node_get(row, "pause"), 0, PAUSE_TURNS_MAX);
    move->leech = node_int_or(node_get(row, "leech"), 0, 1000, 0);
    move->leaps = node_bool_or(node_get(row, "leaps"), false);
    move->minion = RULES_NONE;
    struct node minion = node_get(row, "minion");
    if (node_exists(minion)) {
        move->minion = content_reference(minion, rules, rules_find_monster, "earlier monster");
        move->minions = node_int(node_get(row, "minions"), 1, 8);
        if (rules->monsters[move->minion].move_count > 0) {
            node_fail(minion, "a boss cannot be a minion");
        }
    }
}

void content_read_moves(struct node list, const struct rules *rules, struct monster_type *boss)
{
    boss->move_count = node_exists(list) ? node_count(list, 1, BOSS_MOVES_MAX) : 0;
    for (int i = 0; i < boss->move_count; i++) {
        read_move(node_at(list, i), rules, &boss->moves[i]);
    }
}

static void read_prizes(struct node list, struct prizes *prizes)
{
    prizes->count = node_count(list, 0, HALL_PRIZES_MAX);
    for (int i = 0; i < prizes->count; i++) {
        prizes->kinds[i] =
            (enum item_kind)node_choice(node_at(list, i), item_kind_names, ITEM_KIND_COUNT);
    }
}

static void read_finale(struct node node, struct rules *rules)
{
    struct hall_rules *hall = &rules->deep.hall;
    struct node boss = node_get(node, "boss");
    hall->finale_every = node_int(node_get(node, "every"), 1, DEPTH_MAX);
    hall->finale_boss = content_reference(boss, rules, rules_find_monster, "monster");
    if (rules->monsters[hall->finale_boss].move_count == 0) {
        node_fail(boss, "\"%s\" is not a boss: it has no moves",
                  rules->monsters[hall->finale_boss].id);
    }
}

static void read_blessings(struct node list, struct rules *rules)
{
    struct deep_rules *deep = &rules->deep;
    int count = node_count(list, 1, DEEP_TYPES_MAX);
    for (; deep->blessing_count < count; deep->blessing_count++) {
        struct node row = node_at(list, deep->blessing_count);
        struct blessing_type *blessing = &deep->blessings[deep->blessing_count];
        content_new_id(row, rules, rules_find_blessing, blessing->id);
        content_numbers(node_get(row, "stats"), stat_names, STAT_COUNT, 0, blessing->stats);
        content_numbers(node_get(row, "boons"), boon_names, BOON_COUNT, -100, blessing->boons);
    }
}

void content_read_halls(struct node root, struct rules *rules)
{
    struct hall_rules *hall = &rules->deep.hall;
    hall->width = node_int(node_get(root, "width"), 2 * HALL_PRIZES_MAX + 1, HALL_WIDTH_MAX);
    hall->height = node_int(node_get(root, "height"), 5, HALL_HEIGHT_MAX);
    struct node events = node_get(root, "events");
    for (int event = 0; event < HALL_EVENT_COUNT; event++) {
        hall->weights[event] = content_curve(node_get(events, hall_event_names[event]), 0);
    }
    read_finale(node_get(root, "finale"), rules);
    read_prizes(node_get(root, "reward"), &hall->reward);
    read_prizes(node_get(root, "boss_prizes"), &hall->boss_prizes);
    hall->prize_floors = node_int(node_get(root, "prize_floors"), 0, 100);
    hall->blessings_offered = node_int(node_get(root, "blessings_offered"), 1, 9);
    hall->dodge_steps = node_int(node_get(root, "dodge_steps"), 1, PAUSE_TURNS_MAX);
    read_blessings(node_get(root, "blessings"), rules);
}
