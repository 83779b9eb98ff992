/* Looks after a player in the dungeon: each tip once for an account, and the word on low health. */
#ifndef ROGUEHOLD_SESSION_DUNGEON_TIPS_H
#define ROGUEHOLD_SESSION_DUNGEON_TIPS_H

#include "session/session.h"

/* When the hero has arrived, acted or ended a journey. */
void tips_offer(struct session *session);

/* On a full screen the tip is chosen with the next frame, from its scene. */
void tips_show(struct session *session, const struct dungeon_scene *scene);

/* In line mode a tip goes into the log here, after the description of what it is about. */
void tips_tell(struct session *session);

/* Whether the hero is below view.low_health_percent. */
bool tips_health_is_low(const struct session *session);

#endif
