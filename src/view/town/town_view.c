#include "roguehold/view/town/town_view.h"

#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"
#include "town_private.h"

enum {
    CHAT_SHARE = 6, /* the chat pane takes one row in this many */
    CHAT_ROWS_MOST = 8,
    FIXED_ROWS = 3,      /* the HUD, the rule over the chat, and the keys */
    ROOMY_COLUMNS = 100, /* the row of keys has room to name the mouse too */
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

bool town_view_can_iso(struct profile profile)
{
    return profile.unicode && profile.depth != COLOURS_16;
}

static struct town_frame frame_for(const struct town_view *view, struct rect area, int64_t now_ms,
                                   bool is_iso)
{
    struct town_studio *studio = view->studio;
    return (struct town_frame){
        .view = view,
        .theme = studio->theme,
        .pace = studio->pace,
        .scene = view->scene,
        .sheet = town_studio_sheet(studio, view->scene, view->profile, is_iso),
        .area = area,
        .is_iso = is_iso,
        .now_ms = now_ms,
        .cast = studio->cast,
        .outcome.next_ms = TOWN_STILL,
    };
}

/* Whether there is news, or the player is writing or reading back. */
static bool is_chat_wanted(struct town_frame *frame)
{
    const struct town_view *view = frame->view;
    struct town_eye *eye = view->eye;
    if (eye->chat_added != view->chat->added || view->is_typing || view->chat_scroll > 0) {
        eye->chat_added = view->chat->added;
        eye->chat_until_ms = frame->now_ms + frame->pace->chat_ms;
    }
    if (frame->now_ms < eye->chat_until_ms && !view->is_typing && view->chat_scroll == 0) {
        town_want_frame(frame, eye->chat_until_ms);
    }
    return frame->now_ms < eye->chat_until_ms;
}

/* The picture takes every row that the chat and the hero's line can spare. */
static void widen(struct town_frame *frame, struct town_layout *layout)
{
    const struct town_view *view = frame->view;
    int rows =
        is_chat_wanted(frame) ? feed_height_up_to(view->chat, layout->chat.w, layout->chat.h) : 0;
    int spare = layout->chat.h - rows;
    layout->chat.y += spare;
    layout->chat.h = rows;
    layout->map.h += spare + (view->hero == NULL);
    frame->area = layout->map;
}

static void draw_map(struct town_frame *frame)
{
    struct cell_grid *grid = frame->canvas->grid;
    struct rect clip = grid_clip(grid, frame->area);
    if (frame->is_iso) {
        iso_draw(frame);
    } else {
        frame->view->eye->camera = (struct iso_camera){0};
        town_map_draw(frame);
    }
    minimap_draw(frame);
    town_labels_draw(frame, minimap_place(frame));
    grid->clip = clip;
}

/* A narrow row holds only the first few, so each place puts its own keys first. */
static void draw_hints(const struct town_frame *frame)
{
    static const char *const KEYS[2][2] = {{"town.hints_wilds", "town.hints"},
                                           {"town.hints_iso_wilds", "town.hints_iso"}};
    bool is_in_town = city_tile_at(frame->scene->city, frame->scene->self->stance.at).is_town;
    const char *key =
        frame->outcome.chat_scroll > 0 ? "town.hints_scrolled" : KEYS[frame->is_iso][is_in_town];
    struct phrase hints = {""};
    if (frame->view->preferences.mouse && frame->area.w >= ROOMY_COLUMNS &&
        frame->outcome.chat_scroll == 0) {
        hints = catalog_say(frame->canvas->words, "town.hints_mouse", NULL);
    }
    size_t length = strlen(hints.text);
    text_copy(hints.text + length, sizeof hints.text - length,
              catalog_say(frame->canvas->words, key, NULL).text);
    widget_hints(frame->canvas, hints.text);
}

/* Lines that arrive do not move what is being read further back. */
static int draw_chat(const struct town_view *view, const struct canvas *canvas, struct rect area)
{
    int scroll = view->chat_scroll;
    if (scroll > 0) {
        scroll += feed_rows_since(view->chat, area.w, &view->eye->chat_mark);
    }
    view->eye->chat_mark = view->chat->written;
    return feed_draw(view->chat, canvas, area, scroll);
}

struct town_outcome town_view_draw(const struct town_view *view, const struct canvas *canvas)
{
    struct town_layout layout = town_view_layout(canvas->grid->width, canvas->grid->height);
    layout.map.h = int_max(0, layout.map.h - view->bar_rows);
    layout.chat.y -= view->bar_rows;
    bool is_iso = view->preferences.view == VIEWPOINT_ISO && town_view_can_iso(view->profile);
    struct town_frame frame = frame_for(view, layout.map, view->scene->now_ms, is_iso);
    frame.canvas = canvas;
    if (frame.is_iso) {
        widen(&frame, &layout);
    }
    draw_map(&frame);
    view->eye->drawn_ms = frame.now_ms;
    view->eye->area = frame.area;
    view->eye->self_place = frame.self_place;

    town_hud_draw(view, canvas);
    if (!frame.is_iso || view->hero != NULL) {
        town_hud_draw_rule(view->hero, canvas, layout.chat.y - 1);
    }
    frame.outcome.chat_scroll = draw_chat(view, canvas, layout.chat);
    draw_hints(&frame);
    return frame.outcome;
}

bool town_view_pick(const struct town_view *view, struct point on_screen, struct point *cell)
{
    struct town_frame frame =
        frame_for(view, view->eye->area, view->eye->drawn_ms, view->eye->camera.unit > 0);
    frame.self_place = view->eye->self_place;
    if (!rect_contains(frame.area, on_screen)) {
        return false;
    }
    if (minimap_pick(&frame, on_screen, cell)) {
        return true;
    }
    return frame.is_iso ? iso_pick(&frame, on_screen, cell)
                        : town_map_pick(&frame, on_screen, cell);
}
