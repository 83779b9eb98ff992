#include "roguehold/view/ui/recolour.h"

#include "roguehold/base/util.h"
#include "roguehold/view/ui/theme.h"

static const char *const hue_names[HUE_COUNT] = {
    [HUE_RED] = "colourblind.red",     [HUE_YELLOW] = "colourblind.yellow",
    [HUE_GREEN] = "colourblind.green", [HUE_CYAN] = "colourblind.cyan",
    [HUE_BLUE] = "colourblind.blue",   [HUE_MAGENTA] = "colourblind.magenta",
};

/* The colour that was last recoloured: neighbouring cells mostly share theirs. */
struct memo {
    uint32_t from, to;
};

bool recolour_bind(struct recolouring *recolouring, const struct palette *palette,
                   struct fault *fault)
{
    return theme_bind_inks(palette, hue_names, HUE_COUNT, recolouring->hues, fault);
}

static uint32_t recolour(const struct recolouring *recolouring, uint32_t colour)
{
    int red = colour_red(colour);
    int green = colour_green(colour);
    int blue = colour_blue(colour);
    int most = int_max(red, int_max(green, blue));
    int grey = int_min(red, int_min(green, blue));
    int middle = red + green + blue - most - grey;

    /* The strongest channel is one hue, and the two strongest together are the other. */
    enum hue single = most == red ? HUE_RED : most == green ? HUE_GREEN : HUE_BLUE;
    enum hue pair = grey == blue ? HUE_YELLOW : grey == red ? HUE_CYAN : HUE_MAGENTA;
    uint32_t a = recolouring->hues[single].style.fg;
    uint32_t b = recolouring->hues[pair].style.fg;
    int of_b = middle - grey;
    if ((single == HUE_GREEN && pair == HUE_YELLOW) || (single == HUE_BLUE && pair == HUE_CYAN)) {
        /* The yellow in foliage would leave it grey, and the cyan in water make it like foliage. */
        of_b = of_b * of_b / (most - grey);
    }
    int of_a = most - grey - of_b;
    return colour_of(grey + (colour_red(a) * of_a + colour_red(b) * of_b) / 255,
                     grey + (colour_green(a) * of_a + colour_green(b) * of_b) / 255,
                     grey + (colour_blue(a) * of_a + colour_blue(b) * of_b) / 255);
}

static uint32_t recall(const struct recolouring *recolouring, struct memo *memo, uint32_t colour)
{
    if (colour != memo->from) {
        *memo = (struct memo){colour, recolour(recolouring, colour)};
    }
    return memo->to;
}

void recolour_grid(const struct recolouring *recolouring, struct cell_grid *grid)
{
    struct memo fg = {0};
    struct memo bg = {0};
    for (int y = 0; y < grid->height; y++) {
        struct cell *row = grid_row(grid, y);
        for (int x = 0; x < grid->width; x++) {
            row[x].fg = recall(recolouring, &fg, row[x].fg) & COLOUR_MASK;
            row[x].bg = recall(recolouring, &bg, row[x].bg) & COLOUR_MASK;
        }
    }
    grid->background = recolour(recolouring, grid->background);
}
