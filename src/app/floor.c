/* roguehold floor: prints generated floors, secrets and all. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "commands.h"
#include "offline.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/dungeon/run.h"

/* Here a disguised monster is shown as what it is. */
static void unmask_all(const struct rules *rules, struct floor *floor)
{
    for (int i = floor->item_count - 1; i >= 0; i--) {
        struct floor_item item = floor->items[i];
        if (item.lurker != RULES_NONE) {
            floor_remove_item(floor, i);
            floor_add_monster(floor, monster_new(rules, item.lurker, floor->power, item.at));
        }
    }
}

static json_t *rows_json(const struct grid *grid)
{
    json_t *rows = json_array();
    for (int y = 0; y < grid->height; y++) {
        char row[GRID_WIDTH_MAX + 1] = "";
        for (int x = 0; x < grid->width; x++) {
            row[x] = TILE_ALPHABET[grid_tile(grid, (struct point){x, y})];
        }
        json_array_append_new(rows, json_string(row));
    }
    return rows;
}

static json_t *rooms_json(const struct floor *floor)
{
    json_t *rooms = json_array();
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        struct rect room = floor->rooms[i];
        json_array_append_new(
            rooms, json_pack("{si si si si}", "x", room.x, "y", room.y, "w", room.w, "h", room.h));
    }
    return rooms;
}

static json_t *monsters_json(const struct rules *rules, const struct floor *floor)
{
    json_t *monsters = json_array();
    for (int i = 0; i < floor->monster_count; i++) {
        const struct monster *monster = &floor->monsters[i];
        json_array_append_new(
            monsters, json_pack("{ss si si si}", "kind", rules->monsters[monster->type].id, "x",
                                monster->at.x, "y", monster->at.y, "health", monster->health));
    }
    return monsters;
}

static json_t *items_json(const struct rules *rules, const struct floor *floor)
{
    json_t *items = json_array();
    for (int i = 0; i < floor->item_count; i++) {
        const struct floor_item *item = &floor->items[i];
        const struct item_type *type = &rules->items[item->item.type];
        json_array_append_new(items,
                              json_pack("{ss ss si si si}", "kind", item_kind_names[type->kind],
                                        "id", type->id, "x", item->at.x, "y", item->at.y, "value",
                                        item->item.value));
    }
    return items;
}

/* Scripts rely on these kinds, which leave out a tell and what only a hall holds. */
static json_t *features_json(const struct floor *floor)
{
    json_t *features = json_array();
    for (int i = 0; i < floor->feature_count; i++) {
        const struct feature *feature = &floor->features[i];
        if (feature->kind != FEATURE_TELL) {
            json_array_append_new(features,
                                  json_pack("{ss si si}", "kind", feature_kind_names[feature->kind],
                                            "x", feature->at.x, "y", feature->at.y));
        }
    }
    for (int i = 0; i < floor->adventurer_count; i++) {
        struct point at = floor->adventurers[i].at;
        json_array_append_new(features,
                              json_pack("{ss si si}", "kind", "adventurer", "x", at.x, "y", at.y));
    }
    return features;
}

static json_t *point_json(struct point point)
{
    return json_pack("{si si}", "x", point.x, "y", point.y);
}

static void print_json(const struct rules *rules, const struct floor *floor)
{
    offline_print_json(json_pack("{so so so so so so so}", "rows", rows_json(&floor->grid), "rooms",
                                 rooms_json(floor), "start", point_json(floor->start), "exit",
                                 point_json(floor->exit), "monsters", monsters_json(rules, floor),
                                 "items", items_json(rules, floor), "features",
                                 features_json(floor)));
}

/* What a player without Unicode sees for it. */
static uint32_t feature_glyph(const struct rules *rules, const struct dungeon_theme *theme,
                              const struct feature *feature)
{
    switch (feature->kind) {
    case FEATURE_TRAP:
        return rules->deep.traps[feature->type].look.glyph;
    case FEATURE_PROP:
        return rules->deep.props[feature->type].look.glyph;
    case FEATURE_RESOURCE:
        return rules->items[feature->type].look.glyph;
    case FEATURE_CHEST:
        return theme->chests[feature->type].ascii;
    default:
        return theme->features[feature->kind].ascii;
    }
}

