/* What a player can do with a hero from the town: look it over, and shop if it came by teleport. */
#ifndef ROGUEHOLD_SESSION_TOWN_HERO_IN_TOWN_H
#define ROGUEHOLD_SESSION_TOWN_HERO_IN_TOWN_H

#include "roguehold/view/dungeon/storefront.h"
#include "roguehold/view/keys/keymap.h"
#include "session/session.h"

/* Each of these two says why, if it has nothing to open. */
void panel_open_shop(struct session *session, enum shop shop);
void panel_open_hero(struct session *session, enum dungeon_page page);

/* False for a key that is none of its own. */
bool hero_in_town_key(struct session *session, enum intent intent);

/* The player has walked into the house of that landmark. */
void hero_in_town_visit(struct session *session, const char *landmark);

/* The command /shop. False means wrong usage. */
bool hero_in_town_shop(struct session *session, char *arguments);

/* Says why not, if the shops will not serve the player. */
bool hero_in_town_may_shop(struct session *session);

#endif
