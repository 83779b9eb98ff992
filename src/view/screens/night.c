#include "roguehold/view/screens/night.h"

#include "roguehold/view/ui/sprite.h"

enum {
    CELLS_A_STAR = 70,
    RIDGE_PIXELS = 26, /* two to a row */
    RIDGE_PERIOD = 46,
    SNOW_LINE = 19,
    MEADOW_BANDS = 4,
};

static uint32_t scatter(int number)
{
    uint32_t mixed = (uint32_t)number * 0x9e3779b1U;
    mixed = (mixed ^ mixed >> 15) * 0x85ebca6bU;
    return mixed >> 12;
}

static void draw_stars(const struct night *night, const struct canvas *canvas)
{
    int width = canvas->grid->width;
    for (int i = 0; i < width * night->horizon / CELLS_A_STAR; i++) {
        struct point at = {(int)(scatter(2 * i) % (uint32_t)width),
                           (int)(scatter(2 * i + 1) % (uint32_t)night->horizon)};
        if (!rect_contains(rect_grow(night->clearing, 1), at)) {
            canvas_put(canvas, at.x, at.y, &night->star);
        }
    }
}

/* In pixels, so many columns out from the clearing. Each side has peaks of its own. */
static int ridge_height(int distance, int side)
{
    int height = 0;
    for (int peak = distance / RIDGE_PERIOD * 2 - 2; peak <= distance / RIDGE_PERIOD * 2 + 3;
         peak++) {
        uint32_t dice = scatter(2 * peak + side + 7);
        int top = RIDGE_PIXELS - (int)(dice % (RIDGE_PIXELS / 2));
        height = int_max(height,
                         top - abs(distance - peak * RIDGE_PERIOD / 2 - (int)(dice % 9)) * 3 / 4);
    }
    return int_min(height, distance * 3 / 4);
}

static void draw_ridge(const struct night *night, const struct canvas *canvas, int x, int height)
{
    const char *pixels[RIDGE_PIXELS];
    for (int i = 0; i < RIDGE_PIXELS; i++) {
        int level = RIDGE_PIXELS - i;
        pixels[i] = level > height ? " " : level > SNOW_LINE + (int)(scatter(x) % 3) ? "^" : "#";
    }
    sprite_draw(canvas, &(struct sprite){pixels, RIDGE_PIXELS, "^#"},
                (const struct ink[]){night->peak, night->slope},
                (struct point){x, night->horizon - RIDGE_PIXELS / 2});
}

/* It darkens towards the viewer. */
static void draw_meadow(const struct night *night, const struct canvas *canvas)
{
    struct cell_grid *grid = canvas->grid;
    int depth = grid->height - night->horizon;
    for (int row = 0; row < depth; row++) {
        int band = row * MEADOW_BANDS / depth;
        uint32_t colour = colour_mix(night->meadow.style.fg, grid->background, 30 + 15 * band);
        grid_fill(grid, (struct rect){0, night->horizon + row, grid->width, 1}, ' ',
                  (struct style){colour, colour, 0});
    }
    for (int i = 0; i < grid->width * depth / CELLS_A_STAR; i++) {
        grid_put(grid, (int)(scatter(-2 * i - 1) % (uint32_t)grid->width),
                 night->horizon + (int)(scatter(-2 * i - 2) % (uint32_t)depth),
                 i % 2 == 0 ? '"' : ',', style_of(night->meadow.style.fg));
    }
    grid_fill(grid, (struct rect){0, night->horizon, grid->width, 1}, canvas->unicode ? U'▀' : ' ',
              (struct style){night->grass.style.fg, night->meadow.style.fg, 0});
}

void night_draw(const struct night *night, const struct canvas *canvas)
{
    struct rect clearing = night->clearing;
    draw_stars(night, canvas);
    for (int x = 0; x < canvas->grid->width; x++) {
        if (x < clearing.x) {
            draw_ridge(night, canvas, x, ridge_height(clearing.x - x, 0));
        } else if (x >= clearing.x + clearing.w) {
            draw_ridge(night, canvas, x, ridge_height(x - clearing.x - clearing.w, 1));
        }
    }
    draw_meadow(night, canvas);
}
