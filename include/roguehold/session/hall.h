/* All the sessions: where the doors meet the realm. */
#ifndef ROGUEHOLD_SESSION_HALL_H
#define ROGUEHOLD_SESSION_HALL_H

#include "roguehold/data/content/content.h"
#include "roguehold/domain/city/city.h"
#include "roguehold/session/looks.h"

struct event_base;
struct hall;

/* What it points to must outlive the hall. */
struct hall_settings {
    const struct config *config;
    const struct content *content;
    const struct city_atlas *atlas;
    const struct lore *lore;
    const struct looks *looks;
};

/* Opens the realm, and then the doors. */
struct hall *hall_open(struct event_base *base, const struct hall_settings *settings,
                       struct fault *fault);

/* After a reload: hands the settings again to all that keep copies of them. */
void hall_take_settings(struct hall *hall);

/* Shuts the doors and sends everyone away. Keep the loop running until the hall is empty. */
void hall_stop(struct hall *hall);

/* True after hall_stop() once everything is on the disk; and once, besides, nobody is connected. */
bool hall_is_saved(const struct hall *hall);
bool hall_is_empty(const struct hall *hall);

/* The hall must be saved. */
void hall_close(struct hall *hall);

#endif
