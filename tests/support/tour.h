/*
 * A whole server inside the test, and a visitor who is led from screen to screen by real keys.
 * Each screen is proofread at both sizes, in ASCII with 16 colours and in Unicode with 24 bits.
 */
#ifndef ROGUEHOLD_TESTS_TOUR_H
#define ROGUEHOLD_TESTS_TOUR_H

#include "roguehold/data/json/document.h"
#include "roguehold/session/assets.h"
#include "session/session.h"

enum {
    TOUR_SESSIONS = 2,
    TOUR_LAYERS = 64,
};

typedef void tour_drawing(struct session *session, const struct canvas *canvas);

struct tour {
    struct path directory;
    struct config config;
    struct assets assets;
    struct event_base *base;
    struct hall *hall;
    struct session *visitor, *other;
    int sockets[TOUR_SESSIONS]; /* their far ends */

    int screens, flawed;
    tour_drawing *layers[TOUR_LAYERS]; /* the panels and places that have been seen */
    int layer_count;
};

/* Both sessions are at the title screen, and the boards are full of long names and figures. */
struct tour *tour_open(const char *language);
void tour_close(struct tour *tour);

/* Of run 1. */
void tour_await_replay(struct tour *tour);

/* Returns when all is answered. A lone "\033" is Esc. */
void tour_press(struct tour *tour, struct session *session, const char *keys);

/*
 * Proofreads what the visitor sees, and counts and prints its flaws. If ROGUEHOLD_FRAMES names a
 * directory, the frames are saved there for scripts/contact_sheets.py.
 */
void tour_look(struct tour *tour, const char *name);

/* The same without a picture, for one of many variations on a screen. */
void tour_glance(struct tour *tour, const char *name);

/* Has the visitor sent a frame, which may be a patch. */
void tour_await_frame(struct tour *tour);

/* Leaves the visitor's whole frame in hall->grid. */
void tour_draw(struct tour *tour, int columns, int rows, bool unicode);

#endif
