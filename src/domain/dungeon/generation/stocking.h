/*
 * A layout that is being stocked, and the draws that all the parts of that job share.
 *
 * What the depth's budget holds comes from `what`, which starts alike for every layout, so no draw
 * on it may depend on the layout. All that the budget has is placed, taken or not, and what was
 * taken is removed only at the end: so nothing that a player did can move anything.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_GENERATION_STOCKING_H
#define ROGUEHOLD_DOMAIN_DUNGEON_GENERATION_STOCKING_H

#include "roguehold/domain/dungeon/run.h"

enum {
    /* On a floor so crowded that this many random cells are all taken, the thing is left out. */
    STOCKING_TRIES = 64
};

struct stocking {
    const struct rules *rules;
    const struct plan *plan;
    struct run *run;
    struct floor *floor;
    int depth;
    struct pressure pressure;
    struct rng *what, *where;
    int lots; /* numbered so far */
};

typedef bool stocking_test(const struct stocking *stocking, struct point cell);

/* Nothing is on the cell, and it is ordinary ground. */
bool stocking_is_vacant(const struct stocking *stocking, struct point cell);

/* Vacant, with a free way all round it: so solid things on such cells can never cut a room. */
bool stocking_is_roomy(const struct stocking *stocking, struct point cell);

/* The bit of the room that holds the cell, for a set of rooms. */
unsigned stocking_room_bit(const struct stocking *stocking, struct point cell);

/* A cell that suits, in a room that is not spared. Larger rooms get more. */
bool stocking_place(struct stocking *stocking, unsigned spared_rooms, stocking_test *suits,
                    struct point *place);

/* A cell that suits, in the room of `centre` and at most `reach` steps from it. */
bool stocking_place_near(struct stocking *stocking, struct point centre, int reach,
                         stocking_test *suits, struct point *place);

/* Adds it where it says, unless the floor has all the features that it can hold. */
void stocking_add_feature(struct stocking *stocking, struct feature feature);

/* Adds it on a roomy cell. */
void stocking_place_feature(struct stocking *stocking, unsigned spared_rooms,
                            struct feature feature);

/* The next lot's number, or LOT_NONE if the budget can hold no more. */
int stocking_new_lot(struct stocking *stocking);

#endif
