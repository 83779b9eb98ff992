/* All that screens are drawn with: the languages, the theme and the web files. Only a reload
 * changes it. */
#ifndef ROGUEHOLD_SESSION_LOOKS_H
#define ROGUEHOLD_SESSION_LOOKS_H

#include "roguehold/data/config.h"
#include "roguehold/data/content/languages.h"
#include "roguehold/data/content/motd.h"
#include "roguehold/data/content/sounds.h"
#include "roguehold/data/content/web_files.h"
#include "roguehold/view/dungeon/dungeon_theme.h"
#include "roguehold/view/screens/title.h"
#include "roguehold/view/town/town_theme.h"

struct looks {
    struct languages languages;
    const struct catalog *usual_language;
    struct palette palette;
    struct theme theme;
    struct title_theme title;
    struct town_theme town;
    struct dungeon_theme dungeon;
    struct sounds sounds;
    struct web_files web;
    struct motd motd;
};

struct looks *looks_load(const struct config *config, struct fault *fault);

/* Puts `fresh` in the place of `looks`. It is left with what was there, fit only to be freed. */
void looks_exchange(struct looks *looks, struct looks *fresh);

/* Accepts NULL. */
void looks_free(struct looks *looks);

#endif
