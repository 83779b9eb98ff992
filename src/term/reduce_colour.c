#include "reduce.h"

#include <stdlib.h>

/* The terminal's first sixteen colours are bits: red, green, blue and bright. */
enum {
    BLACK = 0,
    RED = 1,
    GREEN = 2,
    BLUE = 4,
    GREY = 7,
    BRIGHT = 8,
    WHITE = GREY | BRIGHT,
    FIRST_OF_CUBE = 16,
    FIRST_OF_GREYS = 232,
};

/* The least difference in brightness between text and its background. */
enum {
    CONTRAST_16 = 48,
    CONTRAST_256 = 24,
};

enum {
    VIVID = 64, /* a colour whose channels differ by this much never turns grey */
    PALE = 112, /* on a background this bright, black reads better than white */
};

static int cube_level(uint32_t step)
{
    return step == 0 ? 0 : 55 + 40 * (int)step;
}

uint32_t reduce_index_colour(uint32_t index)
{
    static const uint32_t first[FIRST_OF_CUBE] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };
    if (index < FIRST_OF_CUBE) {
        return first[index];
    }
    if (index >= FIRST_OF_GREYS) {
        return (8 + 10 * (index - FIRST_OF_GREYS)) * 0x010101;
    }
    index -= FIRST_OF_CUBE;
    return colour_of(cube_level(index / 36), cube_level(index / 6 % 6), cube_level(index % 6));
}

uint32_t reduce_exact_grey(uint32_t colour)
{
    uint32_t level = colour & 0xff;
    if (colour != level * 0x010101) {
        return COLOUR_NONE;
    }
    uint32_t index = level > 0xee ? FIRST_OF_GREYS - 1 : FIRST_OF_GREYS + level / 10;
    return reduce_index_colour(index) == colour ? index : COLOUR_NONE;
}

static int distance(uint32_t a, uint32_t b)
{
    int red = colour_red(a) - colour_red(b);
    int green = colour_green(a) - colour_green(b);
    int blue = colour_blue(a) - colour_blue(b);
    return red * red + green * green + blue * blue;
}

static int contrast(uint32_t a, uint32_t b)
{
    return abs(colour_brightness(a) - colour_brightness(b));
}

static int strongest(uint32_t colour)
{
    return int_max(colour_red(colour), int_max(colour_green(colour), colour_blue(colour)));
}

static int weakest(uint32_t colour)
{
    return int_min(colour_red(colour), int_min(colour_green(colour), colour_blue(colour)));
}

static uint32_t cube_step(int level)
{
    return level < 48 ? 0 : (uint32_t)int_max(1, (level - 35) / 40);
}

/* Never one of the first sixteen, which people set to their own taste. */
static uint32_t nearest_of_256(uint32_t colour)
{
    int red = colour_red(colour);
    int green = colour_green(colour);
    int blue = colour_blue(colour);
    const uint32_t steps[] = {cube_step(red), cube_step(green), cube_step(blue)};
    uint32_t cube = FIRST_OF_CUBE + 36 * steps[0] + 6 * steps[1] + steps[2];
    if (strongest(colour) - weakest(colour) >= VIVID) {
        return cube;
    }
    uint32_t grey =
        FIRST_OF_GREYS + (uint32_t)int_clamp(((red + green + blue) / 3 - 3) / 10, 0, 23);
    uint32_t of_cube = colour_of(cube_level(steps[0]), cube_level(steps[1]), cube_level(steps[2]));
    return distance(colour, reduce_index_colour(grey)) < distance(colour, of_cube) ? grey : cube;
}

static uint32_t legible_of_256(uint32_t fg, uint32_t bg, uint32_t bg_index)
{
    uint32_t behind = reduce_index_colour(bg_index);
    uint32_t away = colour_brightness(behind) < 128 ? 0xffffff : 0x000000;
    int wanted = int_clamp(contrast(fg, bg), 1, CONTRAST_256);
    uint32_t index = nearest_of_256(fg);
    for (int percent = 5; contrast(reduce_index_colour(index), behind) < wanted; percent += 5) {
        index = nearest_of_256(colour_mix(fg, away, percent));
    }
    return index;
}

