/* The shipped cities, with their people and beasts, drawn for a viewer with no server around it. */
#ifndef ROGUEHOLD_TESTS_TOWNSCAPE_H
#define ROGUEHOLD_TESTS_TOWNSCAPE_H

#include "roguehold/data/config.h"
#include "roguehold/domain/life/life.h"
#include "roguehold/term/screen.h"
#include "roguehold/view/town/town_view.h"
#include "support/stage.h"

struct townscape {
    struct stage *stage;
    struct config config;
    struct city_atlas atlas;
    struct lore *lore;
    struct town_theme theme;

    struct city *city; /* a copy, which a test may change and then townscape_resurvey() */
    struct crowd *crowd;
    struct life *life;          /* NULL until townscape_settle() */
    struct figure figures[200]; /* the first is the viewer */
    int count;
    struct effects effects;

    struct scene scene;
    struct feed chat;
    struct town_eye eye;
    struct town_view view;
    struct town_outcome outcome; /* of the last frame */
    struct screen screen;
    struct pen_case pens;
    struct buffer sent; /* by the last townscape_send() */
};

/* A cmocka fixture: the viewer is alone at the first city's spawn point, in 24-bit colour. */
int townscape_open(void **state);
int townscape_close(void **state);
#define TOWNSCAPE_TEST(name) cmocka_unit_test_setup_teardown(name, townscape_open, townscape_close)

/* Both start afresh, with the viewer alone. A plain is grass of one height, all of it wilds. */
void townscape_visit(struct townscape *town, const char *city);
void townscape_visit_plain(struct townscape *town, int height);

/* Lets the city's townspeople, beasts and nodes in. */
void townscape_settle(struct townscape *town);

/* Cells are counted from the spawn point. */
struct point townscape_cell(const struct townscape *town, int dx, int dy);
struct city_tile *townscape_tile(struct townscape *town, int dx, int dy);
void townscape_resurvey(struct townscape *town);
struct figure *townscape_add(struct townscape *town, const char *name, int dx, int dy,
                             enum direction facing);

/* Moves someone as the world would, whatever is in the way. */
void townscape_step(struct townscape *town, struct figure *figure, enum direction direction);

/* Puts the viewer somewhere, with the camera on them. */
void townscape_place(struct townscape *town, struct point at);

void townscape_use(struct townscape *town, enum viewpoint view, enum colour_depth depth,
                   bool unicode);

/* Draws a frame at scene.now_ms. */
void townscape_draw(struct townscape *town, int width, int height);

/* Returns the bytes that bring a terminal up to the last frame. */
size_t townscape_send(struct townscape *town);

#endif
