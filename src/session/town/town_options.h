/* The keys and commands by which players choose how the cities look and sound. */
#ifndef ROGUEHOLD_SESSION_TOWN_TOWN_OPTIONS_H
#define ROGUEHOLD_SESSION_TOWN_TOWN_OPTIONS_H

#include "roguehold/view/keys/keymap.h"
#include "session/session.h"

/* False if the intent is none of theirs. */
bool town_options_key(struct session *session, enum intent intent);

/* False means wrong usage. */
bool town_options_view(struct session *session, char *arguments);
bool town_options_zoom(struct session *session, char *arguments);
bool town_options_animation(struct session *session, char *arguments);
bool town_options_camera(struct session *session, char *arguments);
bool town_options_sound(struct session *session, char *arguments);
bool town_options_mouse(struct session *session, char *arguments);
bool town_options_debug(struct session *session, char *arguments);

#endif
