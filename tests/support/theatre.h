/* A run played through the dungeon's view, as a session does it, with no terminal. */
#ifndef ROGUEHOLD_TESTS_THEATRE_H
#define ROGUEHOLD_TESTS_THEATRE_H

#include "roguehold/view/dungeon/dungeon_view.h"
#include "support/scene.h"
#include "support/stage.h"

struct theatre {
    struct stage *stage;
    struct dungeon_theme theme;
    struct scene scene;
    struct dungeon_view view;
    struct feed log;
};

/* A cmocka fixture: *state is a theatre, on the first floor of a classic run. */
int theatre_open(void **state);
int theatre_close(void **state);

#define IN_THEATRE(name) cmocka_unit_test_setup_teardown(name, theatre_open, theatre_close)

/* Draws the run as it now stands, at the stage's size, and returns the screen as text. */
const char *theatre_draw(struct theatre *theatre);

/* Gives the view a key, and applies and narrates the action if there is one. */
enum dungeon_reply theatre_give(struct theatre *theatre, struct key key);
enum dungeon_reply theatre_press(struct theatre *theatre, uint32_t code);

/* Presses each key, and draws. */
const char *theatre_type(struct theatre *theatre, const char *keys);

#endif
