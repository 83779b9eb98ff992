#include "roguehold/view/town/town_view.h"

#include "roguehold/base/text.h"
#include "roguehold/view/widgets.h"
#include "town_private.h"

enum {
    HEALTH_BAR_COLUMNS = 18,
    POSITION_COLUMNS = 12,
    CHAT_SHARE = 6, /* the chat pane takes one row in this many */
    CHAT_ROWS_MOST = 8,
    FIXED_ROWS = 3, /* the HUD, the rule over the chat, and the keys */
};

struct town_layout town_view_layout(int width, int height)
{
    int chat_rows = int_min(height / CHAT_SHARE, CHAT_ROWS_MOST);
    int map_rows = int_max(0, height - chat_rows - FIXED_ROWS);
    return (struct town_layout){
        .map = {0, 1, width, map_rows},
        .chat = {1, map_rows + 2, int_max(0, width - 2), chat_rows},
        .window = {0, 0, (width + TOWN_TILE_COLUMNS - 1) / TOWN_TILE_COLUMNS, map_rows},
    };
}

static void draw_hud(const struct town_view *view, const struct canvas *canvas)
{
    const struct scene *scene = view->scene;
    const struct ink *hud = &view->theme->inks[TOWN_INK_HUD];
    int width = canvas->grid->width;
    canvas_fill(canvas, (struct rect){0, 0, width, 1}, hud);

    struct phrase text = catalog_say(
        canvas->words, "town.health",
        ARGS(ARG_NUMBER("health", scene->health), ARG_NUMBER("most", scene->max_health)));
    widget_health_bar(canvas, 0, 0, HEALTH_BAR_COLUMNS, scene->health, scene->max_health,
                      text.text);

    text = catalog_say(
        canvas->words, "town.heading",
        ARGS(ARG_NOUN("city", "city", scene->city->id), ARG_NUMBER("online", view->online)));
    int side = HEALTH_BAR_COLUMNS + 1;
    canvas_centred(canvas, side, 0, width - 2 * side, hud->style, text.text);

    struct point at = scene->self->stance.at;
    text = catalog_say(canvas->words, "town.position",
                       ARGS(ARG_NUMBER("x", at.x), ARG_NUMBER("y", at.y)));
    canvas_right(canvas, width - 1 - POSITION_COLUMNS, 0, POSITION_COLUMNS, hud->style, text.text);
}

/* The line between the map and the chat, with the waiting hero written into it. */
static void draw_rule(const struct town_hero *hero, const struct canvas *canvas, int y)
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

int town_view_draw(const struct town_view *view, const struct canvas *canvas)
{
    struct town_layout layout = town_view_layout(canvas->grid->width, canvas->grid->height);
    struct town_frame frame = {canvas, view->theme, view->scene, layout.map};
    struct rect clip = grid_clip(canvas->grid, layout.map);
    town_map_draw(&frame);
    town_labels_draw(&frame);
    canvas->grid->clip = clip;

    draw_hud(view, canvas);
    draw_rule(view->hero, canvas, layout.chat.y - 1);
    int scroll = feed_draw(view->chat, canvas, layout.chat, view->chat_scroll);
    const char *hints = scroll > 0 ? "town.hints_scrolled" : "town.hints";
    widget_hints(canvas, catalog_say(canvas->words, hints, NULL).text);
    return scroll;
}
