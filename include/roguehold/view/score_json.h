/* Scores as JSON, for scripts. Fields are only ever added; docs/ssh-commands.md lists them. */
#ifndef ROGUEHOLD_VIEW_SCORE_JSON_H
#define ROGUEHOLD_VIEW_SCORE_JSON_H

#include <jansson.h>

#include "roguehold/domain/score.h"

/* Each returns a new reference. */
json_t *score_json_statistics(const struct statistics *totals);
json_t *score_json(const struct score *score);
json_t *score_json_page(const struct score_page *page); /* an array, best first */

#endif
