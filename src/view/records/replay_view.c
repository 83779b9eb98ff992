#include "roguehold/view/records/replay_view.h"

#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/scores/board.h"
#include "roguehold/view/ui/widgets.h"

enum {
    STATUS_WIDTH = 20,
    PERCENT_WIDTH = 5,
};

struct phrase replay_view_title(const struct catalog *words, const struct score *score)
{
    return catalog_say(words, "replay.title",
                       ARGS(ARG_NUMBER("run", score->run), ARG_TEXT("name", score->name.text),
                            ARG_NOUN("mode", "mode", bot_mode_plain(score->mode)),
                            ARG_TEXT("fate", board_fate(words, score).text)));
}

struct phrase replay_view_speed(const struct catalog *words, int speed)
{
    return catalog_say_in(words, "replay.speed", speed < 0 ? "slow" : "fast",
                          ARGS(ARG_NUMBER("times", 1 << (speed < 0 ? -speed : speed))));
}

static const char *status_of(const struct replay_scene *replay)
{
    if (replay->frame == replay->record->frames - 1) {
        return "over";
    }
    if (replay->controls == NULL) {
        return "recording";
    }
    return replay->controls->is_paused ? "paused" : "playing";
}

static int share_of(const struct record *record, int frame, int whole)
{
    return (int)((int64_t)frame * whole / int_max(1, record->frames - 1));
}

/* A notch stands where each floor begins, and a pointer at the present. */
static void draw_track(const struct replay_scene *replay, const struct canvas *canvas,
                       struct rect row)
{
    const struct record *record = replay->record;
    int now = share_of(record, replay->frame, row.w - 1);
    int stay = 1;
    for (int x = 0; x < row.w; x++) {
        bool has_notch = false;
        for (; stay < record->stay_count &&
               share_of(record, record->stays[stay].first_frame, row.w - 1) <= x;
             stay++) {
            has_notch = true;
        }
        uint32_t line = canvas_glyph(canvas, &canvas->theme->inks[INK_RULE]);
        uint32_t notch = canvas->unicode ? U'┼' : '+';
        uint32_t glyph = x == now ? '@' : has_notch ? notch : line;
        enum ink_id ink = x == now ? INK_BRIGHT : x < now ? INK_GOLD : INK_FAINT;
        grid_put(canvas->grid, row.x + x, row.y, glyph, canvas_style(canvas, ink));
    }
}

static void draw_timeline(const struct replay_scene *replay, const struct canvas *canvas, int y)
{
    const struct catalog *words = canvas->words;
    int width = canvas->grid->width;
    int speed = replay->controls != NULL ? replay->controls->speed : 0;
    struct style blank = canvas_style(canvas, INK_SCREEN);
    grid_fill(canvas->grid, (struct rect){0, y, width, 1}, ' ', blank);
    canvas_text(canvas, 1, y, STATUS_WIDTH - 1, canvas_style(canvas, INK_NOTICE),
                catalog_say_in(words, "replay.status", status_of(replay),
                               ARGS(ARG_TEXT("speed", replay_view_speed(words, speed).text)))
                    .text);
    draw_track(replay, canvas,
               (struct rect){STATUS_WIDTH + 1, y, width - STATUS_WIDTH - PERCENT_WIDTH - 2, 1});
    int percent = share_of(replay->record, replay->frame, 100);
    canvas_right(canvas, width - PERCENT_WIDTH - 1, y, PERCENT_WIDTH, canvas_style(canvas, INK_DIM),
                 catalog_say(words, "dungeon.percent", ARGS(ARG_NUMBER("number", percent))).text);
}

static struct phrase hints_of(const struct dungeon_view *view, const struct replay_scene *replay,
                              const struct catalog *words)
{
    const struct replay_controls *controls = replay->controls;
    if (controls == NULL) {
        return replay_view_title(words, &replay->record->score);
    }
    int floor = controls->typed_floor != 0 ? controls->typed_floor : controls->missing_floor;
    const char *which = view->page != PAGE_MAP         ? "page"
                        : controls->typed_floor != 0   ? "typed"
                        : controls->missing_floor != 0 ? "missing"
                                                       : status_of(replay);
    return catalog_say_in(words, "replay.hints", which, ARGS(ARG_NUMBER("floor", floor)));
}

void replay_view_draw(struct dungeon_view *view, const struct dungeon_scene *scene,
                      const struct replay_scene *replay, const struct canvas *canvas)
{
    /* The dungeon gets the same cells but for the last row, and the timeline covers its keys. */
    struct cell_grid upper = *canvas->grid;
    upper.height--;
    upper.clip = grid_area(&upper);
    struct canvas inner = *canvas;
    inner.grid = &upper;
    dungeon_view_draw(view, scene, &inner);
    draw_timeline(replay, canvas, upper.height - 1);
    widget_hints(canvas, hints_of(view, replay, canvas->words).text);
}
