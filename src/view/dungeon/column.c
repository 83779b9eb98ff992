#include "column.h"

#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"

static void skip_rows(struct column *column, int rows)
{
    rows = int_min(rows, column->rest.h);
    column->rest.y += rows;
    column->rest.h -= rows;
}

struct rect column_take(struct column *column)
{
    struct rect row = {column->rest.x, column->rest.y, column->rest.h > 0 ? column->rest.w : 0, 1};
    skip_rows(column, 1);
    return row;
}

bool column_renews(struct column *column, int rows, uint64_t stamp)
{
    struct rect area = column->rest;
    area.h = int_min(rows, area.h);
    bool renews = patch_renews(column->canvas->grid, LANE_LEFT, area, stamp);
    if (!renews) {
        skip_rows(column, rows);
    }
    return renews;
}

void column_finish(struct column *column)
{
    while (column->rest.h > 0) {
        patch_renews(column->canvas->grid, LANE_LEFT, column_take(column), 0);
    }
}

void column_text(struct column *column, enum ink_id ink, const char *text)
{
    struct rect row = column_take(column);
    canvas_text(column->canvas, row.x, row.y, row.w, canvas_style(column->canvas, ink), text);
}

void column_paragraph(struct column *column, enum ink_id ink, const char *text)
{
    const struct canvas *canvas = column->canvas;
    skip_rows(column, canvas_wrapped(canvas, column->rest, canvas_style(canvas, ink), text));
}

void column_heading(struct column *column, const char *key)
{
    const struct canvas *canvas = column->canvas;
    struct rect row = column_take(column);
    int used = 1 + canvas_text(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_DIM),
                               catalog_say(canvas->words, key, NULL).text);
    canvas_fill(canvas, (struct rect){row.x + used, row.y, row.w - used, 1},
                &canvas->theme->inks[INK_RULE]);
}

void column_pair(struct column *column, const char *key, enum ink_id ink, const char *value)
{
    const struct canvas *canvas = column->canvas;
    struct rect row = column_take(column);
    int used = canvas_right(canvas, row.x, row.y, row.w, canvas_style(canvas, ink), value);
    canvas_text(canvas, row.x, row.y, row.w - used - 1, canvas_style(canvas, INK_TEXT),
                catalog_say(canvas->words, key, NULL).text);
}

void column_number(struct column *column, const char *key, enum ink_id ink, int64_t number)
{
    char digits[TEXT_NUMBER_BYTES];
    column_pair(column, key, ink, text_number(digits, number));
}

struct rect column_named(struct column *column, const struct ink *ink, const char *name)
{
    const struct canvas *canvas = column->canvas;
    struct rect row = column_take(column);
    if (row.w == 0) {
        return row;
    }
    canvas_put(canvas, row.x, row.y, ink);
    int used =
        3 + canvas_text(canvas, row.x + 2, row.y, row.w - 2, canvas_style(canvas, INK_TEXT), name);
    return (struct rect){row.x + used, row.y, int_max(0, row.w - used), 1};
}

void column_weapon(struct column *column, const struct rules *rules, const struct fighter *fighter)
{
    const struct catalog *words = column->canvas->words;
    struct range damage = combat_damage(rules, fighter);
    column_pair(column, "dungeon.label.damage", INK_BRIGHT,
                catalog_say(words, "dungeon.range",
                            ARGS(ARG_NUMBER("lowest", damage.lowest),
                                 ARG_NUMBER("highest", damage.highest)))
                    .text);
    if (fighter->weapon.type == RULES_NONE) {
        column_text(column, INK_DIM, catalog_say(words, "dungeon.bare_hands", NULL).text);
    } else {
        column_item(column, rules, fighter->weapon);
    }
}

struct rect column_item(struct column *column, const struct rules *rules, struct item item)
{
    const struct canvas *canvas = column->canvas;
    if (item.type == RULES_NONE) {
        return column_named(column, &canvas->theme->inks[INK_TEXT],
                            catalog_say(canvas->words, "dungeon.bare_hands", NULL).text);
    }
    const struct item_type *type = &rules->items[item.type];
    struct ink ink = column_ink_of(canvas, &type->look);
    return column_named(column, &ink, catalog_say_in(canvas->words, "item", type->id, NULL).text);
}

void column_health(struct column *column, const struct hero *hero)
{
    int most = hero->stats[STAT_MAX_HEALTH];
    struct rect row = column_take(column);
    struct phrase label =
        catalog_say(column->canvas->words, "dungeon.health",
                    ARGS(ARG_NUMBER("health", hero->health), ARG_NUMBER("most", most)));
    /* The word gives way to the figures. */
    const char *figures = label.text + strcspn(label.text, "-0123456789");
    widget_health_bar(column->canvas, row.x, row.y, row.w, hero->health, most,
                      text_width(label.text) < row.w ? label.text : figures);
}

void column_count(const struct canvas *canvas, struct rect area, int count)
{
    canvas_right(
        canvas, area.x, area.y, area.w, canvas_style(canvas, INK_BRIGHT),
        catalog_say(canvas->words, "dungeon.count", ARGS(ARG_NUMBER("count", count))).text);
}

void column_pouch(struct column *column, const struct rules *rules, const struct pouch *pouch)
{
    column_heading(column, "dungeon.pouch.things");
    for (int i = 0; i < pouch->count; i++) {
        column_count(column->canvas, column_item(column, rules, pouch->items[i]),
                     pouch->items[i].value);
    }
    if (pouch->count == 0) {
        column_text(column, INK_FAINT,
                    catalog_say(column->canvas->words, "dungeon.empty", NULL).text);
    }
}

void column_statistics(struct column *column, const struct statistics *statistics)
{
    column_number(column, "dungeon.label.treasure", INK_GOLD, statistics->treasure);
    column_number(column, "dungeon.label.floor_reached", INK_BRIGHT, statistics->floor_reached);
    column_number(column, "dungeon.label.monsters_slain", INK_BRIGHT, statistics->monsters_slain);
    column_number(column, "dungeon.label.food_eaten", INK_BRIGHT, statistics->food_eaten);
    column_number(column, "dungeon.label.elixirs_drunk", INK_BRIGHT, statistics->elixirs_drunk);
    column_number(column, "dungeon.label.scrolls_read", INK_BRIGHT, statistics->scrolls_read);
    column_number(column, "dungeon.label.blows_dealt", INK_BRIGHT, statistics->blows_dealt);
    column_number(column, "dungeon.label.blows_taken", INK_BRIGHT, statistics->blows_taken);
    column_number(column, "dungeon.label.cells_walked", INK_BRIGHT, statistics->cells_walked);
    column_number(column, "dungeon.label.turns", INK_BRIGHT, statistics->turns);
}

struct ink column_ink_of(const struct canvas *canvas, const struct look *look)
{
    return (struct ink){style_of(theme_named(canvas->theme, look->colour)->style.fg), look->glyph,
                        look->glyph};
}
