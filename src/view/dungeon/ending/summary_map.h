/* The last floor as the hero knew it, in the glyphs that an ASCII terminal gets. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_ENDING_SUMMARY_MAP_H
#define ROGUEHOLD_VIEW_DUNGEON_ENDING_SUMMARY_MAP_H

#include "roguehold/view/dungeon/summary.h"

void summary_map_write(const struct summary *summary, int indent, struct buffer *out);

#endif
