#include "roguehold/term/grid.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

enum {
    FIRST_MARK = 0x300,
    LAST_MARK = 0xfdff, /* variation selectors come next, and change a width on some terminals */
};

static struct cell *cell_at(struct cell_grid *grid, int x, int y)
{
    return &grid->cells[(ptrdiff_t)y * grid->width + x];
}

/* Four cells fill whole vector registers, so they are copied far faster than one by one. */
static void repeat_cell(struct cell *cells, size_t count, struct cell cell)
{
    const struct cell block[] = {cell, cell, cell, cell};
    size_t done = 0;
    for (; done + COUNT_OF(block) <= count; done += COUNT_OF(block)) {
        memcpy(cells + done, block, sizeof block);
    }
    for (; done < count; done++) {
        cells[done] = cell;
    }
}

void grid_reuse(struct cell_grid *grid, uint32_t background)
{
    grid->background = background & COLOUR_MASK;
    grid->clip = grid_area(grid);
    grid->cursor_shown = false;
    grid->drift = (struct drift){0};
    grid->patch =
        (struct grid_patch){.strips = grid->patch.strips, .capacity = grid->patch.capacity};
}

void grid_reset(struct cell_grid *grid, int width, int height, uint32_t background)
{
    grid->width = int_max(width, 1);
    grid->height = int_max(height, 1);
    size_t count = (size_t)grid->width * (size_t)grid->height;
    if (count > grid->capacity) {
        grid->cells = memory_resize(grid->cells, count, sizeof *grid->cells);
        grid->capacity = count;
    }
    if (LANE_COUNT * grid->height > grid->patch.capacity) {
        grid->patch.capacity = LANE_COUNT * grid->height;
        grid->patch.strips = memory_resize(grid->patch.strips, (size_t)grid->patch.capacity,
                                           sizeof *grid->patch.strips);
    }
    grid_reuse(grid, background);
    repeat_cell(grid->cells, count, (struct cell){.glyph = ' ', .bg = background & COLOUR_MASK});
}

void grid_release(struct cell_grid *grid)
{
    free(grid->cells);
    free(grid->patch.strips);
    *grid = (struct cell_grid){0};
}

struct rect grid_clip(struct cell_grid *grid, struct rect area)
{
    struct rect before = grid->clip;
    grid->clip = rect_overlap(before, area);
    return before;
}

/* If a wide character lies across the left edge of column x, blanks both of its halves. */
static inline void cut_at(struct cell_grid *grid, int x, int y)
{
    if (x < grid->width && cell_at(grid, x, y)->glyph == GRID_TAIL) {
        cell_set(cell_at(grid, x - 1, y), ' ', style_of(0));
        cell_set(cell_at(grid, x, y), ' ', style_of(0));
    }
}

void grid_erase(struct cell_grid *grid, struct rect strip)
{
    cut_at(grid, strip.x, strip.y);
    cut_at(grid, strip.x + strip.w, strip.y);
    repeat_cell(cell_at(grid, strip.x, strip.y), (size_t)strip.w,
                (struct cell){.glyph = ' ', .bg = grid->background & COLOUR_MASK});
}

static inline void put_narrow(struct cell_grid *grid, int x, int y, uint32_t code,
                              struct style style)
{
    if (rect_contains(grid->clip, (struct point){x, y})) {
        cut_at(grid, x, y);
        cut_at(grid, x + 1, y);
        cell_set(cell_at(grid, x, y), code, style);
    }
}

static void put_wide(struct cell_grid *grid, int x, int y, uint32_t code, struct style style)
{
    put_narrow(grid, x, y, ' ', style);
    put_narrow(grid, x + 1, y, ' ', style);
    if (rect_contains(grid->clip, (struct point){x, y}) &&
        rect_contains(grid->clip, (struct point){x + 1, y})) {
        struct cell *head = cell_at(grid, x, y);
        style.bg = head->bg;
        cell_set(head, code, style);
        cell_set(head + 1, GRID_TAIL, style);
    }
}