/*
 * The hue, as bits; GREY if it has little. The nearest of sixteen colours would not do: it turns
 * every soft green, red and yellow into the same grey.
 */
static uint32_t hue_of(uint32_t colour)
{
    int least = weakest(colour);
    int chroma = strongest(colour) - least;
    if (chroma * 3 <= strongest(colour)) {
        return GREY;
    }
    int threshold = least + chroma * 45 / 100;
    return (colour_red(colour) > threshold ? RED : 0U) |
           (colour_green(colour) > threshold ? GREEN : 0U) |
           (colour_blue(colour) > threshold ? BLUE : 0U);
}

static uint32_t foreground_of_16(uint32_t colour)
{
    uint32_t hue = hue_of(colour);
    int strength = strongest(colour);
    if (strength < 48) {
        return BLACK;
    }
    if (hue == GREY) {
        return strength < 136 ? BRIGHT : strength < 224 ? GREY : WHITE;
    }
    return strength < 200 ? hue : hue | BRIGHT;
}

/* Only the first eight: not every terminal has bright backgrounds. */
static uint32_t background_of_16(uint32_t colour)
{
    uint32_t hue = hue_of(colour);
    return strongest(colour) < (hue == GREY ? 136 : 88) ? BLACK : hue;
}

static uint32_t legible_of_16(uint32_t fg, uint32_t bg_index)
{
    uint32_t behind = reduce_index_colour(bg_index);
    uint32_t index = foreground_of_16(fg);
    if (colour_brightness(behind) >= PALE && (index & GREY) == GREY) {
        return BLACK;
    }
    if (contrast(reduce_index_colour(index), behind) >= CONTRAST_16) {
        return index;
    }
    if (bg_index == BLACK) {
        return index | BRIGHT;
    }
    return colour_brightness(behind) < PALE ? WHITE : BLACK;
}

/* Neighbouring pixels may well be alike. */
static bool must_be_legible(const struct cell *cell)
{
    return cell->fg != cell->bg && !cell_is_pixels(cell);
}

struct style reduce_style(const struct cell *cell, enum colour_depth depth)
{
    struct style style = {cell->fg, cell->bg, cell->attributes};
    if (depth != COLOURS_24_BIT) {
        style.bg = depth == COLOURS_256 ? nearest_of_256(cell->bg) : background_of_16(cell->bg);
    }
    if (cell_is_blank(cell)) {
        style.fg = COLOUR_NONE;
    } else if (depth == COLOURS_256) {
        style.fg = must_be_legible(cell) ? legible_of_256(cell->fg, cell->bg, style.bg)
                                         : nearest_of_256(cell->fg);
    } else if (depth == COLOURS_16) {
        style.fg =
            must_be_legible(cell) ? legible_of_16(cell->fg, style.bg) : foreground_of_16(cell->fg);
    }
    return style;
}

struct style reduce_with(struct pen_case *pens, const struct cell *cell, enum colour_depth depth)
{
    if (pens == NULL || depth == COLOURS_24_BIT) {
        return reduce_style(cell, depth);
    }
    /* All that the colours depend on. It is never 0, which marks an empty slot. */
    unsigned kind = cell_is_blank(cell) ? 1 : must_be_legible(cell) ? 2 : 3;
    uint64_t recipe = (uint64_t)(depth << 2 | kind) << 48 | (uint64_t)cell->fg << 24 | cell->bg;
    struct pen_slot *slot = &pens->slots[recipe * 0x9e3779b97f4a7c15U >> (64 - PEN_CASE_BITS)];
    if (slot->recipe != recipe) {
        struct style style = reduce_style(cell, depth);
        *slot = (struct pen_slot){recipe, style.fg, style.bg};
    }
    return (struct style){slot->fg, slot->bg, cell->attributes};
}
