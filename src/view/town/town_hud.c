/* The top row, the debug overlay under it, and the hero's line. */
#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"
#include "town_private.h"

enum {
    HEALTH_BAR_COLUMNS = 18,
    POSITION_COLUMNS = 8,
    LINK_COLUMNS = 10,
    GAP = 2,
};

static void draw_heading(const struct town_view *view, const struct canvas *canvas, int end)
{
    const struct scene *scene = view->scene;
    struct phrase text = catalog_say(
        canvas->words, scene->districts > 1 ? "town.heading_district" : "town.heading",
        ARGS(ARG_NOUN("city", "city", scene->city->id), ARG_NUMBER("district", scene->district),
             ARG_NUMBER("online", view->online)));
    int start = HEALTH_BAR_COLUMNS + GAP;
    canvas_centred(canvas, start, 0, end - start, view->studio->theme->inks[TOWN_INK_HUD].style,
                   text.text);
}

static void draw_link(const struct town_view *view, const struct canvas *canvas, int x)
{
    bool is_lagging = view->gauges.is_lagging;
    const struct ink *ink =
        &view->studio->theme->inks[is_lagging ? TOWN_INK_LAGGING : TOWN_INK_LINK];
    struct phrase text = catalog_say(canvas->words, is_lagging ? "town.lagging" : "town.round_trip",
                                     ARGS(ARG_NUMBER("ms", view->gauges.round_trip_ms)));
    canvas_put(canvas, x, 0, ink);
    canvas_text(canvas, x + 2, 0, LINK_COLUMNS - 2, style_of(ink->style.fg), text.text);
}

static void draw_debug(const struct town_view *view, const struct canvas *canvas)
{
    struct phrase text = catalog_say(canvas->words, "town.debug",
                                     ARGS(ARG_NUMBER("frames", view->gauges.frames_per_second),
                                          ARG_NUMBER("bytes", view->gauges.bytes_per_frame),
                                          ARG_NUMBER("tick", view->gauges.tick_us)));
    struct style style = view->studio->theme->inks[TOWN_INK_HUD].style;
    int width = int_min(text_width(text.text) + 2, canvas->grid->width);
    int x = canvas->grid->width - width;
    grid_fill(canvas->grid, (struct rect){x, 1, width, 1}, ' ', style);
    canvas_text(canvas, x + 1, 1, width - 2, style, text.text);
}

void town_hud_draw(const struct town_view *view, const struct canvas *canvas)
{
    const struct scene *scene = view->scene;
    const struct ink *hud = &view->studio->theme->inks[TOWN_INK_HUD];
    canvas_fill(canvas, (struct rect){0, 0, canvas->grid->width, 1}, hud);

    struct phrase text = catalog_say(
        canvas->words, "town.health",
        ARGS(ARG_NUMBER("health", scene->health), ARG_NUMBER("most", scene->max_health)));
    widget_health_bar(canvas, 0, 0, HEALTH_BAR_COLUMNS, scene->health, scene->max_health,
                      text.text);

    int x = canvas->grid->width - 1 - POSITION_COLUMNS;
    struct point at = scene->self->stance.at;
    text = catalog_say(canvas->words, "town.position",
                       ARGS(ARG_NUMBER("x", at.x), ARG_NUMBER("y", at.y)));
    canvas_right(canvas, x, 0, POSITION_COLUMNS, hud->style, text.text);

    x -= 1 + LINK_COLUMNS;
    draw_link(view, canvas, x);
    draw_heading(view, canvas, x - 1);
    if (view->is_debugging) {
        draw_debug(view, canvas);
    }
}

void town_hud_draw_rule(const struct town_hero *hero, const struct canvas *canvas, int y)
{
    int width = canvas->grid->width;
    canvas_fill(canvas, (struct rect){0, y, width, 1}, &canvas->theme->inks[INK_RULE]);
    if (hero == NULL) {
        return;
    }
    struct phrase text =
        catalog_say(canvas->words, hero->is_here ? "town.hero_here" : "town.hero",
                    ARGS(ARG_NOUN("mode", "mode", hero->mode), ARG_NUMBER("depth", hero->depth),
                         ARG_NUMBER("health", hero->health), ARG_NUMBER("most", hero->max_health),
                         ARG_NUMBER("purse", hero->purse)));
    struct style style = canvas_style(canvas, INK_TEXT);
    int columns = int_min(text_width(text.text), width - 4);
    grid_fill(canvas->grid, (struct rect){1, y, columns + 2, 1}, ' ', style);
    canvas_text(canvas, 2, y, columns, style, text.text);
}
