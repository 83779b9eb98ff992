/* What players leave for each other, as a session meets it. */
#ifndef ROGUEHOLD_SESSION_DUNGEON_CHALK_H
#define ROGUEHOLD_SESSION_DUNGEON_CHALK_H

#include "session/session.h"

/* False means wrong usage. */
bool chalk_command(struct session *session, char *arguments);

/* The `tiding` hook of a player. */
bool chalk_take_tiding(void *owner, const struct tiding *tiding);

#endif
