/* Operators' commands, typed in the game. The session must be an operator's. */
#ifndef ROGUEHOLD_SESSION_ADMIN_ADMIN_GAME_H
#define ROGUEHOLD_SESSION_ADMIN_ADMIN_GAME_H

#include "admin.h"

void admin_game_run(struct session *session, const struct admin_command *command,
                    const char *arguments);

/* /admin [COMMAND ...], which knows the shell's names too, and lists them all. */
bool admin_game_command(struct session *session, char *arguments);

#endif
