/* The parts of the dungeon's screen. Each draws within the area that it is given. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_PARTS_H
#define ROGUEHOLD_VIEW_DUNGEON_PARTS_H

#include "roguehold/view/dungeon/dungeon_view.h"

/* Moves the camera if the hero has come near the area's edge. */
void viewport_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area,
                   struct point *camera);

void sidebar_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);

/* What is in sight, nearest first. */
void legend_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);

/* A boss's name, its health and its coming move, over the top of the map. */
void banner_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);

/* The row of keys. `overflowed` says that this turn's news did not fit in the log. */
struct phrase hints_for_map(const struct dungeon_scene *scene, const struct catalog *words,
                            bool overflowed);
struct phrase hints_for_page(const struct dungeon_view *view, const struct sight *sight,
                             const struct catalog *words);

/* Whether a menu needs the whole width of the screen, for what its weapons do besides damage. */
bool backpack_menu_is_wide(const struct dungeon_scene *scene, enum item_kind kind);

/* Panels, in the middle of the area. */
void backpack_draw_menu(const struct dungeon_scene *scene, const struct canvas *canvas,
                        struct rect area, enum item_kind kind);
void backpack_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                   struct rect area);
void sheet_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);
void pouch_page_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                     struct rect area);
void choice_menu_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                      struct rect area);

#endif
