/* The commands that take a player somewhere. False means wrong usage. */
#ifndef ROGUEHOLD_SESSION_ERRANDS_H
#define ROGUEHOLD_SESSION_ERRANDS_H

#include "session.h"

bool errands_delve(struct session *session, char *arguments);
bool errands_town(struct session *session, char *arguments);
bool errands_who(struct session *session, char *arguments);
bool errands_abandon(struct session *session, char *arguments);
bool errands_help(struct session *session, char *arguments);
bool errands_logout(struct session *session, char *arguments);
bool errands_quit(struct session *session, char *arguments);

#endif
