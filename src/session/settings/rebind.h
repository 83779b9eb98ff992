/* Changing a player's keys, and the words for it, which the settings screen and /bind share. */
#ifndef ROGUEHOLD_SESSION_SETTINGS_REBIND_H
#define ROGUEHOLD_SESSION_SETTINGS_REBIND_H

#include "roguehold/view/keys/remap.h"

struct session;

/* What the player types for the action after /bind. Its id works too. */
const char *rebind_word(const struct catalog *words, const struct binding *binding);

/* Why remap_judge() does not find the key free, and what binding it anyway would do. */
struct phrase rebind_objection(const struct session *session, const struct binding *binding,
                               uint32_t key);

/* Binds and saves it, and returns the words for all that has changed. It must not be a refusal. */
struct phrase rebind(struct session *session, const struct binding *binding, uint32_t key);

void rebind_reset(struct session *session);

/* /bind. False means wrong usage. */
bool rebind_command(struct session *session, char *arguments);

/* Says every action and its keys. */
void rebind_say_all(struct session *session);

#endif
