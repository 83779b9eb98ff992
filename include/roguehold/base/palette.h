/* Inks by name: every colour and glyph that the screens use. A zeroed palette is empty. */
#ifndef ROGUEHOLD_BASE_PALETTE_H
#define ROGUEHOLD_BASE_PALETTE_H

#include <stdbool.h>

#include "roguehold/base/colour.h"
#include "roguehold/base/map.h"

enum {
    PALETTE_NAME_BYTES = 64
};

struct ink {
    struct style style;
    uint32_t glyph; /* one cell wide; a space if the ink is only a colour */
    uint32_t ascii; /* the glyph for a terminal without Unicode */
};

struct palette {
    char *origin; /* where the inks came from, for faults; owned, and may be NULL */
    struct map inks;
};

/* False if the name is taken. */
bool palette_add(struct palette *palette, const char *name, struct ink ink);

/* NULL if there is no such ink. */
const struct ink *palette_find(const struct palette *palette, const char *name);

void palette_release(struct palette *palette);

#endif
