/* The directory that holds the database and the host key. */
#ifndef ROGUEHOLD_DATA_STATE_DIR_H
#define ROGUEHOLD_DATA_STATE_DIR_H

#include "roguehold/base/fault.h"

#define STATE_DATABASE "roguehold.db"
#define STATE_HOST_KEY "ssh_host_ed25519_key"

/*
 * Creates it if need be, makes it private, and takes its lock. Returns a descriptor that holds the
 * lock until it is closed, as it is when the process dies; or -1.
 */
int state_dir_claim(const char *path, struct fault *fault);

#endif
