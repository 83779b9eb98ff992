/* The keys that all panels with pages share. */
#ifndef ROGUEHOLD_SESSION_PANELS_PANELS_H
#define ROGUEHOLD_SESSION_PANELS_PANELS_H

#include "roguehold/term/key.h"

struct session;

/* Both give -1 for back, 1 for on, and 0 for any other key. */
int panel_page_turn(struct key key);
int panel_side_turn(struct key key);

/* Closes the panel if the key says so, and returns whether it did. */
bool panel_close_key(struct session *session, struct key key);

#endif
