/* A page that fills the window: the frame of the leaderboard, the help and the list of players. */
#ifndef ROGUEHOLD_VIEW_UI_PAGE_H
#define ROGUEHOLD_VIEW_UI_PAGE_H

#include "roguehold/view/ui/canvas.h"

/* The room inside a page, in a window of this size. */
struct rect page_room(int columns, int rows);

/* Draws the frame and the row of keys, and returns the room. `footer` may be NULL. */
struct rect page_open(const struct canvas *canvas, const char *title, const char *footer,
                      const char *hints);

#endif
