/* Picks from the dungeon's menus, of items and of choices: by a digit, the arrows or the mouse. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_DUNGEON_MENU_H
#define ROGUEHOLD_VIEW_DUNGEON_DUNGEON_MENU_H

#include "roguehold/view/dungeon/dungeon_view.h"

static inline bool dungeon_menu_is_open(const struct dungeon_view *view)
{
    return view->page == PAGE_MENU || view->page == PAGE_CHOICES;
}

/* While one is open, it is offered each key before dungeon_view_key(). */
enum dungeon_reply dungeon_menu_key(struct dungeon_view *view, const struct sight *sight,
                                    struct key key, struct action *action);

#endif
