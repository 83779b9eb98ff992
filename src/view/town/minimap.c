/* The whole city in a corner, turned as the view is: a square from above, or else a diamond. */
#include "light.h"
#include "town_private.h"

enum {
    LARGE_FROM_ROWS = 36, /* of the screen's map */
    SAMPLES = 4,          /* each way, for a dot */
    LINE_WEIGHT = 3,      /* rivers, roads and walls are thin, and would never win a fair vote */
    SHRINK_PERCENT = 84,  /* of the diamond, which is twice as wide as it is tall */
    PALE = 215,           /* land this bright would hide the viewer's dot */
    RIM = 0,              /* in place of a glyph */
    DOT_KINDS = GROUND_COUNT + OBJECT_COUNT,
};

static int side_of(const struct town_frame *frame)
{
    return frame->area.h >= LARGE_FROM_ROWS ? OVERVIEW_SIDE : OVERVIEW_SIDE / 2;
}

static int kind_of(struct city_tile tile)
{
    bool is_wood = tile.object == OBJECT_TREE || tile.object == OBJECT_PINE;
    return house_is_wall(tile.object) || is_wood ? GROUND_COUNT + tile.object : tile.ground;
}

/* The commonest kind of tile stands for the whole area. */
static struct overview_dot dot_for(const struct plot_sheet *sheet, struct rect area)
{
    int votes[DOT_KINDS] = {0};
    int best = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        struct point at = {area.x + (i * area.w) / (SAMPLES * SAMPLES),
                           area.y + (i * 7 % (SAMPLES * SAMPLES)) * area.h / (SAMPLES * SAMPLES)};
        struct city_tile tile = city_tile_at(sheet->city, at);
        int kind = kind_of(tile);
        bool is_line =
            house_is_wall(tile.object) || city_is_water(tile.ground) || tile.ground == GROUND_ROAD;
        votes[kind] += is_line ? LINE_WEIGHT : 1;
        best = votes[kind] > votes[best] ? kind : best;
    }
    bool is_ground = best < GROUND_COUNT;
    const struct ink *ink = is_ground ? &sheet->theme->grounds[best][0]
                                      : &sheet->theme->objects[best - GROUND_COUNT][0];
    uint32_t colour = is_ground ? sheet->theme->iso_grounds[best].style.fg : ink->style.bg;
    return (struct overview_dot){light_snap(colour & COLOUR_MASK, sheet->key.depth), ink->ascii};
}

static const struct overview_dot *overview_of(struct plot_sheet *sheet, int side)
{
    int index = side == OVERVIEW_SIDE;
    int width = sheet->city->width;
    int height = sheet->city->height;
    for (int i = 0; !sheet->has_overview[index] && i < side * side; i++) {
        struct rect area = {i % side * width / side, i / side * height / side, width / side,
                            height / side};
        sheet->overviews[index][i] = dot_for(sheet, area);
    }
    sheet->has_overview[index] = true;
    return sheet->overviews[index];
}

/* It has a rim, and makes way for the viewer. */
struct rect minimap_place(const struct town_frame *frame)
{
    int side = side_of(frame);
    struct rect area = frame->area;
    int half = side * SHRINK_PERCENT / 200;
    struct point size = frame->is_iso ? (struct point){4 * half + 4, half + 1}
                                      : (struct point){side + 1, side / 2 + 1};
    struct rect place = {area.x + area.w - size.x, area.y + area.h - size.y, size.x, size.y};
    struct rect shared = rect_overlap(place, rect_grow(frame->self_place, 1));
    if (shared.w > 0 && shared.h > 0) {
        place.x = area.x;
    }
    return place;
}

/* Which dot a pixel of the minimap shows. Past the overview's edge is the rim, and then nothing. */
static inline struct point dot_at(const struct town_frame *frame, struct rect place, int x, int y)
{
    if (!frame->is_iso) {
        return (struct point){x - (place.x > frame->area.x), y - 2};
    }
    int side = side_of(frame);
    int span = 4 * (2 * place.h - 2);
    int across = 2 * x + 1 - place.w;
    int down = 2 * (2 * y - 1);
    return (struct point){(down + across + span) * side / span - side,
                          (down - across + span) * side / span - side};
}

