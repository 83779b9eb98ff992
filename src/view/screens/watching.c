/* A watcher's screens. */
#include "roguehold/view/screens/watching.h"

#include "roguehold/view/scores/board.h"
#include "roguehold/view/ui/page.h"
#include "roguehold/view/ui/widgets.h"

enum {
    CARD_WIDTH = 52,
    INTERVAL_HEAD_ROWS = 5,
};

struct phrase watching_say_end(const struct catalog *words, const struct score *score)
{
    return catalog_say(
        words, score->rank != 0 ? "watch.end.ranked" : "watch.end.unranked",
        ARGS(ARG_TEXT("name", score->name.text), ARG_TEXT("fate", board_fate(words, score).text),
             ARG_NUMBER("floor", score->statistics.floor_reached),
             ARG_NUMBER("treasure", score->statistics.treasure), ARG_NUMBER("rank", score->rank)));
}

/* It keeps to the half of the map that the hero is not in, so that the last scene shows. */
static void draw_end(const struct dungeon_view *view, const struct dungeon_scene *scene,
                     const struct score *end, const struct canvas *canvas)
{
    struct phrase text = watching_say_end(canvas->words, end);
    struct rect card =
        widget_centre(view->map, CARD_WIDTH + 4, canvas_wrapped_height(text.text, CARD_WIDTH) + 2);
    bool hero_is_high = scene->sight->hero.at.y - view->camera.y < view->map.h / 2;
    card.y = hero_is_high ? view->map.y + view->map.h - card.h - 1 : view->map.y + 1;
    struct rect inside =
        widget_panel(canvas, card, catalog_say(canvas->words, "watch.end.title", NULL).text);
    canvas_wrapped(canvas, inside,
                   canvas_style(canvas, end->outcome == OUTCOME_WON ? INK_GOOD : INK_TEXT),
                   text.text);
}

void watching_draw(struct dungeon_view *view, const struct dungeon_scene *scene,
                   const struct score *end, const struct canvas *canvas)
{
    const char *hints = view->page == PAGE_MAP ? "watch.hints" : "watch.page_hints";
    dungeon_view_draw(view, scene, canvas);
    widget_hints(canvas, catalog_say(canvas->words, hints, NULL).text);
    if (end != NULL && view->page == PAGE_MAP) {
        draw_end(view, scene, end, canvas);
    }
}

void watching_draw_interval(const char *name, const char *why, const struct feed *log,
                            const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    const struct arg *args = ARGS(ARG_TEXT("name", name));
    struct rect room = page_open(canvas, catalog_say(words, "watch.title", args).text, NULL,
                                 catalog_say(words, "watch.interval_hints", NULL).text);
    canvas_centred(canvas, room.x, room.y + 1, room.w, canvas_style(canvas, INK_BRIGHT),
                   catalog_say(words, why, args).text);
    canvas_centred(canvas, room.x, room.y + 2, room.w, canvas_style(canvas, INK_DIM),
                   catalog_say(words, "watch.stay", NULL).text);
    canvas_fill(canvas, (struct rect){room.x, room.y + INTERVAL_HEAD_ROWS - 1, room.w, 1},
                &canvas->theme->inks[INK_RULE]);
    feed_draw(
        log, canvas,
        (struct rect){room.x, room.y + INTERVAL_HEAD_ROWS, room.w, room.h - INTERVAL_HEAD_ROWS}, 0);
}
