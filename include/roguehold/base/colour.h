/* Colours, as 0xrrggbb, and the style that text is drawn in. */
#ifndef ROGUEHOLD_BASE_COLOUR_H
#define ROGUEHOLD_BASE_COLOUR_H

#include <stdint.h>

enum {
    COLOUR_MASK = 0xffffff,
    COLOUR_NONE = 0x1000000, /* as a background: keep the one that is there */
};

enum style_attribute {
    STYLE_BOLD = 1,
    STYLE_ITALIC = 2,
    STYLE_UNDERLINE = 4,
};

struct style {
    uint32_t fg, bg;
    uint32_t attributes;
};

static inline int colour_red(uint32_t colour)
{
    return (int)(colour >> 16 & 0xff);
}

static inline int colour_green(uint32_t colour)
{
    return (int)(colour >> 8 & 0xff);
}

static inline int colour_blue(uint32_t colour)
{
    return (int)(colour & 0xff);
}

static inline uint32_t colour_of(int red, int green, int blue)
{
    return (uint32_t)(red << 16 | green << 8 | blue);
}

/* The colour `percent` of the way from one to the other. */
static inline uint32_t colour_mix(uint32_t from, uint32_t to, int percent)
{
    int rest = 100 - percent;
    return colour_of((colour_red(from) * rest + colour_red(to) * percent) / 100,
                     (colour_green(from) * rest + colour_green(to) * percent) / 100,
                     (colour_blue(from) * rest + colour_blue(to) * percent) / 100);
}

/* How bright it looks, from 0 to 255. */
static inline int colour_brightness(uint32_t colour)
{
    return (colour_red(colour) * 77 + colour_green(colour) * 150 + colour_blue(colour) * 29) >> 8;
}

/* Text of this colour on whatever background is there. */
static inline struct style style_of(uint32_t fg)
{
    return (struct style){fg, COLOUR_NONE, 0};
}

#endif
