/* The parts of the dungeon's screen. Each draws within the area that it is given. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_PARTS_H
#define ROGUEHOLD_VIEW_DUNGEON_PARTS_H

#include "column.h"
#include "roguehold/view/dungeon/dungeon_view.h"

/* Moves the camera if the hero, or the cursor, has come near the edge of the view's `map`. */
void viewport_aim(struct dungeon_view *view, const struct sight *sight);

/* `covers` is the stamp of what will be drawn over it, other than the marks of blows. */
void viewport_draw(const struct dungeon_view *view, const struct dungeon_scene *scene,
                   const struct canvas *canvas, uint64_t covers);

/* Where a cell of the floor is on the screen. */
static inline struct point viewport_place_of(const struct dungeon_view *view, struct point cell)
{
    return (struct point){view->map.x + cell.x - view->camera.x,
                          view->map.y + cell.y - view->camera.y};
}

/* The map's area, cut in a tall window to the floor and a few rows, to keep notices near it. */
struct rect viewport_frame(const struct dungeon_view *view, const struct sight *sight);

void overlay_hear(struct dungeon_view *view, const struct events *events);
static inline struct point overlay_place_of(const struct mark *mark, const struct sight *sight)
{
    return mark->kind >= MARK_WOUND ? sight->hero.at : mark->at;
}

uint64_t overlay_stamp(const struct dungeon_view *view, const struct dungeon_scene *scene);
void overlay_draw(const struct dungeon_view *view, const struct dungeon_scene *scene,
                  const struct canvas *canvas);

void cards_draw_look(const struct dungeon_view *view, const struct dungeon_scene *scene,
                     const struct canvas *canvas, struct rect area);
bool cards_tip_is_below(const struct dungeon_view *view, const struct sight *sight);
void cards_draw_tip(const struct dungeon_view *view, const struct dungeon_scene *scene,
                    const struct canvas *canvas);

void sidebar_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);

/* What is in sight, nearest first. */
void legend_draw(const struct dungeon_scene *scene, struct column *column);

/* A monster's state and health. */
void legend_draw_foe_bar(const struct dungeon_scene *scene, const struct canvas *canvas,
                         struct rect row, const struct seen_monster *seen);

/* At the right of the area, if it fits: how a weapon compares with the one in hand. */
void backpack_draw_comparison(const struct dungeon_scene *scene, const struct canvas *canvas,
                              struct rect area, struct item weapon);

/* A boss's name, its health and its coming move, over the top of the map. */
bool banner_is_shown(const struct dungeon_scene *scene);
void banner_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);

/* The row of keys. `overflowed` says that this turn's news did not fit in the log. */
void hints_draw_for_map(const struct dungeon_view *view, const struct dungeon_scene *scene,
                        const struct canvas *canvas, bool overflowed);
struct phrase hints_for_page(const struct dungeon_view *view, const struct sight *sight,
                             const struct catalog *words);

/* Whether a menu needs the whole width of the screen, for what its weapons do besides damage. */
bool backpack_menu_is_wide(const struct dungeon_scene *scene, enum item_kind kind);

/* Before a row of the list's panel is drawn: notes which `lines` it takes, and shows its mark. */
void dungeon_menu_place_row(struct dungeon_list *list, const struct canvas *canvas, int row,
                            struct rect lines);

/* Panels, in the middle of the area. */
void backpack_draw_menu(const struct dungeon_scene *scene, const struct canvas *canvas,
                        struct rect area, enum item_kind kind, struct dungeon_list *list);
void backpack_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                   struct rect area);
void sheet_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);
void pouch_page_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                     struct rect area);
void choice_menu_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                      struct rect area, struct dungeon_list *list);

/* A choice on the spot, and what would come of it or stands in its way. */
struct phrase choice_menu_label(const struct dungeon_scene *scene, const struct catalog *words,
                                const struct choice *choice);
struct phrase choice_menu_consequence(const struct dungeon_scene *scene,
                                      const struct catalog *words, const struct choice *choice);

#endif
