/* The floor's part of a snapshot. What is lit is not stored: it follows from the hero's place. */
#include <string.h>

#include "roguehold/base/compass.h"
#include "run_json_form.h"

/* One picture of the grid. A cell's `mask` bits, shifted down, choose its character. */
struct layer {
    const char *key;
    const char *alphabet;
    int mask, shift;
};

enum {
    MARKED_SHIFT = 4,
    SEEN_SHIFT = 6,
};

_Static_assert(GRID_MARKED == 1 << MARKED_SHIFT && GRID_SEEN == 1 << SEEN_SHIFT, "the same bits");
_Static_assert(sizeof TILE_ALPHABET == TILE_COUNT + 1, "a character for each tile");

static void form_row(struct field field, const struct layer *layer, uint8_t *cells, int width)
{
    char written[GRID_WIDTH_MAX + 1] = "";
    for (int x = 0; x < width; x++) {
        written[x] = layer->alphabet[(cells[x] & layer->mask) >> layer->shift];
    }
    const char *row = form_string(field, written);
    if (row == written) {
        return;
    }
    bool sound = strlen(row) == (size_t)width && strspn(row, layer->alphabet) == (size_t)width;
    form_require(field, sound, "a row of known cells, as wide as the floor");
    for (int x = 0; x < width && sound; x++) {
        cells[x] |= (uint8_t)((strchr(layer->alphabet, row[x]) - layer->alphabet) << layer->shift);
    }
}

void form_marks(struct field field, struct grid *grid, struct rect area)
{
    static const struct layer marks = {"marks", " *", GRID_MARKED, MARKED_SHIFT};
    int count = area.h;
    struct form rows = form_list(field, &count, count, count);
    for (int y = 0; y < count; y++) {
        form_row(form_at(rows, y), &marks, &grid->cells[area.y + y][area.x], area.w);
    }
}

static bool is_enclosed(const struct grid *grid)
{
    bool leaks = false;
    for (int x = 0; x < grid->width; x++) {
        leaks |= grid_is_open(grid, (struct point){x, 0}) ||
                 grid_is_open(grid, (struct point){x, grid->height - 1});
    }
    for (int y = 0; y < grid->height; y++) {
        leaks |= grid_is_open(grid, (struct point){0, y}) ||
                 grid_is_open(grid, (struct point){grid->width - 1, y});
    }
    return !leaks;
}

static void form_grid(struct form object, struct grid *grid)
{
    static const struct layer layers[] = {
        {"tiles", TILE_ALPHABET, GRID_TILE_BITS, 0},
        {"seen", " *", GRID_SEEN, SEEN_SHIFT},
    };
    form_int(form_key(object, "width"), &grid->width, 3, GRID_WIDTH_MAX);
    form_int(form_key(object, "height"), &grid->height, 3, GRID_HEIGHT_MAX);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        int count = grid->height;
        struct form rows = form_list(form_key(object, layers[i].key), &count, count, count);
        for (int y = 0; y < count; y++) {
            form_row(form_at(rows, y), &layers[i], grid->cells[y], grid->width);
        }
    }
    form_require(form_key(object, "tiles"), is_enclosed(grid), "solid cells all round the edge");
}

static void form_rooms(struct field field, struct floor *floor)
{
    int count = FLOOR_ROOMS;
    struct form list = form_list(field, &count, count, count);
    for (int i = 0; i < count; i++) {
        struct form object = form_object(form_at(list, i));
        struct rect *room = &floor->rooms[i];
        form_int(form_key(object, "x"), &room->x, 0, floor->grid.width - 1);
        form_int(form_key(object, "y"), &room->y, 0, floor->grid.height - 1);
        form_int(form_key(object, "w"), &room->w, 0, floor->grid.width - room->x);
        form_int(form_key(object, "h"), &room->h, 0, floor->grid.height - room->y);
    }
}

static void form_corridor(struct form object, const struct grid *grid, struct corridor *corridor)
{
    form_int(form_key(object, "from"), &corridor->from, 0, FLOOR_ROOMS - 1);
    form_int(form_key(object, "to"), &corridor->to, 0, FLOOR_ROOMS - 1);
    int count = CORRIDOR_CORNERS;
    struct form corners = form_list(form_key(object, "corners"), &count, count, count);
    for (int i = 0; i < count; i++) {
        form_place(form_object(form_at(corners, i)), grid, &corridor->corners[i]);
    }
}

