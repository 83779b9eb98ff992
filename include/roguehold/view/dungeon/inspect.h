/* What is on a cell and what would come of it, in words. Looking takes no turn. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_INSPECT_H
#define ROGUEHOLD_VIEW_DUNGEON_INSPECT_H

#include "roguehold/domain/dungeon/odds.h"
#include "roguehold/view/dungeon/dungeon_view.h"

struct inspection {
    struct phrase title;
    struct phrase verdict; /* on a fight, or on a weapon against the one in hand; may be empty */
    enum tone tone;        /* the verdict's */
    struct phrase notes;   /* whole sentences; empty for bare ground and walls */

    const struct seen_monster *monster; /* into the sight; NULL unless it is one */
    struct odds odds;                   /* against that monster */
};

/* Any point may be asked about. The topmost thing there is described, as on the map. */
struct inspection inspect_cell(const struct dungeon_scene *scene, const struct catalog *words,
                               struct point at);

/* The numbers of a fight as sentences, for where there is no room for a table. */
struct phrase inspect_odds(const struct catalog *words, const struct odds *odds);

/* "3-5", or "4" if it is one number. */
struct phrase inspect_range(const struct catalog *words, struct range range);

#endif
