/* Monsters come before all else, so that a heap of loot can never push one off the list. */
#include "column.h"
#include "parts.h"
#include "roguehold/base/text.h"
#include "roguehold/view/widgets.h"

enum {
    MONSTER_ROWS = 2
};

struct legend {
    const struct dungeon_scene *scene;
    struct column column;
    int unlisted;
};

static const char *const state_keys[] = {
    [MONSTER_WANDERING] = "dungeon.state.wandering",
    [MONSTER_CHASING] = "dungeon.state.chasing",
    [MONSTER_RESTING] = "dungeon.state.resting",
};

static bool is_lit(const struct sight *sight, struct point at)
{
    return grid_visibility(&sight->grid, at) == CELL_LIT;
}

static bool sees_exit(const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    struct rect floor = {0, 0, sight->grid.width, sight->grid.height};
    struct rect hero = {sight->hero.at.x, sight->hero.at.y, 1, 1};
    struct rect near = rect_overlap(floor, rect_grow(hero, scene->rules->hero.sight_radius));
    for (int y = near.y; y < near.y + near.h; y++) {
        for (int x = near.x; x < near.x + near.w; x++) {
            struct point at = {x, y};
            if (grid_tile(&sight->grid, at) == TILE_EXIT && is_lit(sight, at)) {
                return true;
            }
        }
    }
    return false;
}

/* A row is kept for the count of what does not fit. */
static bool make_room(struct legend *legend, int rows)
{
    if (legend->column.rest.h < rows + (legend->unlisted > 1)) {
        return false;
    }
    legend->unlisted--;
    return true;
}

static void list_monster(struct legend *legend, const struct seen_monster *seen)
{
    const struct canvas *canvas = legend->column.canvas;
    const struct monster_type *type = &legend->scene->rules->monsters[seen->type];
    struct ink ink = column_ink_of(canvas, &type->look);
    ink.style.attributes = STYLE_BOLD;
    struct rect rest = column_named(&legend->column, &ink,
                                    catalog_say_in(canvas->words, "monster", type->id, NULL).text);
    struct phrase health =
        catalog_say(canvas->words, "dungeon.foe_health", ARGS(ARG_NUMBER("health", seen->health)));
    if (text_width(health.text) <= rest.w) {
        canvas_right(canvas, rest.x, rest.y, rest.w, canvas_style(canvas, INK_DIM), health.text);
    }
    struct rect row = column_take(&legend->column);
    widget_bar(canvas, row.x + 2, row.y, row.w - 2, seen->health, seen->max_health,
               &legend->scene->theme->inks[DUNGEON_INK_FOE],
               catalog_say(canvas->words, state_keys[seen->state], NULL).text);
}

static void list_item(struct legend *legend, const struct seen_item *seen)
{
    const struct canvas *canvas = legend->column.canvas;
    const struct item_type *type = &legend->scene->rules->items[seen->item.type];
    struct ink ink = column_ink_of(canvas, &type->look);
    column_named(&legend->column, &ink, catalog_say_in(canvas->words, "item", type->id, NULL).text);
}

static void list_all(struct legend *legend, bool exit_in_sight)
{
    const struct sight *sight = legend->scene->sight;
    const struct catalog *words = legend->column.canvas->words;
    for (int i = 0; i < sight->monster_count; i++) {
        if (!make_room(legend, MONSTER_ROWS)) {
            return;
        }
        list_monster(legend, &sight->monsters[i]);
    }
    if (exit_in_sight && make_room(legend, 1)) {
        column_named(&legend->column, &legend->scene->theme->tiles[LIGHT_NEAR][TILE_EXIT],
                     catalog_say(words, "dungeon.exit", NULL).text);
    }
    for (int i = 0; i < sight->item_count; i++) {
        if (is_lit(sight, sight->items[i].at) && make_room(legend, 1)) {
            list_item(legend, &sight->items[i]);
        }
    }
}

void legend_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area)
{
    const struct sight *sight = scene->sight;
    bool exit_in_sight = sees_exit(scene);
    struct legend legend = {scene, {canvas, area}, sight->monster_count + exit_in_sight};
    for (int i = 0; i < sight->item_count; i++) {
        legend.unlisted += is_lit(sight, sight->items[i].at);
    }
    column_heading(&legend.column, "dungeon.in_sight");
    list_all(&legend, exit_in_sight);
    if (legend.unlisted > 0) {
        column_text(
            &legend.column, INK_DIM,
            catalog_say(canvas->words, "dungeon.more", ARGS(ARG_NUMBER("count", legend.unlisted)))
                .text);
    }
}
