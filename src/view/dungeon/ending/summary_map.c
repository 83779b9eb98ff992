#include "summary_map.h"

#include "roguehold/base/text.h"
#include "view/dungeon/parts.h"

static bool is_blank(const struct cell_grid *grid, int x, int y)
{
    return grid_at(grid, x, y)->glyph == ' ';
}

/* The least rectangle round all that is drawn. */
static struct rect extent_of(const struct cell_grid *grid)
{
    struct point first = {grid->width, grid->height};
    struct point last = {-1, -1};
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (!is_blank(grid, x, y)) {
                first = (struct point){int_min(first.x, x), int_min(first.y, y)};
                last = (struct point){int_max(last.x, x), y};
            }
        }
    }
    return (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static void write_row(const struct cell_grid *grid, struct rect row, int indent, struct buffer *out)
{
    while (row.w > 0 && is_blank(grid, row.x + row.w - 1, row.y)) {
        row.w--;
    }
    buffer_add_format(out, "%*s", row.w > 0 ? indent : 0, "");
    for (int x = row.x; x < row.x + row.w; x++) {
        char bytes[TEXT_CHAR_BYTES];
        uint32_t glyph = grid_at(grid, x, row.y)->glyph;
        buffer_add(out, bytes, glyph != GRID_TAIL ? text_encode(glyph, bytes) : 0);
    }
    buffer_add_byte(out, '\n');
}

void summary_map_write(const struct summary *summary, int indent, struct buffer *out)
{
    struct cell_grid grid = {0};
    const struct canvas canvas = {.grid = &grid, .words = summary->words, .theme = summary->theme};
    canvas_begin(&canvas, GRID_WIDTH_MAX, GRID_HEIGHT_MAX);
    struct dungeon_view view = {.map = grid_area(&grid)};
    viewport_aim(&view, summary->scene->sight);
    viewport_draw(&view, summary->scene, &canvas, 0);
    struct rect drawn = extent_of(&grid);
    for (int y = drawn.y; y < drawn.y + drawn.h; y++) {
        write_row(&grid, (struct rect){drawn.x, y, drawn.w, 1}, indent, out);
    }
    grid_release(&grid);
}
