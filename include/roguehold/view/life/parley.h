/* A conversation: a box over the foot of the town, with what is said and the replies to it. */
#ifndef ROGUEHOLD_VIEW_LIFE_PARLEY_H
#define ROGUEHOLD_VIEW_LIFE_PARLEY_H

#include "roguehold/domain/life/dialogue.h"
#include "roguehold/view/ui/canvas.h"

struct parley {
    const char *person; /* their id */
    const char *speech;
    int letters; /* how many have been typed; the replies show once all have */
    const struct reply *const *replies;
    int reply_count;
    int chosen;
};

/* Spaces and emphasis do not count. */
int parley_letters(const char *speech);

/* Returns the rows of the replies, one to each. */
struct rect parley_draw(const struct parley *parley, const struct canvas *canvas);

#endif