static void form_monster(struct form object, const struct grid *grid, struct monster *monster)
{
    form_id(form_key(object, "kind"), IDS_MONSTER, &monster->type);
    form_place(object, grid, &monster->at);
    form_stats(form_key(object, "stats"), monster->stats);
    form_int(form_key(object, "health"), &monster->health, 1, monster->stats[STAT_MAX_HEALTH]);
    form_int(form_key(object, "progress"), &monster->progress, 0, STEP_PROGRESS - 1);
    form_int(form_key(object, "recovery"), &monster->recovery, 0, TURN_TICKS);
    form_int(form_key(object, "rest"), &monster->rest, 0, PAUSE_TURNS_MAX * TURN_TICKS);
    monster->heading = (enum direction)form_choice(
        form_key(object, "heading"), (int)monster->heading, compass_names, DIRECTION_COUNT);
    form_bool(form_key(object, "veers_left"), &monster->veers_left);
    form_bool(form_key(object, "chasing"), &monster->chasing);
    form_bool(form_key(object, "fighting"), &monster->fighting);
    form_bool(form_key(object, "invisible"), &monster->invisible);
    form_bool(form_key(object, "sure_to_hit"), &monster->sure_to_hit);
    form_bool(form_key(object, "sure_to_dodge"), &monster->sure_to_dodge);
}

static void form_monsters(struct field field, bool deep, struct floor *floor)
{
    struct form list = form_list(field, &floor->monster_count, 0, FLOOR_MONSTERS_MAX);
    for (int i = 0; i < floor->monster_count; i++) {
        struct form object = form_object(form_at(list, i));
        struct monster *monster = &floor->monsters[i];
        form_monster(object, &floor->grid, monster);
        if (deep) {
            form_int(form_key(object, "loot"), &monster->loot, 0, AMOUNT_MAX);
            form_int(form_key(object, "prey"), &monster->prey, 0, floor->adventurer_count);
        }
        form_require(form_at(list, i),
                     floor_monster_at(floor, monster->at) == i &&
                         floor_adventurer_at(floor, monster->at) < 0,
                     "a cell to itself");
    }
}

static void form_items(struct field field, bool deep, struct floor *floor)
{
    struct form list = form_list(field, &floor->item_count, 0, FLOOR_ITEMS_MAX);
    for (int i = 0; i < floor->item_count; i++) {
        struct form object = form_object(form_at(list, i));
        form_item(object, &floor->items[i].item);
        form_place(object, &floor->grid, &floor->items[i].at);
        form_optional_monster_type(form_key(object, "lurker"), &floor->items[i].lurker);
        if (deep) {
            form_int(form_key(object, "lot"), &floor->items[i].lot, LOT_BOUNTY, LOT_MAX);
            form_int(form_key(object, "loot"), &floor->items[i].loot, 0, AMOUNT_MAX);
            form_bool(form_key(object, "unseen"), &floor->items[i].unseen);
        }
    }
    bool awaits_boss = deep && floor->hall.room.w == 0;
    form_require(field, floor_count_foes(floor) + awaits_boss <= FLOOR_MONSTERS_MAX,
                 "no more lurkers than the list of monsters has room for");
}

void form_floor(struct form object, bool deep, struct floor *floor)
{
    form_grid(object, &floor->grid);
    form_rooms(form_key(object, "rooms"), floor);
    struct form corridors =
        form_list(form_key(object, "corridors"), &floor->corridor_count, 0, FLOOR_CORRIDORS_MAX);
    for (int i = 0; i < floor->corridor_count; i++) {
        form_corridor(form_object(form_at(corridors, i)), &floor->grid, &floor->corridors[i]);
    }
    form_place(form_object(form_key(object, "start")), &floor->grid, &floor->start);
    form_place(form_object(form_key(object, "exit")), &floor->grid, &floor->exit);
    form_stats(form_key(object, "power"), floor->power);
    form_int(form_key(object, "wealth"), &floor->wealth, 1, AMOUNT_MAX);
    if (deep) {
        form_floor_features(object, floor);
    }
    form_monsters(form_key(object, "monsters"), deep, floor);
    form_items(form_key(object, "items"), deep, floor);
}
