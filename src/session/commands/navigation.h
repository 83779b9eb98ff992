/* The commands that take a player somewhere. False means wrong usage. */
#ifndef ROGUEHOLD_SESSION_COMMANDS_NAVIGATION_H
#define ROGUEHOLD_SESSION_COMMANDS_NAVIGATION_H

#include "session/session.h"

bool navigation_delve(struct session *session, char *arguments);
bool navigation_town(struct session *session, char *arguments);
bool navigation_who(struct session *session, char *arguments);
bool navigation_abandon(struct session *session, char *arguments);
bool navigation_help(struct session *session, char *arguments);
bool navigation_logout(struct session *session, char *arguments);
bool navigation_quit(struct session *session, char *arguments);

#endif
