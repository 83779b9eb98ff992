/* Fits a session to what its player has chosen: words, keys, glyphs and colours. */
#ifndef ROGUEHOLD_SESSION_SETTINGS_PERSONALISE_H
#define ROGUEHOLD_SESSION_SETTINGS_PERSONALISE_H

#include "roguehold/domain/preferences.h"
#include "roguehold/term/profile.h"
#include "roguehold/view/keys/keymap.h"

struct session;

/* A player's own keys, and a copy of their catalogue that names them. */
struct own_keys {
    struct keymap keymap;
    struct catalog words;
};

struct personalisation {
    struct own_keys *own; /* NULL while the keys are the usual ones */

    /* From /display. They describe this terminal, so they beat the account's. */
    enum chosen_charset charset;
    enum chosen_depth depth;
};

/* Call it at login, and after any change to the player's preferences or keys. */
void personalise_apply(struct session *session);

/* Goes back to the usual keys and display, once the player has gone. */
void personalise_release(struct session *session);

/* The only way to change session->words. `words` is one of the hall's languages. */
void personalise_set_words(struct session *session, const struct catalog *words);

/* By /display, or else with the account. */
enum chosen_charset personalise_charset(const struct session *session);

/* A terminal's profile, with whatever has been chosen in place of what was guessed. */
struct profile personalise_profile(const struct session *session, struct profile guessed);

/* Adds to a key what only the session knows: its place in other layouts, and its meaning. */
struct key personalise_key(const struct session *session, struct key key);

/* The last step in drawing a frame. */
void personalise_frame(const struct session *session);

#endif
