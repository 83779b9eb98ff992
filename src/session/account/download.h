/* /export, for players who cannot run `ssh HOST export`: a link at the web door, or plain text. */
#ifndef ROGUEHOLD_SESSION_ACCOUNT_DOWNLOAD_H
#define ROGUEHOLD_SESSION_ACCOUNT_DOWNLOAD_H

#include <stdbool.h>

#define DOWNLOAD_PATH "/export/"

struct session;
struct site_call;

bool download_command(struct session *session, char *arguments);

/* download_site.c: DOWNLOAD_PATH, an account's id, a dash and its ticket's code. */
void download_site_serve(const struct site_call *call);

#endif
