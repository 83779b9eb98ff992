/* The modes, as the command line offers them. */
#ifndef ROGUEHOLD_SESSION_COMMANDS_MODES_H
#define ROGUEHOLD_SESSION_COMMANDS_MODES_H

#include "roguehold/base/catalog.h"

struct mode;
struct session;

/*
 * The modes that begin with `typed`, with the default first and commas between. Each is given by
 * its name in the player's language, unless only its id begins so.
 */
struct phrase modes_list(const struct session *session, const char *typed);

/* All of their ids, for a program. */
struct phrase modes_list_ids(const struct session *session);

/* By its id or its name, in any case; the default for an empty word. NULL if there is none. */
const struct mode *modes_find(const struct session *session, const char *typed);

#endif
