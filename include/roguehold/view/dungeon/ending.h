/* The screen at the end of a run: a tombstone, a victory or a retreat. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_ENDING_H
#define ROGUEHOLD_VIEW_DUNGEON_ENDING_H

#include "roguehold/term/key.h"
#include "roguehold/view/dungeon/dungeon_theme.h"
#include "roguehold/view/ui/canvas.h"

struct ending {
    const char *name;
    const char *mode;     /* its id */
    enum outcome outcome; /* any but OUTCOME_LIVING */
    const char *killer;   /* a monster's id, if the hero died */
    struct statistics statistics;
    int64_t rank; /* on the leaderboard, from 1; 0 while it is not known */
    uint64_t seed;
    bool seed_is_secret; /* a daily's, while its day lasts */
    bool day_is_over;    /* it was that, and not the player, that ended the run */
};

/* Draws a whole frame, after canvas_begin(). */
void ending_draw(const struct ending *ending, const struct dungeon_theme *theme,
                 const struct canvas *canvas);

/* Only Enter and Esc do, so that a move key which is still held cannot. */
bool ending_is_dismissed_by(struct key key);

#endif
