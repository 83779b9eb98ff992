/* What lies over the map without taking the keys: the card of what is looked at, and a tip. */
#include "column.h"
#include "parts.h"
#include "roguehold/base/text.h"
#include "roguehold/view/dungeon/inspect.h"
#include "roguehold/view/ui/widgets.h"

enum {
    CARD_WIDTH = 35,
    FIGURE_WIDTH = 8,
    ODDS_ROWS = 5, /* the bar, the heading and three of figures */
    TIP_WIDTH = 59,
    HARM_OF_HIDING = 1000, /* more than any distance */
};

static void draw_figures(struct column *column, const char *label, enum ink_id ink,
                         const char *hero, const char *foe)
{
    const struct canvas *canvas = column->canvas;
    struct rect row = column_take(column);
    struct style style = canvas_style(canvas, ink);
    int used = canvas_right(canvas, row.x, row.y, row.w, style, foe);
    row.w -= int_max(FIGURE_WIDTH, used + 1);
    row.w -= canvas_right(canvas, row.x, row.y, row.w, style, hero) + 1;
    canvas_text(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_TEXT), label);
}

static struct phrase say_chance(const struct catalog *words, int chance)
{
    return catalog_say(words, "dungeon.percent", ARGS(ARG_NUMBER("number", chance)));
}

static void draw_odds(const struct dungeon_scene *scene, struct column *column,
                      const struct inspection *seen)
{
    const struct catalog *words = column->canvas->words;
    const struct odds *odds = &seen->odds;
    legend_draw_foe_bar(scene, column->canvas, column_take(column), seen->monster);
    draw_figures(column, "", INK_DIM, catalog_say(words, "look.you", NULL).text,
                 catalog_say(words, "look.foe", NULL).text);
    draw_figures(column, catalog_say(words, "look.chance", NULL).text, INK_BRIGHT,
                 say_chance(words, odds->hero.chance).text,
                 say_chance(words, odds->foe.chance).text);
    draw_figures(column, catalog_say(words, "dungeon.label.damage", NULL).text, INK_BRIGHT,
                 inspect_range(words, odds->hero.damage).text,
                 inspect_range(words, odds->foe.damage).text);
    draw_figures(column, catalog_say(words, "look.to_kill", NULL).text, INK_BRIGHT,
                 inspect_range(words, odds->hero.to_kill).text,
                 inspect_range(words, odds->foe.to_kill).text);
}

static int rows_of(const struct phrase *paragraph, int width)
{
    return paragraph->text[0] != '\0' ? canvas_wrapped_height(paragraph->text, width) : 0;
}

static int cells_shared(struct rect card, struct rect area)
{
    struct rect shared = rect_overlap(card, area);
    return shared.w * shared.h;
}

static struct rect cell_on_screen(const struct dungeon_view *view, struct point cell)
{
    struct point at = viewport_place_of(view, cell);
    return (struct rect){at.x, at.y, 1, 1};
}

static struct rect lit_on_screen(const struct dungeon_view *view, const struct sight *sight)
{
    struct rect lit = {0};
    for (int i = 0; i < sight->area.w * sight->area.h; i++) {
        struct point cell = rect_cell(sight->area, i);
        if (grid_visibility(&sight->grid, cell) == CELL_LIT) {
            lit = rect_union(lit, cell_on_screen(view, cell));
        }
    }
    return lit;
}

/* Near the cursor, but clear of it and of the hero, and over as little as can be of what is lit. */
static struct rect place_card(const struct dungeon_view *view, const struct sight *sight,
                              struct rect area, int height)
{
    struct rect cursor = rect_grow(cell_on_screen(view, view->cursor), 1);
    struct rect hero = rect_grow(cell_on_screen(view, sight->hero.at), 1);
    struct rect lit = lit_on_screen(view, sight);
    area = rect_overlap(area, rect_grow(cursor, 2 * CARD_WIDTH));
    struct rect card = widget_centre(area, CARD_WIDTH, height);
    struct rect best = card;
    int least = INT32_MAX;
    for (card.y = area.y; card.y + card.h <= area.y + area.h; card.y++) {
        for (card.x = area.x; card.x + card.w <= area.x + area.w; card.x++) {
            struct point middle = rect_centre(card);
            int harm =
                HARM_OF_HIDING * (2 * cells_shared(card, cursor) + cells_shared(card, hero)) +
                cells_shared(card, lit) + abs(middle.x - cursor.x) + 3 * abs(middle.y - cursor.y);
            best = harm < least ? card : best;
            least = int_min(least, harm);
        }
    }
    return best;
}

void cards_draw_look(const struct dungeon_view *view, const struct dungeon_scene *scene,
                     const struct canvas *canvas, struct rect area)
{
    static const enum ink_id inks[] = {[TONE_PLAIN] = INK_BRIGHT,
                                       [TONE_GOOD] = INK_GOOD,
                                       [TONE_BAD] = INK_BAD,
                                       [TONE_WARNING] = INK_WARNING};
    struct inspection seen = inspect_cell(scene, canvas->words, view->cursor);
    int rows = (seen.monster != NULL ? ODDS_ROWS : 0) + rows_of(&seen.verdict, CARD_WIDTH - 4) +
               rows_of(&seen.notes, CARD_WIDTH - 4);
    if (rows == 0) {
        return;
    }
    struct rect card = place_card(view, scene->sight, area, rows + 2);
    struct column column = {canvas, widget_panel(canvas, card, seen.title.text)};
    if (seen.monster != NULL) {
        draw_odds(scene, &column, &seen);
    }
    if (seen.verdict.text[0] != '\0') {
        column_paragraph(&column, inks[seen.tone], seen.verdict.text);
    }
    column_paragraph(&column, INK_TEXT, seen.notes.text);
}

/* At the edge of the map that is further from the hero. */
bool cards_tip_is_below(const struct dungeon_view *view, const struct sight *sight)
{
    struct rect map = viewport_frame(view, sight);
    return viewport_place_of(view, sight->hero.at).y <= map.y + map.h / 2;
}

void cards_draw_tip(const struct dungeon_view *view, const struct dungeon_scene *scene,
                    const struct canvas *canvas)
{
    struct phrase text = tip_say(canvas->words, view->tip, false);
    struct rect map = viewport_frame(view, scene->sight);
    struct rect card = widget_centre(map, TIP_WIDTH, rows_of(&text, TIP_WIDTH - 4) + 2);
    card.y = cards_tip_is_below(view, scene->sight) ? map.y + map.h - card.h : map.y + 1;
    struct rect inside =
        widget_panel(canvas, card, catalog_say(canvas->words, "tip.title", NULL).text);
    canvas_wrapped(canvas, inside, canvas_style(canvas, INK_BRIGHT), text.text);
    widget_panel_footer(canvas, card, catalog_say(canvas->words, "tip.footer", NULL).text);
}
