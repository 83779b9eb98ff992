/*
 * What is picked here cannot be undone, and a menu may open under a held key or between two clicks.
 * So it opens with no row marked, and Enter or a click picks only a row that is marked already.
 */
#include "roguehold/view/dungeon/dungeon_menu.h"

#include "parts.h"
#include "roguehold/view/keys/keymap.h"
#include "roguehold/view/ui/widgets.h"

_Static_assert((int)PACK_SLOTS <= DUNGEON_MENU_ROWS, "each item has a digit");

static int count_rows(const struct dungeon_view *view, const struct sight *sight)
{
    return view->page == PAGE_MENU ? sight->hero.pack.counts[view->menu]
                                   : int_min(sight->choices.count, DUNGEON_MENU_ROWS);
}

/* An empty slot of the backpack is left for the rules to refuse, which say why. */
static enum dungeon_reply pick(struct dungeon_view *view, const struct sight *sight, int row,
                               struct action *action)
{
    if (view->page == PAGE_MENU) {
        *action = (struct action){.kind = ACTION_USE, .item_kind = view->menu, .slot = row};
    } else if (row < sight->choices.count) {
        *action = action_choose(&sight->choices.list[row]);
    } else {
        return DUNGEON_HANDLED;
    }
    view->page = PAGE_MAP;
    return DUNGEON_ACTION;
}

static enum dungeon_reply mark(struct dungeon_list *list, int row)
{
    list->has_mark = true;
    list->marked = row;
    return DUNGEON_HANDLED;
}

/* `by` is 1 or -1. */
static enum dungeon_reply move_mark(struct dungeon_list *list, int count, int by)
{
    int first = by > 0 ? 0 : count - 1;
    return mark(list, list->has_mark ? (list->marked + by + count) % count : first);
}

static enum dungeon_reply take_mouse(struct dungeon_view *view, const struct sight *sight,
                                     struct key key, struct action *action)
{
    struct dungeon_list *list = &view->list;
    bool is_click = key.code == KEY_MOUSE_PRESS;
    if (key.code == KEY_MOUSE_RIGHT ||
        (is_click && list->panel.w > 0 && !rect_contains(list->panel, key.at))) {
        view->page = PAGE_MAP;
        return DUNGEON_HANDLED;
    }
    for (int row = 0; row < count_rows(view, sight); row++) {
        if (!rect_contains(list->rows[row], key.at)) {
            continue;
        }
        if (list->has_mark && list->marked == row) {
            return is_click ? pick(view, sight, row, action) : DUNGEON_NOT_MINE;
        }
        return is_click || key.code == KEY_MOUSE_MOVE ? mark(list, row) : DUNGEON_NOT_MINE;
    }
    return DUNGEON_NOT_MINE;
}

enum dungeon_reply dungeon_menu_key(struct dungeon_view *view, const struct sight *sight,
                                    struct key key, struct action *action)
{
    struct dungeon_list *list = &view->list;
    uint32_t place = key_place(key);
    enum intent intent = keymap_intent(key, KEYMAP_DUNGEON);
    int count = count_rows(view, sight);
    int by = (intent == INTENT_SOUTH || key.code == KEY_WHEEL_DOWN) -
             (intent == INTENT_NORTH || key.code == KEY_WHEEL_UP);
    if (place >= '1' && place < '1' + DUNGEON_MENU_ROWS) {
        return pick(view, sight, (int)place - '1', action);
    }
    if (count > 0 && by != 0) {
        return move_mark(list, count, by);
    }
    if (count > 0 && key.code == KEY_ENTER) {
        return list->has_mark ? pick(view, sight, list->marked, action) : mark(list, 0);
    }
    return key_is_mouse(key) ? take_mouse(view, sight, key, action) : DUNGEON_NOT_MINE;
}

void dungeon_menu_place_row(struct dungeon_list *list, const struct canvas *canvas, int row,
                            struct rect lines)
{
    struct rect across = {list->panel.x + 1, lines.y, list->panel.w - 2, lines.h};
    list->rows[row] = rect_overlap(across, rect_grow(list->panel, -1));
    if (list->has_mark && list->marked == row && list->rows[row].h > 0) {
        widget_selection(canvas, list->rows[row]);
    }
}
