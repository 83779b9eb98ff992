/* Scores as JSON, for scripts. Fields are only ever added; docs/scores.md lists them. */
#ifndef ROGUEHOLD_VIEW_SCORES_SCORE_JSON_H
#define ROGUEHOLD_VIEW_SCORES_SCORE_JSON_H

#include <jansson.h>

#include "roguehold/domain/career.h"
#include "roguehold/domain/record.h"

/* Each returns a new reference. */
json_t *score_json_statistics(const struct statistics *totals);
json_t *score_json_page(const struct score_page *page); /* an array, best first */
json_t *score_json_career(const struct career *career);
json_t *score_json_record(const struct record *record);

#endif
