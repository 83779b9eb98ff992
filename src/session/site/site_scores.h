/* The routes about finished runs. Each answers as a page or as JSON, by its route's form. */
#ifndef ROGUEHOLD_SESSION_SITE_SITE_SCORES_H
#define ROGUEHOLD_SESSION_SITE_SITE_SCORES_H

#include <jansson.h>

#include "site.h"

/* site_top.c */
void site_top(const struct site_call *call);

void site_scores_player(const struct site_call *call);

/* A run's page; and under the same path, by their endings, its files. */
void site_scores_run(const struct site_call *call);

/* Consumes the value. */
void site_send_json(const struct site_call *call, json_t *value);

#endif
