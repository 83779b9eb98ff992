/* Everything in etc/ but the config, loaded and checked. */
#ifndef ROGUEHOLD_SESSION_ASSETS_H
#define ROGUEHOLD_SESSION_ASSETS_H

#include "roguehold/data/content/fingerprint.h"
#include "roguehold/session/hall.h"

enum assets_part {
    ASSETS_DUNGEON,
    ASSETS_CITIES,
    ASSETS_LIFE,
    ASSETS_DIALOGUES,
    ASSETS_LANG,
    ASSETS_THEME,
    ASSETS_SOUNDS,
    ASSETS_WEB,
    ASSETS_MOTD,
    ASSETS_PARTS,
    ASSETS_FIRST_OF_LOOKS = ASSETS_LANG
};

struct assets {
    struct content *content;
    struct city_atlas atlas;
    struct looks *looks;
    struct lore *lore;
    struct fingerprint prints[ASSETS_PARTS]; /* of the files, just before they were read */
};

/* As an operator knows it: "lang/". */
const char *assets_part_name(enum assets_part part);

bool assets_check_addresses(const struct config *config, struct fault *fault);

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
