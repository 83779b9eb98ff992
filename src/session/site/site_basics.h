/* The routes of the site itself, and of the game in a browser. */
#ifndef ROGUEHOLD_SESSION_SITE_SITE_BASICS_H
#define ROGUEHOLD_SESSION_SITE_SITE_BASICS_H

#include "site.h"

void site_basics_play(const struct site_call *call);
void site_basics_socket(const struct site_call *call);
void site_basics_file(const struct site_call *call);

#endif
