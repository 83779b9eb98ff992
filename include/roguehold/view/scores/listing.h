/* Scores and players as plain lines, for a command's standard output. */
#ifndef ROGUEHOLD_VIEW_SCORES_LISTING_H
#define ROGUEHOLD_VIEW_SCORES_LISTING_H

#include <jansson.h>

#include "roguehold/base/buffer.h"
#include "roguehold/domain/score.h"
#include "roguehold/view/screens/roster.h"

/* A table with a line of headings. */
void listing_add_scores(struct buffer *out, const struct catalog *words,
                        const struct score_page *page);

void listing_add_player(struct buffer *out, const struct catalog *words,
                        const struct roster_entry *entry);
json_t *listing_player_json(const struct roster_entry *entry);

#endif
