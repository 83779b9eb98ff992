/* The modes, as the command line offers them. */
#ifndef ROGUEHOLD_SESSION_COMMANDS_MODES_H
#define ROGUEHOLD_SESSION_COMMANDS_MODES_H

#include "roguehold/base/catalog.h"

struct mode;
struct session;

/* The ids that begin with `typed`, with the default first and commas between. */
struct phrase modes_list(const struct session *session, const char *typed);

/* By its id or its name, in any case; the default for an empty word. NULL if there is none. */
const struct mode *modes_find(const struct session *session, const char *typed);

#endif
