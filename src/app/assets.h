/* Everything in etc/ but the config, loaded and checked. */
#ifndef ROGUEHOLD_APP_ASSETS_H
#define ROGUEHOLD_APP_ASSETS_H

#include "roguehold/session/hall.h"

struct assets {
    struct content *content;
    struct city_atlas atlas;
    struct looks *looks;
    struct lore *lore;
};

/* Also checks the settings that only other layers can read. Leaves nothing to release on a fault.
 */
bool assets_load(struct assets *assets, const struct config *config, struct fault *fault);

/*
 * Reports what a player would notice but the server can live with, such as a message missing from a
 * translation. Returns how many problems there were.
 */
int assets_audit(const struct assets *assets, languages_report *report, void *context);

void assets_release(struct assets *assets);

#endif
