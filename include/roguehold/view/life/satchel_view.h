/* The page of what is the player's own: health, renown, materials, and a grid of slots. */
#ifndef ROGUEHOLD_VIEW_LIFE_SATCHEL_VIEW_H
#define ROGUEHOLD_VIEW_LIFE_SATCHEL_VIEW_H

#include "roguehold/domain/life/estate.h"
#include "roguehold/view/ui/canvas.h"

struct satchel_view {
    const struct lore *lore;
    const struct estate *estate;
    int slot;           /* the chosen one */
    const char *notice; /* what the last key did; may be empty */
};

void satchel_view_draw(const struct satchel_view *view, const struct canvas *canvas);

/* The slot beside another, round the edges of the grid. */
int satchel_view_step(int slot, enum direction direction);

/* The slot drawn on a cell of a window of this size; -1 if none. */
int satchel_view_pick(int columns, int rows, struct point at);

enum {
    GOOD_USES_MOST = 4
};

/* A message, and the {amount} in it. */
struct good_use {
    const char *key;
    int amount;
};

/* What a good is for. Returns how many uses it has. */
int satchel_view_uses(const struct good *good, struct good_use uses[GOOD_USES_MOST]);

#endif
