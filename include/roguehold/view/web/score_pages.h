/* The site's pages about finished runs: the leaderboards, a player, and one run. */
#ifndef ROGUEHOLD_VIEW_WEB_SCORE_PAGES_H
#define ROGUEHOLD_VIEW_WEB_SCORE_PAGES_H

#include "roguehold/domain/career.h"
#include "roguehold/domain/record.h"
#include "roguehold/view/scores/board.h"
#include "roguehold/view/web/web_page.h"

/* `rules` give the modes to choose among. `marked` is a run to point out, or 0. */
void top_page_write(struct web_page *page, const struct board *board, const struct fates *fates,
                    const struct rules *rules, int64_t marked);

void career_page_write(struct web_page *page, const struct career *career);
void run_page_write(struct web_page *page, const struct record *record);

#endif