static void put_mark(struct cell_grid *grid, int x, int y, uint32_t code)
{
    if (code < FIRST_MARK || code > LAST_MARK || !text_is_printable(code) ||
        !rect_contains(grid->clip, (struct point){x, y})) {
        return;
    }
    struct cell *cell = cell_at(grid, x, y);
    cell -= cell->glyph == GRID_TAIL;
    if (cell->glyph == ' ') {
        return;
    }
    if (cell->mark_page == 0) {
        cell->mark_page = (uint8_t)(code >> 8);
        cell->first_mark = (uint8_t)code;
        cell->second_mark = (uint8_t)code;
    } else if (cell->mark_page == code >> 8 && cell->second_mark == cell->first_mark) {
        cell->second_mark = (uint8_t)code;
    }
}

int cell_marks(const struct cell *cell, uint32_t marks[CELL_MARKS])
{
    marks[0] = (uint32_t)(cell->mark_page << 8 | cell->first_mark);
    marks[1] = (uint32_t)(cell->mark_page << 8 | cell->second_mark);
    return cell->mark_page == 0 ? 0 : 1 + (marks[1] != marks[0]);
}

int grid_put(struct cell_grid *grid, int x, int y, uint32_t code, struct style style)
{
    int width = cell_is_surely_narrow(code) ? 1 : text_char_width(code);
    if (width == 1) {
        put_narrow(grid, x, y, code, style);
    } else if (width == 2) {
        put_wide(grid, x, y, code, style);
    } else {
        put_mark(grid, x - 1, y, code);
    }
    return width;
}

int grid_write(struct cell_grid *grid, int x, int y, const char *text, struct style style)
{
    int width = 0;
    while (*text != '\0') {
        width += grid_put(grid, x + width, y, text_next(&text), style);
    }
    return width;
}

void grid_write_plain(struct cell_grid *grid, struct rect row, const char *text, struct style style)
{
    struct rect shown = rect_overlap(row, grid->clip);
    if (shown.w == 0 || shown.h == 0) {
        return;
    }
    cut_at(grid, shown.x, row.y);
    cut_at(grid, shown.x + shown.w, row.y);
    struct cell models[2] = {0}; /* a letter and a space, which are cheaper to copy than to build */
    cell_set(&models[0], 'a', style);
    cell_set(&models[1], ' ', style);
    struct cell *cells = cell_at(grid, shown.x, row.y);
    text += shown.x - row.x;
    for (int i = 0; i < shown.w; i++) {
        uint8_t code = (uint8_t)text[i];
        uint32_t behind = cells[i].bg;
        cells[i] = models[code == ' '];
        cells[i].glyph = code;
        if (style.bg == COLOUR_NONE) {
            cells[i].bg = behind & COLOUR_MASK;
        }
    }
}

void grid_fill(struct cell_grid *grid, struct rect area, uint32_t code, struct style style)
{
    area = rect_overlap(area, grid->clip);
    for (int y = area.y; area.w > 0 && y < area.y + area.h; y++) {
        cut_at(grid, area.x, y);
        cut_at(grid, area.x + area.w, y);
        struct cell *row = cell_at(grid, area.x, y);
        for (int i = 0; i < (style.bg == COLOUR_NONE ? area.w : 1); i++) {
            cell_set(&row[i], code, style);
        }
        if (style.bg != COLOUR_NONE) {
            repeat_cell(row, (size_t)area.w, row[0]);
        }
    }
}

static void tint_cell(struct cell *cell, uint32_t colour, int percent)
{
    if (cell->glyph != ' ' || cell->attributes != 0) {
        cell->fg = colour_mix(cell->fg, colour, percent) & COLOUR_MASK;
    }
    cell->bg = colour_mix(cell->bg, colour, percent) & COLOUR_MASK;
}

/* A wide character goes wholly with its left half. */
void grid_tint(struct cell_grid *grid, struct rect area, uint32_t colour, int percent)
{
    area = rect_overlap(area, grid->clip);
    for (int y = area.y; y < area.y + area.h; y++) {
        struct cell *row = cell_at(grid, 0, y);
        for (int x = area.x; x < area.x + area.w; x++) {
            if (row[x].glyph != GRID_TAIL) {
                tint_cell(&row[x], colour, percent);
            }
            if (x + 1 < grid->width && row[x + 1].glyph == GRID_TAIL) {
                tint_cell(&row[x + 1], colour, percent);
            }
        }
    }
}

void grid_show_cursor(struct cell_grid *grid, int x, int y)
{
    grid->cursor = (struct point){x, y};
    grid->cursor_shown = rect_contains(grid_area(grid), grid->cursor);
}
