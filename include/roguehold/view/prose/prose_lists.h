/* A page of who is online, or of a leaderboard, as a sentence for each row. */
#ifndef ROGUEHOLD_VIEW_PROSE_PROSE_LISTS_H
#define ROGUEHOLD_VIEW_PROSE_PROSE_LISTS_H

#include "roguehold/view/prose/prose.h"
#include "roguehold/view/scores/board.h"
#include "roguehold/view/screens/roster.h"

enum {
    PROSE_PAGE_ROWS = 10
};

void prose_lists_roster(struct prose *prose, const struct roster *roster);
void prose_lists_board(struct prose *prose, const struct board *board);

#endif