static uint32_t glyph_at(const struct rules *rules, const struct dungeon_theme *theme,
                         const struct floor *floor, struct point at)
{
    int monster = floor_monster_at(floor, at);
    if (monster >= 0) {
        return rules->monsters[floor->monsters[monster].type].look.glyph;
    }
    int item = floor_item_at(floor, at);
    if (item >= 0) {
        return rules->items[floor->items[item].item.type].look.glyph;
    }
    int adventurer = floor_adventurer_at(floor, at);
    if (adventurer >= 0) {
        return rules->deep.adventurers[floor->adventurers[adventurer].type].look.glyph;
    }
    int feature = floor_feature_at(floor, at);
    if (feature >= 0) {
        return feature_glyph(rules, theme, &floor->features[feature]);
    }
    return point_equal(at, floor->start) ? '@'
                                         : (uint32_t)TILE_ALPHABET[grid_tile(&floor->grid, at)];
}

static void print_picture(const struct rules *rules, const struct dungeon_theme *theme,
                          const struct run *run)
{
    const struct floor *floor = &run->floor;
    printf("%s, seed %" PRIu64 ", floor %d: %d monsters, %d items", rules->modes[run->mode].id,
           run->seed, run->depth, floor->monster_count, floor->item_count);
    if (systems_have(run->systems, SYSTEM_HALLS)) {
        printf("; in the hall: %s", hall_event_names[floor->hall.event]);
    }
    putchar('\n');
    for (int y = 0; y < floor->grid.height; y++) {
        for (int x = 0; x < floor->grid.width; x++) {
            char bytes[TEXT_CHAR_BYTES];
            uint32_t glyph = glyph_at(rules, theme, floor, (struct point){x, y});
            fwrite(bytes, 1, text_encode(glyph, bytes), stdout);
        }
        putchar('\n');
    }
}

struct request {
    uint64_t seed;
    int depth, count;
    bool json;
    const struct dungeon_theme *theme;
};

static enum status print_floors(const struct rules *rules, int mode, struct request request)
{
    if (request.depth > rules->modes[mode].last_floor) {
        return options_fail(STATUS_USAGE, "--depth: the mode '%s' has floors 1 to %d",
                            rules->modes[mode].id, rules->modes[mode].last_floor);
    }
    for (int i = 0; i < request.count && !ferror(stdout); i++) {
        struct run run;
        run_start(rules, mode, request.seed + (uint64_t)i, &run);
        if (request.depth != run.depth) {
            run_enter_floor(rules, &run, request.depth);
        }
        unmask_all(rules, &run.floor);
        if (request.json) {
            print_json(rules, &run.floor);
        } else {
            print_picture(rules, request.theme, &run);
        }
    }
    return STATUS_DONE;
}

enum status floor_main(int argc, char **argv)
{
    struct offline offline = {0};
    struct request request = {.seed = 1, .depth = 1, .count = 1};
    const struct option_row rows[] = {
        {"mode", "M", "the mode (default: the content's default)", .text = &offline.mode_id},
        {"seed", "N", "the first seed (default: 1)", .seed = &request.seed},
        {"depth", "D", "the floor (default: 1)", .number = &request.depth, 1, DEPTH_MAX},
        {"count", "K", "how many seeds (default: 1)", .number = &request.count, 1, INT_MAX},
        {"json", NULL, "print one JSON object a line", .flag = &request.json},
    };
    const struct usage usage = {"floor", "Prints generated floors for seeds N to N+K-1.", rows,
                                COUNT_OF(rows)};
    enum status status;
    if (offline_open(&usage, argc, argv, &offline, &status)) {
        request.theme = &offline.looks->dungeon;
        status = print_floors(&offline.content->rules, offline.mode, request);
        offline_close(&offline);
    }
    return status;
}
