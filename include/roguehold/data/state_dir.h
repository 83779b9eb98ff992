/* The directory that holds the database, the host key and the admin socket. */
#ifndef ROGUEHOLD_DATA_STATE_DIR_H
#define ROGUEHOLD_DATA_STATE_DIR_H

#include "roguehold/base/fault.h"

#define STATE_DATABASE "roguehold.db"
#define STATE_SOCKET "roguehold.sock"
#define STATE_LOCK "roguehold.lock"
#define STATE_TURN "roguehold.turn"
#define STATE_HOST_KEY "ssh_host_ed25519_key"

/*
 * Creates it if need be, makes it private, and takes its lock. Returns a descriptor that holds the
 * lock until it is closed, as it is when the process dies; or -1.
 */
int state_dir_claim(const char *path, struct fault *fault);

struct state_loan {
    int turn, lock;
    bool is_in_use; /* after a fault: a server has the directory */
};

/* The same for a short task. A server that starts meanwhile waits for it, instead of failing. */
bool state_dir_borrow(const char *path, struct state_loan *loan, struct fault *fault);
void state_dir_give_back(struct state_loan *loan);

#endif
