#include "roguehold/view/dungeon/dungeon_view.h"

#include "parts.h"
#include "roguehold/view/widgets.h"

enum {
    SIDEBAR_WIDTH = 20,
    WIDE_SIDEBAR_WIDTH = 26,
    WIDE_WINDOW = 100,
    LEAST_HEIGHT = 24,
    LOG_ROWS = 3,
    MOST_LOG_ROWS = 10,
    HISTORY_WIDTH = 100,
    HURT_SHARE = 2, /* below one part in this many of full health, the hints point at food */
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

static bool foe_is_adjacent(const struct sight *sight)
{
    return sight->monster_count > 0 && point_distance(sight->monsters[0].at, sight->hero.at) == 1;
}

/* There is no "more" prompt, so when a turn's news has overflowed the log, the hints say so. */
static const char *map_hints(const struct sight *sight, bool overflowed)
{
    const struct hero *hero = &sight->hero;
    if (hero->health * HURT_SHARE < hero->stats[STAT_MAX_HEALTH] &&
        hero->pack.counts[ITEM_FOOD] > 0) {
        return "hurt";
    }
    if (overflowed) {
        return "unread";
    }
    if (foe_is_adjacent(sight)) {
        return "fight";
    }
    bool unarmed = hero->weapon.type == RULES_NONE;
    return unarmed && hero->pack.counts[ITEM_WEAPON] > 0 ? "unarmed" : "explore";
}

static const char *hints_of(const struct dungeon_view *view, const struct sight *sight,
                            bool overflowed)
{
    static const char *const page_hints[] = {
        [PAGE_BACKPACK] = "backpack", [PAGE_CHARACTER] = "character", [PAGE_HISTORY] = "history"};
    if (view->page == PAGE_MENU) {
        return sight->hero.pack.counts[view->menu] > 0 ? "menu" : "backpack";
    }
    return view->page == PAGE_MAP ? map_hints(sight, overflowed) : page_hints[view->page];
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

/* What a page covers is dimmed. Those that fit leave the sidebar in view, to choose by. */
static void draw_page(struct dungeon_view *view, const struct dungeon_scene *scene,
                      const struct canvas *canvas, const struct layout *layout)
{
    bool beside = view->page == PAGE_MENU || view->page == PAGE_CHARACTER;
    grid_tint(canvas->grid, beside ? layout->map : layout->body, canvas->grid->background, 60);
    if (view->page == PAGE_MENU) {
        backpack_draw_menu(scene, canvas, layout->map, view->menu);
    } else if (view->page == PAGE_CHARACTER) {
        sheet_draw(scene, canvas, layout->map);
    } else if (view->page == PAGE_BACKPACK) {
        backpack_draw(scene, canvas, layout->body);
    } else {
        draw_history(view, scene->log, canvas, layout->body);
    }
}

void dungeon_view_draw(struct dungeon_view *view, const struct dungeon_scene *scene,
                       const struct canvas *canvas)
{
    struct layout layout = lay_out(canvas->grid->width, canvas->grid->height);
    sidebar_draw(scene, canvas, layout.sidebar);
    canvas_fill(canvas, layout.divider, &canvas->theme->inks[INK_DIVIDER]);
    viewport_draw(scene, canvas, layout.map, &view->camera);
    canvas_fill(canvas, layout.log, &scene->theme->inks[DUNGEON_INK_LOG]);
    struct rect lines = {layout.log.x + 1, layout.log.y, layout.log.w - 1, layout.log.h};
    feed_draw(scene->log, canvas, lines, 0);
    if (view->page != PAGE_MAP) {
        draw_page(view, scene, canvas, &layout);
    }
    const char *hints =
        hints_of(view, scene->sight, feed_new_height(scene->log, lines.w) > lines.h);
    widget_hints(canvas, catalog_say_in(canvas->words, "dungeon.hints", hints, NULL).text);
}
