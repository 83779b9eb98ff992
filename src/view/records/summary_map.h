/* The last floor as the hero knew it, in the glyphs that an ASCII terminal gets. */
#ifndef ROGUEHOLD_VIEW_RECORDS_SUMMARY_MAP_H
#define ROGUEHOLD_VIEW_RECORDS_SUMMARY_MAP_H

#include "roguehold/view/records/summary.h"

void summary_map_write(const struct summary *summary, int indent, struct buffer *out);

#endif
