/* The keys and the mouse that look about the dungeon, and that ask for more than one step. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_STEERING_H
#define ROGUEHOLD_VIEW_DUNGEON_STEERING_H

#include "roguehold/view/dungeon/dungeon_view.h"

enum order_kind {
    ORDER_NOT_MINE, /* offer the key to dungeon_view_key() */
    ORDER_NOTHING,  /* the view is as it was */
    ORDER_DRAW,
    ORDER_AIM, /* the cursor has moved: fill in the view's `way`, and draw */
    ORDER_EXPLORE,
    ORDER_EXIT,
    ORDER_GO, /* to `goal` */
    ORDER_RUN,
    ORDER_FIGHT,
};

struct order {
    enum order_kind kind;
    struct point goal;
    enum direction heading;
};

/* Saves perceiving for a plain step: if it is false, steering_key() would give ORDER_NOT_MINE. */
bool steering_may_want(const struct dungeon_view *view, struct key key);

/* The mouse's reports need a view that has been drawn. */
struct order steering_key(struct dungeon_view *view, const struct sight *sight, struct key key);

#endif
