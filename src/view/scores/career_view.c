#include "roguehold/view/scores/career_view.h"

#include "roguehold/view/scores/board.h"
#include "roguehold/view/ui/page.h"

enum {
    MODES_AT = 3,
    PARTS_ROWS = 10, /* the totals, the killers and the chart stand side by side */
    RECENT_ROWS = 2 + CAREER_RECENT_MOST,
    WHOLE_ROWS = 21 + RECENT_ROWS + 1,
    GAP = 3,
    CHART_LEAST_FLOORS = 10,
};

/* A row that is filled from the left, cell by cell. Widths are those at 80 columns. */
struct strip {
    const struct canvas *canvas;
    struct rect rest;
    int spare; /* for each cell, in a wider window */
};

static struct strip strip_at(const struct canvas *canvas, struct rect room, int y, int cells)
{
    return (struct strip){canvas, {room.x, y, room.w, 1}, int_max(0, room.w - 76) / cells};
}

/* A negative width stands the text left. */
static void put(struct strip *strip, int width, enum ink_id ink, const char *text)
{
    int cells = int_min(strip->rest.w, (width < 0 ? -width : width) + strip->spare);
    (width < 0 ? canvas_text : canvas_right)(strip->canvas, strip->rest.x, strip->rest.y, cells,
                                             canvas_style(strip->canvas, ink), text);
    strip->rest.x += cells;
    strip->rest.w -= cells;
}

static void put_number(struct strip *strip, int width, enum ink_id ink, int64_t number)
{
    put(strip, width, ink, board_number(strip->canvas->words, number, width - 1).text);
}

static void draw_heading(const struct canvas *canvas, struct rect area, const char *key)
{
    int used = canvas_text(canvas, area.x, area.y, area.w, canvas_style(canvas, INK_TITLE),
                           catalog_say(canvas->words, key, NULL).text);
    canvas_fill(canvas, (struct rect){area.x + used + 1, area.y, area.w - used - 1, 1},
                &canvas->theme->inks[INK_RULE]);
}

static void draw_mode(struct strip strip, const struct career_mode *mode)
{
    put(&strip, -19, INK_BRIGHT, board_mode_name(strip.canvas->words, mode->best.mode).text);
    put_number(&strip, 8, INK_TEXT, mode->runs);
    put_number(&strip, 7, mode->wins > 0 ? INK_GOOD : INK_TEXT, mode->wins);
    put_number(&strip, 9, INK_GOLD, mode->best.statistics.treasure);
    put_number(&strip, 6, INK_TEXT, mode->best.statistics.floor_reached);
    for (int span = 0; span < CAREER_SPANS; span++) {
        if (mode->places[span].run != 0) {
            put_number(&strip, 9, INK_TEXT, mode->places[span].among_players);
        } else {
            put(&strip, 9, INK_DIM, "-");
        }
    }
}

/* Returns the rows that it took. */
static int draw_modes(const struct career *career, const struct canvas *canvas, struct rect area)
{
    static const struct {
        const char *id;
        int width;
    } headings[] = {{"mode", -19}, {"runs", 8}, {"wins", 7},  {"best", 9},
                    {"floor", 6},  {"all", 9},  {"month", 9}, {"today", 9}};
    struct strip strip = strip_at(canvas, area, area.y, COUNT_OF(headings));
    for (int i = 0; i < COUNT_OF(headings); i++) {
        put(&strip, headings[i].width, INK_DIM,
            catalog_say_in(canvas->words, "career.column", headings[i].id, NULL).text);
    }
    int shown = int_min(career->mode_count, area.h - 1);
    for (int i = 0; i < shown; i++) {
        draw_mode(strip_at(canvas, area, area.y + 1 + i, COUNT_OF(headings)), &career->modes[i]);
    }
    return shown + 1;
}

static void draw_pair(const struct canvas *canvas, struct rect area, int row, const char *label,
                      int64_t number)
{
    int used = canvas_right(canvas, area.x, area.y + row, area.w, canvas_style(canvas, INK_BRIGHT),
                            board_number(canvas->words, number, 6).text);
    canvas_text(canvas, area.x, area.y + row, area.w - used - 1, canvas_style(canvas, INK_TEXT),
                label);
}

static void draw_totals(const struct career *career, const struct canvas *canvas, struct rect area)
{
    draw_heading(canvas, area, "career.totals");
    for (int i = 0, row = 1; i < STATISTIC_COUNT; i++) {
        if (career_is_summed(i)) {
            draw_pair(canvas, area, row++, board_statistic(canvas->words, i).text,
                      career->totals[i]);
        }
    }
}

static void draw_killers(const struct fates *fates, const struct canvas *canvas, struct rect area)
{
    draw_heading(canvas, area, "career.killers");
    for (int i = 0; i < fates->killer_count; i++) {
        draw_pair(canvas, area, 1 + i, board_killer(canvas->words, fates->killers[i].id).text,
                  fates->killers[i].count);
    }
    if (fates->killer_count == 0) {
        canvas_text(canvas, area.x, area.y + 1, area.w, canvas_style(canvas, INK_DIM),
                    catalog_say(canvas->words, "career.no_killers", NULL).text);
    }
}

/* Any run at all shows as at least an eighth of a cell. */
static void draw_bar(const struct canvas *canvas, struct rect area, int64_t runs, int64_t most)
{
    int eighths = (int)((runs * area.h * 8 + most - 1) / most);
    for (int y = area.y + area.h - 1; eighths > 0; y--, eighths -= 8) {
        uint32_t block = 0x2580 + (uint32_t)int_min(eighths, 8);
        grid_fill(canvas->grid, (struct rect){area.x, y, area.w, 1},
                  canvas->unicode ? block
                  : eighths > 3   ? '#'
                                  : '_',
                  canvas_style(canvas, INK_GOLD));
    }
}

