/*
 * Reads a theme: every JSON file of a directory, merged. Each is an object of inks by name:
 *
 *     "green": "#5fd75f",
 *     "dungeon.wall": {"fg": "#a08c6e", "bg": "#302820", "glyph": "▒", "ascii": "#", "bold": true}
 *
 * Only "fg" is required, and "ascii" where the glyph is not ASCII. A name may be defined once.
 */
#ifndef ROGUEHOLD_DATA_CONTENT_INKS_H
#define ROGUEHOLD_DATA_CONTENT_INKS_H

#include "roguehold/base/fault.h"
#include "roguehold/base/palette.h"

/* Fills an empty palette, and leaves it empty on a fault. */
bool inks_load(struct palette *palette, const char *directory, struct fault *fault);

#endif