/* The pixel of the minimap for a cell of the map. */
static struct point pixel_for(const struct town_frame *frame, struct rect place, struct point at)
{
    const struct city *city = frame->scene->city;
    if (!frame->is_iso) {
        int side = side_of(frame);
        return (struct point){at.x * side / city->width + (place.x > frame->area.x),
                              at.y * side / city->height + 2};
    }
    int tall = 2 * place.h - 2;
    int x = at.x * 256 / city->width;
    int y = at.y * 256 / city->height;
    return (struct point){(place.w * 128 + (x - y) * tall) / 256, 1 + (x + y) * tall / 512};
}

bool minimap_pick(const struct town_frame *frame, struct point on_screen, struct point *cell)
{
    struct rect place = minimap_place(frame);
    int side = side_of(frame);
    struct point dot = dot_at(frame, place, on_screen.x - place.x, 2 * (on_screen.y - place.y));
    *cell = (struct point){(2 * dot.x + 1) * frame->scene->city->width / (2 * side),
                           (2 * dot.y + 1) * frame->scene->city->height / (2 * side)};
    return rect_contains(place, on_screen) && rect_contains((struct rect){0, 0, side, side}, dot);
}

/* What one frame's minimap is drawn from. */
struct chart {
    const struct town_frame *frame;
    const struct overview_dot *dots;
    struct rect place;
    int side;
    struct point self;
};

/* `behind` is what the picture has there. */
static inline struct overview_dot look_up(const struct chart *chart, int x, int y, uint32_t behind)
{
    const struct ink *ink = &chart->frame->theme->inks[TOWN_INK_MINIMAP];
    struct point dot = dot_at(chart->frame, chart->place, x, y);
    struct rect dots = {0, 0, chart->side, chart->side};
    if (point_equal((struct point){x, y}, chart->self)) {
        bool is_on_snow = chart->frame->view->profile.depth != COLOURS_16 &&
                          rect_contains(dots, dot) &&
                          colour_brightness(chart->dots[dot.y * chart->side + dot.x].colour) > PALE;
        return (struct overview_dot){is_on_snow ? ink->style.bg : ink->style.fg, ink->ascii};
    }
    if (rect_contains(dots, dot)) {
        return chart->dots[dot.y * chart->side + dot.x];
    }
    return (struct overview_dot){rect_contains(rect_grow(dots, 1), dot) ? ink->style.bg : behind,
                                 RIM};
}

static void draw_cell(const struct chart *chart, int x, int row, struct cell *cell)
{
    const struct town_frame *frame = chart->frame;
    struct overview_dot upper =
        look_up(chart, x, 2 * row, cell->glyph == U'▀' ? cell->fg : cell->bg);
    struct overview_dot lower = look_up(chart, x, 2 * row + 1, cell->bg);
    if (town_view_can_iso(frame->view->profile)) {
        cell_set(cell, upper.colour == lower.colour ? ' ' : U'▀',
                 (struct style){upper.colour, lower.colour, 0});
        return;
    }
    struct style style = frame->theme->inks[TOWN_INK_MINIMAP].style;
    if (upper.ascii == RIM) {
        const struct ink *line = &frame->canvas->theme->inks[row == 0 ? INK_RULE : INK_DIVIDER];
        cell_set(cell, canvas_glyph(frame->canvas, line), (struct style){style.fg, style.bg, 0});
        return;
    }
    bool is_self = chart->self.x == x && chart->self.y / 2 == row;
    struct overview_dot dot = is_self && chart->self.y % 2 == 1 ? lower : upper;
    cell_set(cell, dot.ascii,
             is_self ? (struct style){style.bg, style.fg, 0}
                     : (struct style){dot.colour, style.bg, 0});
}

/* Before any words are written, so that there is no wide character to cut. */
void minimap_draw(const struct town_frame *frame)
{
    struct chart chart = {frame,
                          overview_of(frame->sheet, side_of(frame)),
                          minimap_place(frame),
                          side_of(frame),
                          {0, 0}};
    chart.self = pixel_for(frame, chart.place, frame->scene->self->stance.at);
    struct rect shown = rect_overlap(chart.place, frame->area);
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        struct cell *cells = grid_row(frame->canvas->grid, y);
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            draw_cell(&chart, x - chart.place.x, y - chart.place.y, &cells[x]);
        }
    }
}
