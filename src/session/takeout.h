/* /export, for players who cannot run `ssh HOST export`: a link at the web door, or plain text. */
#ifndef ROGUEHOLD_SESSION_TAKEOUT_H
#define ROGUEHOLD_SESSION_TAKEOUT_H

#include <stdbool.h>

#define TAKEOUT_PATH "/export/"

struct session;
struct site_call;

bool takeout_command(struct session *session, char *arguments);

/* takeout_site.c: TAKEOUT_PATH, an account's id, a dash and its ticket's code. */
void takeout_site_serve(const struct site_call *call);

#endif
