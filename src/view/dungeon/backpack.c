/* The backpack, and the menus that pick one of its items. */
#include <stdio.h>

#include "column.h"
#include "describe.h"
#include "parts.h"
#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"

enum {
    MENU_WIDTH = 59,
    BACKPACK_WIDTH = 80,
    COMPARISON_WIDTH = 5,
    GUTTER = 2,
    NAME_WIDTH = 19, /* with the glyph before it and a space after */
};

/* `key` is a digit or a space. Returns what is left of the row. */
static struct rect draw_row(const struct dungeon_scene *scene, struct column *column, uint32_t key,
                            const char *group, struct item item)
{
    const struct canvas *canvas = column->canvas;
    struct rect row = column_take(column);
    if (row.w == 0) {
        return row;
    }
    grid_put(canvas->grid, row.x, row.y, key, canvas_style(canvas, INK_KEY));
    struct column name = {canvas, {row.x + 2, row.y, NAME_WIDTH - 1, 1}};
    column_item(&name, scene->rules, item);
    int used = 2 + NAME_WIDTH;
    used += canvas_text(canvas, row.x + used, row.y, row.w - used, canvas_style(canvas, INK_DIM),
                        describe_item(scene, canvas->words, group, item).text);
    return (struct rect){row.x + used + 1, row.y, row.w - used - 1, 1};
}

/* Leaves room on the right for the comparison. */
static void draw_boons(const struct dungeon_scene *scene, const struct canvas *canvas,
                       struct rect area, struct item weapon)
{
    if (weapon.type != RULES_NONE) {
        canvas_text(
            canvas, area.x, area.y, area.w - COMPARISON_WIDTH, canvas_style(canvas, INK_NOTICE),
            describe_boons(canvas->words, scene->rules->items[weapon.type].boons, false).text);
    }
}

void backpack_draw_comparison(const struct dungeon_scene *scene, const struct canvas *canvas,
                              struct rect area, struct item weapon)
{
    int64_t percent = describe_gain(scene, weapon);
    enum ink_id ink = percent > 0 ? INK_GOOD : percent < 0 ? INK_BAD : INK_DIM;
    struct signed_number change = describe_signed(percent);
    struct phrase text =
        catalog_say(canvas->words, "dungeon.percent", ARGS(ARG_TEXT("number", change.text)));
    if (text_width(text.text) <= area.w) {
        canvas_right(canvas, area.x, area.y, area.w, canvas_style(canvas, ink), text.text);
    }
}

static void draw_choices(const struct dungeon_scene *scene, struct column *column,
                         enum item_kind kind, struct dungeon_list *list)
{
    const struct pack *pack = &scene->sight->hero.pack;
    for (int slot = 0; slot < pack->counts[kind]; slot++) {
        struct item item = pack->items[kind][slot];
        dungeon_menu_place_row(list, column->canvas, slot,
                               (struct rect){.y = column->rest.y, .h = 1});
        struct rect rest = draw_row(scene, column, (uint32_t)('1' + slot), "dungeon.does", item);
        if (kind == ITEM_WEAPON) {
            draw_boons(scene, column->canvas, rest, item);
            backpack_draw_comparison(scene, column->canvas, rest, item);
        }
    }
    if (pack->counts[kind] == 0) {
        const struct catalog *words = column->canvas->words;
        column_text(column, INK_TEXT,
                    catalog_say_in(words, "dungeon.lack", item_kind_names[kind], NULL).text);
    }
}

static bool has_boons(const struct rules *rules, struct item weapon)
{
    for (int boon = 0; weapon.type != RULES_NONE && boon < BOON_COUNT; boon++) {
        if (rules->items[weapon.type].boons[boon] != 0) {
            return true;
        }
    }
    return false;
}

bool backpack_menu_is_wide(const struct dungeon_scene *scene, enum item_kind kind)
{
    const struct hero *hero = &scene->sight->hero;
    bool any = has_boons(scene->rules, hero->weapon);
    for (int slot = 0; slot < hero->pack.counts[ITEM_WEAPON]; slot++) {
        any |= has_boons(scene->rules, hero->pack.items[ITEM_WEAPON][slot]);
    }
    return kind == ITEM_WEAPON && any;
}

void backpack_draw_menu(const struct dungeon_scene *scene, const struct canvas *canvas,
                        struct rect area, enum item_kind kind, struct dungeon_list *list)
{
    const struct hero *hero = &scene->sight->hero;
    int count = hero->pack.counts[kind];
    int rows = int_max(1, count) + (kind == ITEM_WEAPON ? 3 : 0);
    struct rect panel = widget_centre(
        area, backpack_menu_is_wide(scene, kind) ? BACKPACK_WIDTH : MENU_WIDTH, rows + 4);
    struct phrase title =
        catalog_say_in(canvas->words, "dungeon.menu", item_kind_names[kind], NULL);
    struct column column = {canvas, widget_panel(canvas, panel, title.text)};
    column_take(&column);
    list->panel = panel;
    draw_choices(scene, &column, kind, list);
    if (kind == ITEM_WEAPON) {
        column_take(&column);
        column_heading(&column, "dungeon.in_hand");
        draw_boons(scene, canvas, draw_row(scene, &column, ' ', "dungeon.does", hero->weapon),
                   hero->weapon);
    }
    const char *footer = kind == ITEM_WEAPON && count > 0 ? "dungeon.compared" : "dungeon.close";
    widget_panel_footer(canvas, panel, catalog_say(canvas->words, footer, NULL).text);
}

static void draw_pocket(const struct dungeon_scene *scene, const struct canvas *canvas,
                        struct rect area, enum item_kind kind)
{
    const struct pack *pack = &scene->sight->hero.pack;
    struct column column = {canvas, area};
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "dungeon.pocket.%s", item_kind_names[kind]);
    column_heading(&column, key);
    for (int slot = 0; slot < pack->counts[kind]; slot++) {
        struct item item = pack->items[kind][slot];
        const char *group = kind == ITEM_WEAPON ? "look.terse" : "dungeon.brief";
        struct rect rest = draw_row(scene, &column, (uint32_t)('1' + slot), group, item);
        if (kind == ITEM_WEAPON) {
            backpack_draw_comparison(scene, canvas, rest, item);
        }
    }
    if (pack->counts[kind] == 0) {
        column_text(&column, INK_FAINT, catalog_say(canvas->words, "dungeon.empty", NULL).text);
    }
}

/* Two pockets across and two down. */
void backpack_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area)
{
    const int *counts = scene->sight->hero.pack.counts;
    int upper = 1 + int_max(1, int_max(counts[ITEM_WEAPON], counts[ITEM_FOOD]));
    int lower = 1 + int_max(1, int_max(counts[ITEM_ELIXIR], counts[ITEM_SCROLL]));
    struct rect panel = widget_centre(area, BACKPACK_WIDTH, upper + lower + 5);
    struct rect inside =
        widget_panel(canvas, panel, catalog_say(canvas->words, "dungeon.backpack", NULL).text);
    int top = inside.y + int_max(0, inside.h - upper - lower - 1) / 2;
    int width = (inside.w - GUTTER) / 2;
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        struct rect pocket = {inside.x + kind % 2 * (width + GUTTER), top + kind / 2 * (upper + 1),
                              width, kind < 2 ? upper : lower};
        draw_pocket(scene, canvas, rect_overlap(pocket, inside), (enum item_kind)kind);
    }
    widget_panel_footer(canvas, panel, catalog_say(canvas->words, "dungeon.close", NULL).text);
}
