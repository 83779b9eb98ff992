#include "roguehold/view/dungeon/dungeon_view.h"

#include "parts.h"
#include "roguehold/view/ui/widgets.h"

enum {
    SIDEBAR_WIDTH = 20,
    WIDE_SIDEBAR_WIDTH = 26,
    WIDE_WINDOW = 100,
    LEAST_HEIGHT = 24,
    LOG_ROWS = 3,
    MOST_LOG_ROWS = 10,
    HISTORY_WIDTH = 100,
};

struct layout {
    struct rect body; /* all but the hints */
    struct rect sidebar, divider, map, log;
};

/* A third of any extra rows go to the log. */
static struct layout lay_out(int width, int height)
{
    int side = width >= WIDE_WINDOW ? WIDE_SIDEBAR_WIDTH : SIDEBAR_WIDTH;
    int body = height - 1;
    int log = int_clamp(LOG_ROWS + (height - LEAST_HEIGHT + 2) / 3, LOG_ROWS, MOST_LOG_ROWS);
    return (struct layout){
        .body = {0, 0, width, body},
        .sidebar = {1, 0, side - 2, body},
        .divider = {side, 0, 1, body},
        .map = {side + 1, 0, width - side - 1, body - log},
        .log = {side + 1, body - log, width - side - 1, log},
    };
}

static void draw_history(struct dungeon_view *view, const struct feed *log,
                         const struct canvas *canvas, struct rect area)
{
    struct rect panel = widget_centre(area, HISTORY_WIDTH, area.h);
    struct rect inside =
        widget_panel(canvas, panel, catalog_say(canvas->words, "dungeon.history", NULL).text);
    struct feed all_new = *log; /* a borrowed copy: here the old lines are the point */
    all_new.fresh = 0;
    inside.h = int_min(inside.h, feed_height(log, inside.w));
    view->scroll = feed_draw(&all_new, canvas, inside, view->scroll);
    const char *footer = view->scroll > 0 ? "dungeon.newer" : "dungeon.close";
    widget_panel_footer(
        canvas, panel,
        catalog_say(canvas->words, footer, ARGS(ARG_NUMBER("count", view->scroll))).text);
}

/* What a page covers is dimmed. Those that fit go `beside` the sidebar, to choose by it. */
static void draw_page(struct dungeon_view *view, const struct dungeon_scene *scene,
                      const struct canvas *canvas, struct rect body, struct rect beside)
{
    bool is_wide = view->page == PAGE_BACKPACK || view->page == PAGE_HISTORY ||
                   view->page == PAGE_POUCH ||
                   (view->page == PAGE_MENU && backpack_menu_is_wide(scene, view->menu));
    struct rect area = is_wide ? body : beside;
    widget_shade(canvas, area);
    if (view->page == PAGE_MENU) {
        backpack_draw_menu(scene, canvas, area, view->menu, &view->list);
    } else if (view->page == PAGE_CHARACTER) {
        sheet_draw(scene, canvas, area);
    } else if (view->page == PAGE_BACKPACK) {
        backpack_draw(scene, canvas, area);
    } else if (view->page == PAGE_POUCH) {
        pouch_page_draw(scene, canvas, area);
    } else if (view->page == PAGE_CHOICES) {
        choice_menu_draw(scene, canvas, area, &view->list);
    } else {
        draw_history(view, scene->log, canvas, area);
    }
    widget_hints(canvas, hints_for_page(view, scene->sight, canvas->words).text);
}

void dungeon_view_draw_page(struct dungeon_view *view, const struct dungeon_scene *scene,
                            const struct canvas *canvas)
{
    struct rect body = lay_out(canvas->grid->width, canvas->grid->height).body;
    draw_page(view, scene, canvas, body, body);
}

static void draw_map(struct dungeon_view *view, const struct dungeon_scene *scene,
                     const struct canvas *canvas)
{
    viewport_aim(view, scene->sight);
    enum tip tip = dungeon_view_is_plain(view) ? view->tip : TIP_NONE;
    uint64_t covers = STAMP(tip, tip != TIP_NONE && cards_tip_is_below(view, scene->sight),
                            banner_is_shown(scene) ? view->frames : 0);
    viewport_draw(view, scene, canvas, stamp_add(covers, overlay_stamp(view, scene)));
    overlay_draw(view, scene, canvas);
    if (tip != TIP_NONE) {
        cards_draw_tip(view, scene, canvas);
    }
    banner_draw(scene, canvas, view->map);
}

static void draw_log(struct dungeon_view *view, const struct dungeon_scene *scene,
                     const struct canvas *canvas, struct rect area)
{
    if (patch_renews(canvas->grid, LANE_RIGHT, area, feed_stamp(scene->log))) {
        struct rect lines = {area.x + 1, area.y, area.w - 1, area.h};
        canvas_fill(canvas, area, &scene->theme->inks[DUNGEON_INK_LOG]);
        feed_draw(scene->log, canvas, lines, 0);
        view->news_overflows = feed_new_height(scene->log, lines.w) > lines.h;
    }
}

void dungeon_view_draw(struct dungeon_view *view, const struct dungeon_scene *scene,
                       const struct canvas *canvas)
{
    struct layout layout = lay_out(canvas->grid->width, canvas->grid->height);
    view->frames++;
    view->map = layout.map;
    sidebar_draw(scene, canvas, layout.sidebar);
    if (!grid_is_patch(canvas->grid)) {
        canvas_fill(canvas, layout.divider, &canvas->theme->inks[INK_DIVIDER]);
    }
    draw_map(view, scene, canvas);
    draw_log(view, scene, canvas, layout.log);
    if (view->page != PAGE_MAP) {
        draw_page(view, scene, canvas, layout.body, layout.map);
        return;
    }
    if (dungeon_view_has_cursor(view)) {
        cards_draw_look(view, scene, canvas, rect_union(layout.map, layout.log));
    }
    hints_draw_for_map(view, scene, canvas, view->news_overflows);
}
