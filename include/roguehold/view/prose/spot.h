/* What kind of place the hero stands in, and its ways out, as far as the hero has seen them. */
#ifndef ROGUEHOLD_VIEW_PROSE_SPOT_H
#define ROGUEHOLD_VIEW_PROSE_SPOT_H

#include "roguehold/domain/dungeon/perception.h"

enum spot_kind {
    SPOT_ROOM,
    SPOT_HALL,
    SPOT_DOORWAY,
    SPOT_CORRIDOR,
};

enum {
    SPOT_WAYS_MOST = 8
};

/* A room's door, or the next cell of a corridor. */
struct spot_way {
    enum direction side;
    struct point at;
    bool enters_room;
    bool is_unexplored; /* the room that it leads to has not been entered */
};

struct spot {
    enum spot_kind kind;
    struct rect room; /* of a room or a hall, inside its walls */
    bool is_whole;    /* its walls are known on all four sides of the hero */
    struct spot_way ways[SPOT_WAYS_MOST];
    int way_count;
};

struct spot spot_of(const struct sight *sight);

#endif
