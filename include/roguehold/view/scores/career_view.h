/* A player's page, on the screen and as sentences. */
#ifndef ROGUEHOLD_VIEW_SCORES_CAREER_VIEW_H
#define ROGUEHOLD_VIEW_SCORES_CAREER_VIEW_H

#include "roguehold/domain/career.h"
#include "roguehold/view/prose/prose.h"
#include "roguehold/view/ui/canvas.h"

struct career_view {
    const struct career *career;
    bool shows_recent; /* in place of the rest, in a window too small for both */
    int chosen;        /* one of the recent runs */
};

/* Whether a window of this size shows the recent runs under the rest. */
bool career_view_fits(int columns, int rows);

void career_view_draw(const struct career_view *view, const struct canvas *canvas);

/* career_words.c: who they are, and how their runs have gone. */
struct phrase career_words_who(const struct catalog *words, const struct career *career);
struct phrase career_words_runs(const struct catalog *words, const struct fates *fates);
void career_words_tell(struct prose *prose, const struct career *career);

#endif
