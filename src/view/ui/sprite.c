#include "roguehold/view/ui/sprite.h"

#include <string.h>

static const struct ink *ink_of(const struct sprite *sprite, const struct ink *inks, char pixel)
{
    const char *name = strchr(sprite->legend, pixel);
    return name != NULL ? &inks[name - sprite->legend] : NULL;
}

/* Without Unicode a cell has one colour, and punctuation softens the edges. */
static void draw_cell(const struct canvas *canvas, struct point at, const struct ink *upper,
                      const struct ink *lower)
{
    if (upper == NULL && lower == NULL) {
        return;
    }
    const struct ink *only = upper != NULL ? upper : lower;
    uint32_t colour = only->style.fg;
    if (canvas_glyph(canvas, only) != ' ') {
        canvas_put(canvas, at.x, at.y, only);
    } else if (upper == NULL) {
        grid_put(canvas->grid, at.x, at.y, canvas->unicode ? U'▄' : ',', style_of(colour));
    } else if (lower == NULL) {
        grid_put(canvas->grid, at.x, at.y, canvas->unicode ? U'▀' : '"', style_of(colour));
    } else if (upper == lower || !canvas->unicode) {
        grid_put(canvas->grid, at.x, at.y, ' ', (struct style){colour, colour, 0});
    } else {
        grid_put(canvas->grid, at.x, at.y, U'▀', (struct style){colour, lower->style.fg, 0});
    }
}

void sprite_draw(const struct canvas *canvas, const struct sprite *sprite, const struct ink *inks,
                 struct point corner)
{
    for (int y = 0; y < sprite->row_count; y += 2) {
        const char *upper = sprite->rows[y];
        const char *lower = sprite->rows[y + 1];
        for (int x = 0; upper[x] != '\0'; x++) {
            draw_cell(canvas, (struct point){corner.x + x, corner.y + y / 2},
                      ink_of(sprite, inks, upper[x]), ink_of(sprite, inks, lower[x]));
        }
    }
}
