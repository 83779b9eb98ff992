/* What `roguehold admin` does in its own process, when no server answers. */
#ifndef ROGUEHOLD_SESSION_ADMIN_ADMIN_OFFLINE_H
#define ROGUEHOLD_SESSION_ADMIN_ADMIN_OFFLINE_H

#include <sys/stat.h>

#include "admin.h"

/* That of the database, or else of the state directory, or else the caller's own. */
struct stat admin_offline_owner(const struct config *config);

/*
 * Runs the call, and keeps any server from starting meanwhile. False, and nothing is done, if a
 * server has the state directory.
 */
bool admin_offline_run(struct admin_call *call);

#endif
