/* The message of the day, as a session shows it. */
#ifndef ROGUEHOLD_SESSION_CHAT_MOTD_H
#define ROGUEHOLD_SESSION_CHAT_MOTD_H

#include "session/session.h"

/* Adds it to whichever log is on the screen. False if there is none. */
bool motd_tell(struct session *session);

/* Its first line, for the title screen; empty if there is none. */
struct phrase motd_headline(const struct session *session);

bool motd_command(struct session *session, char *arguments);

#endif