static void draw_depths(const struct fates *fates, const struct canvas *canvas, struct rect area)
{
    struct depths depths = fates_depths(fates, CHART_LEAST_FLOORS, area.w);
    int each = area.w / depths.count;
    int axis = area.y + area.h - 1;
    draw_heading(canvas, area, "career.depths");
    for (int i = 0; i < depths.count; i++) {
        draw_bar(canvas,
                 (struct rect){area.x + i * each, area.y + 1, int_max(1, each - 1), area.h - 2},
                 depths.runs[i], depths.most);
    }
    struct style style = canvas_style(canvas, INK_DIM);
    int width = depths.count * each - (each > 1);
    canvas_text(canvas, area.x, axis, width, style, "1");
    canvas_centred(canvas, area.x, axis, width, style,
                   catalog_say(canvas->words, "career.axis", NULL).text);
    canvas_right(canvas, area.x, axis, width, style,
                 board_number(canvas->words, depths.deepest, width).text);
}

static void draw_parts(const struct career *career, const struct canvas *canvas, struct rect area)
{
    int share = (area.w - 2 * GAP) / 3;
    struct rect totals = {area.x, area.y, share + 3, area.h};
    struct rect killers = {totals.x + totals.w + GAP, area.y, share - 2, area.h};
    int chart_x = killers.x + killers.w + GAP;
    draw_totals(career, canvas, totals);
    draw_killers(&career->fates, canvas, killers);
    draw_depths(&career->fates, canvas,
                (struct rect){chart_x, area.y, area.x + area.w - chart_x, area.h});
}

static void draw_run(struct strip strip, const struct score *score)
{
    const struct catalog *words = strip.canvas->words;
    put(&strip, -12, INK_DIM, board_date(score->ended_at).text);
    put(&strip, -13, INK_BRIGHT, board_mode_name(words, score->mode).text);
    put_number(&strip, 8, INK_GOLD, score->statistics.treasure);
    put_number(&strip, 6, INK_TEXT, score->statistics.floor_reached);
    strip.spare = 0;
    put(&strip, 3, board_mark_ink(score->verdict),
        board_mark(score->verdict, strip.canvas->unicode));
    put(&strip, 1, INK_TEXT, "");
    put(&strip, -strip.rest.w, score->outcome == OUTCOME_WON ? INK_GOOD : INK_DIM,
        board_fate_within(words, score, strip.rest.w - 1).text);
}

static void draw_recent(const struct career_view *view, const struct canvas *canvas,
                        struct rect area)
{
    static const struct {
        const char *key;
        int width;
    } headings[] = {{"career.column.date", -12},
                    {"career.column.mode", -13},
                    {"board.column.treasure", 8},
                    {"board.column.floor", 6}};
    draw_heading(canvas, area, "career.recent");
    struct strip strip = strip_at(canvas, area, area.y + 1, 8);
    for (int i = 0; i < COUNT_OF(headings); i++) {
        put(&strip, headings[i].width, INK_DIM,
            catalog_say(canvas->words, headings[i].key, NULL).text);
    }
    for (int i = 0; i < view->career->recent_count; i++) {
        draw_run(strip_at(canvas, area, area.y + 2 + i, 8), &view->career->recent[i]);
    }
    board_mark_chosen(canvas, (struct rect){area.x, area.y + 2 + view->chosen, area.w, 1});
}

bool career_view_fits(int columns, int rows)
{
    return page_room(columns, rows).h >= WHOLE_ROWS;
}

static struct phrase hints_of(const struct career_view *view, const struct canvas *canvas)
{
    const char *id = view->career->recent_count == 0                               ? "none"
                     : career_view_fits(canvas->grid->width, canvas->grid->height) ? "whole"
                     : view->shows_recent                                          ? "recent"
                                                                                   : "rest";
    return catalog_say_in(canvas->words, "career.hints", id,
                          ARGS(ARG_TEXT("arrows", board_arrows(canvas).text)));
}

void career_view_draw(const struct career_view *view, const struct canvas *canvas)
{
    const struct career *career = view->career;
    struct rect room = page_open(canvas, career->name.text, NULL, hints_of(view, canvas).text);
    struct style style = canvas_style(canvas, INK_TEXT);
    canvas_text(canvas, room.x, room.y, room.w, style,
                career_words_who(canvas->words, career).text);
    canvas_text(canvas, room.x, room.y + 1, room.w, style,
                career_words_runs(canvas->words, &career->fates).text);
    bool fits = career_view_fits(canvas->grid->width, canvas->grid->height);
    struct rect rest = {room.x, room.y + MODES_AT, room.w, room.h - MODES_AT};
    if (career->mode_count > 0 && (fits || !view->shows_recent)) {
        rest.h -= 1 + PARTS_ROWS + (fits ? 1 + RECENT_ROWS : 0);
        rest.y += draw_modes(career, canvas, rest) + 1;
        if (career->fates.runs > 0) {
            draw_parts(career, canvas, (struct rect){rest.x, rest.y, rest.w, PARTS_ROWS});
        }
        rest.y += PARTS_ROWS + 1;
    }
    if (career->recent_count > 0 && (fits || view->shows_recent)) {
        draw_recent(view, canvas, rest);
    }
}
