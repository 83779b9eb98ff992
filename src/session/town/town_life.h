/* A player's dealings with townspeople, beasts and things, and the two panels that they open. */
#ifndef ROGUEHOLD_SESSION_TOWN_TOWN_LIFE_H
#define ROGUEHOLD_SESSION_TOWN_TOWN_LIFE_H

#include "roguehold/view/keys/keymap.h"
#include "session/session.h"

/* False if the intent is none of life's. */
bool town_life_intent(struct session *session, enum intent intent);

/* Acts on what is on a cell. False if there is nothing, or it is out of reach. */
bool town_life_click(struct session *session, struct point cell);

/* In steps. */
int town_life_reach(const struct session *session, enum being_kind kind);

/* For struct player_hooks. */
void town_life_witnessed(void *owner, const struct deed *deed);
void town_life_met(void *owner, const struct person *person);
void town_life_honoured(void *owner, int renown);
void town_life_promoted(void *owner);

/* After a bump, the same step again at once walks on instead. */
void panel_open_dialogue(struct session *session, const struct person *person, bool by_bump);
bool panel_is_dialogue(const struct panel *panel); /* accepts NULL */
void panel_open_satchel(struct session *session);

/* town_mouse.c: acts on a being if it is in reach, and otherwise walks up to it first. */
void town_mouse_pursue(struct session *session, const struct being *being);

enum satchel_verb {
    SATCHEL_USE,
    SATCHEL_DROP_ONE,
    SATCHEL_DROP_ALL,
    SATCHEL_GIVE,
};

/* The slot must hold something. Returns the words for what came of it. */
struct phrase satchel_do(struct session *session, enum satchel_verb verb, int slot);

#endif
