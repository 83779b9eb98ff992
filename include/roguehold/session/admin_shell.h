/* Operators' commands from a shell: through a running server, or else on its database. */
#ifndef ROGUEHOLD_SESSION_ADMIN_SHELL_H
#define ROGUEHOLD_SESSION_ADMIN_SHELL_H

#include "roguehold/data/config.h"

/* argv[0] is the command's name. Each prints its answer, and returns the status to exit with. */
int admin_shell_run(const struct config *config, int argc, char **argv);

/* Of one command, or with NULL of all. */
int admin_shell_help(const struct config *config, const char *name);

#endif
