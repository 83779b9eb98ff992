/* A session that runs one command and exits, as in `ssh HOST export`. */
#ifndef ROGUEHOLD_SESSION_EXEC_H
#define ROGUEHOLD_SESSION_EXEC_H

struct session;

void exec_start(struct session *session);

/* Sends more of the answer, as the link takes it. */
void exec_go_on(struct session *session);

/* What to exit with: a failure, until all of the answer has been sent. */
int exec_status(const struct session *session);

/* Does nothing for a session that runs no command. */
void exec_cancel(struct session *session);

#endif
