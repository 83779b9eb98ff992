/*
 * A frame that draws, and compares, only what has changed.
 *
 * It is made of strips: each row has one in the left lane and one in the right. Before a view draws
 * some, it gives the stamp of all that they depend on. If the screen shows them with that stamp
 * already, they need not be drawn. So the view must ask about every strip in every frame, and the
 * strips must stay where they are.
 *
 * The grid's other cells are left over from any frame. To draw on them is harmless, and no use.
 */
#ifndef ROGUEHOLD_TERM_PATCH_H
#define ROGUEHOLD_TERM_PATCH_H

#include "roguehold/base/stamp.h"
#include "roguehold/term/screen.h"

/* In place of grid_reset(). The frame is a whole one unless the screen's last was begun so too. */
void patch_begin(struct cell_grid *grid, struct screen *screen, struct point size,
                 uint32_t background);

/* Whether the strips of `area` must be drawn; they are then blank. Always, in a whole frame. */
bool patch_renews(struct cell_grid *grid, enum lane lane, struct rect area, uint64_t stamp);

/* Makes the next frame a whole one: something has changed that no stamp covers. */
static inline void patch_forget(struct screen *screen)
{
    screen->is_stamped = false;
}

#endif
