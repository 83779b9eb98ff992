/* The backpack, and the menus that pick one of its items. */
#include <stdio.h>

#include "column.h"
#include "parts.h"
#include "roguehold/view/widgets.h"

enum {
    MENU_WIDTH = 59,
    BACKPACK_WIDTH = 80,
    GUTTER = 2,
    NAME_WIDTH = 19, /* with the glyph before it and a space after */
};

struct signed_number {
    char text[24];
};

static struct signed_number with_sign(int64_t number)
{
    struct signed_number result;
    snprintf(result.text, sizeof result.text, "%+lld", (long long)number);
    return result;
}

static struct fighter wielding(const struct dungeon_scene *scene, struct item weapon)
{
    struct fighter fighter = hero_as_fighter(scene->rules, &scene->sight->hero);
    fighter.weapon = weapon;
    return fighter;
}

/* Mean damage times the chance to hit the hero's equal: what a weapon is worth over a fight. */
static int64_t worth_of(const struct dungeon_scene *scene, struct item weapon)
{
    struct fighter fighter = wielding(scene, weapon);
    struct range damage = combat_damage(scene->rules, &fighter);
    int chance = combat_hit_chance(scene->rules, &fighter, &fighter);
    return (int64_t)(damage.lowest + damage.highest) * int_max(1, chance);
}

/* `group` holds a message for each kind of item. */
static struct phrase describe(const struct dungeon_scene *scene, const struct catalog *words,
                              const char *group, struct item item)
{
    bool bare = item.type == RULES_NONE;
    const struct item_type *type =
        bare ? &(const struct item_type){.kind = ITEM_WEAPON} : &scene->rules->items[item.type];
    struct fighter fighter = wielding(scene, type->kind == ITEM_WEAPON ? item : NO_ITEM);
    struct range damage = combat_damage(scene->rules, &fighter);
    struct signed_number aim = with_sign(type->accuracy);
    return catalog_say_in(words, group, item_kind_names[type->kind],
                          ARGS(ARG_NUMBER("value", item.value), ARG_NUMBER("turns", type->turns),
                               ARG_NOUN("stat", "dungeon.stat", stat_names[type->stat]),
                               ARG_NUMBER("lowest", damage.lowest),
                               ARG_NUMBER("highest", damage.highest), ARG_TEXT("aim", aim.text)));
}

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
    if (item.type == RULES_NONE) {
        column_named(&name, &canvas->theme->inks[INK_TEXT],
                     catalog_say(canvas->words, "dungeon.bare_hands", NULL).text);
    } else {
        const struct item_type *type = &scene->rules->items[item.type];
        struct ink ink = column_ink_of(canvas, &type->look);
        column_named(&name, &ink, catalog_say_in(canvas->words, "item", type->id, NULL).text);
    }
    int used = 2 + NAME_WIDTH;
    used += canvas_text(canvas, row.x + used, row.y, row.w - used, canvas_style(canvas, INK_DIM),
                        describe(scene, canvas->words, group, item).text);
    return (struct rect){row.x + used + 1, row.y, row.w - used - 1, 1};
}

static void draw_comparison(const struct dungeon_scene *scene, const struct canvas *canvas,
                            struct rect area, struct item weapon)
{
    int64_t held = worth_of(scene, scene->sight->hero.weapon);
    int64_t percent = (worth_of(scene, weapon) - held) * 100 / held;
    enum ink_id ink = percent > 0 ? INK_GOOD : percent < 0 ? INK_BAD : INK_DIM;
    struct signed_number change = with_sign(percent);
    canvas_right(
        canvas, area.x, area.y, area.w, canvas_style(canvas, ink),
        catalog_say(canvas->words, "dungeon.percent", ARGS(ARG_TEXT("number", change.text))).text);
}

static void draw_choices(const struct dungeon_scene *scene, struct column *column,
                         enum item_kind kind)
{
    const struct pack *pack = &scene->sight->hero.pack;
    for (int slot = 0; slot < pack->counts[kind]; slot++) {
        struct item item = pack->items[kind][slot];
        struct rect rest = draw_row(scene, column, (uint32_t)('1' + slot), "dungeon.does", item);
        if (kind == ITEM_WEAPON) {
            draw_comparison(scene, column->canvas, rest, item);
        }
    }
    if (pack->counts[kind] == 0) {
        const struct catalog *words = column->canvas->words;
        column_text(column, INK_TEXT,
                    catalog_say_in(words, "dungeon.lack", item_kind_names[kind], NULL).text);
    }
}

void backpack_draw_menu(const struct dungeon_scene *scene, const struct canvas *canvas,
                        struct rect area, enum item_kind kind)
{
    const struct hero *hero = &scene->sight->hero;
    int count = hero->pack.counts[kind];
    int rows = int_max(1, count) + (kind == ITEM_WEAPON ? 3 : 0);
    struct rect panel = widget_centre(area, MENU_WIDTH, rows + 4);
    struct phrase title =
        catalog_say_in(canvas->words, "dungeon.menu", item_kind_names[kind], NULL);
    struct column column = {canvas, widget_panel(canvas, panel, title.text)};
    column_take(&column);
    draw_choices(scene, &column, kind);
    if (kind == ITEM_WEAPON) {
        column_take(&column);
        column_heading(&column, "dungeon.in_hand");
        draw_row(scene, &column, ' ', "dungeon.does", hero->weapon);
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
        draw_row(scene, &column, (uint32_t)('1' + slot), "dungeon.brief", pack->items[kind][slot]);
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
