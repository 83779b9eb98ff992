#include "roguehold/view/dungeon/steering.h"

#include "roguehold/domain/dungeon/sight.h"
#include "roguehold/view/keys/keymap.h"

enum {
    SIGHTS_MOST =
        SIGHT_MONSTERS_MAX + SIGHT_ADVENTURERS_MAX + 1 + SIGHT_FEATURES_MAX + SIGHT_ITEMS_MAX,
    LEAP = 5, /* cells that the cursor moves with Shift */
    WHEEL_ROWS = 3,
};

/* The cells that the cursor visits in turn. */
struct tour {
    struct point cells[SIGHTS_MOST];
    int count;
};

static int tour_index(const struct tour *tour, struct point cell)
{
    for (int i = 0; i < tour->count; i++) {
        if (point_equal(tour->cells[i], cell)) {
            return i;
        }
    }
    return -1;
}

static void tour_add(struct tour *tour, struct point cell)
{
    if (tour_index(tour, cell) < 0) {
        tour->cells[tour->count++] = cell;
    }
}

static void tour_add_things(struct tour *tour, const struct sight *sight, enum visibility light)
{
    struct point exit;
    for (int i = 0; i < sight->item_count; i++) {
        if (grid_visibility(&sight->grid, sight->items[i].at) == light) {
            tour_add(tour, sight->items[i].at);
        }
    }
    if (sight_find_tile(sight, TILE_EXIT, &exit) && grid_visibility(&sight->grid, exit) == light) {
        tour_add(tour, exit);
    }
    for (int i = 0; i < sight->feature_count; i++) {
        if (grid_visibility(&sight->grid, sight->features[i].at) == light) {
            tour_add(tour, sight->features[i].at);
        }
    }
}

/* Beings, then what is in sight, then what is remembered. With `by` 0, the first of them. */
static struct point next_sight(const struct sight *sight, struct point from, int by)
{
    struct tour tour = {.count = 0};
    for (int i = 0; i < sight->monster_count; i++) {
        tour_add(&tour, sight->monsters[i].at);
    }
    for (int i = 0; i < sight->adventurer_count; i++) {
        tour_add(&tour, sight->adventurers[i].at);
    }
    tour_add_things(&tour, sight, CELL_LIT);
    if (by != 0) {
        tour_add_things(&tour, sight, CELL_REMEMBERED);
    }
    if (tour.count == 0) {
        return from;
    }
    int index = by == 0 ? -1 : tour_index(&tour, from);
    return tour.cells[index < 0 ? 0 : (index + by + tour.count) % tour.count];
}

static struct order aim(struct dungeon_view *view, const struct sight *sight,
                        enum dungeon_stance stance, struct point cell)
{
    struct rect area = sight->area;
    view->stance = stance;
    view->cursor = (struct point){int_clamp(cell.x, area.x, area.x + area.w - 1),
                                  int_clamp(cell.y, area.y, area.y + area.h - 1)};
    view->way.length = 0;
    return (struct order){.kind = ORDER_AIM};
}

static struct order give(struct dungeon_view *view, struct order order)
{
    view->stance = STANCE_PLAY;
    return order;
}

static struct order key_in_play(struct dungeon_view *view, const struct sight *sight,
                                struct key key, enum intent intent)
{
    enum direction heading;
    view->stance = STANCE_PLAY;
    if (key.shifted && keymap_direction(intent, &heading)) {
        return (struct order){ORDER_RUN, .heading = heading};
    }
    switch (intent) {
    case INTENT_EXPLORE:
        return (struct order){.kind = ORDER_EXPLORE};
    case INTENT_EXIT:
        return (struct order){.kind = ORDER_EXIT};
    case INTENT_FIGHT:
        return (struct order){.kind = ORDER_FIGHT};
    case INTENT_LOOK:
        return aim(view, sight, STANCE_LOOK, next_sight(sight, sight->hero.at, 0));
    case INTENT_RUN:
        view->stance = STANCE_RUN;
        return (struct order){.kind = ORDER_DRAW};
    default:
        return (struct order){.kind = ORDER_NOT_MINE};
    }
}

/* No key spends a turn here but the one that sets off. */
static struct order key_in_look(struct dungeon_view *view, const struct sight *sight,
                                struct key key, enum intent intent)
{
    enum direction heading;
    if (key.code == KEY_TAB || key.code == KEY_BACK_TAB) {
        int by = key.code == KEY_TAB ? 1 : -1;
        return aim(view, sight, STANCE_LOOK, next_sight(sight, view->cursor, by));
    }
    if (keymap_direction(intent, &heading)) {
        struct point cell = view->cursor;
        for (int i = 0; i < (key.shifted ? LEAP : 1); i++) {
            cell = point_step(cell, heading);
        }
        return aim(view, sight, STANCE_LOOK, cell);
    }
    if (key.code == KEY_ENTER) {
        return give(view, (struct order){ORDER_GO, .goal = view->cursor});
    }
    bool is_free = intent != INTENT_BACK && intent != INTENT_LOOK && intent != INTENT_WAIT &&
                   intent != INTENT_SEARCH;
    return give(view, (struct order){.kind = is_free ? ORDER_NOT_MINE : ORDER_DRAW});
}

static struct order turn_wheel(struct dungeon_view *view, int rows)
{
    if (view->page == PAGE_HISTORY) {
        view->page = rows < 0 && view->scroll == 0 ? PAGE_MAP : PAGE_HISTORY;
        view->scroll = int_clamp(view->scroll + rows, 0, FEED_MOST_BYTES);
    } else if (view->page == PAGE_MAP && rows > 0) {
        view->page = PAGE_HISTORY;
        view->scroll = 0;
    }
    return give(view, (struct order){.kind = ORDER_DRAW});
}

/* The cursor of the keys is not taken away by a mouse that is only nudged. */
static struct order take_mouse(struct dungeon_view *view, const struct sight *sight, struct key key)
{
    struct point cell = {key.at.x - view->map.x + view->camera.x,
                         key.at.y - view->map.y + view->camera.y};
    bool is_on_floor = view->page == PAGE_MAP && rect_contains(view->map, key.at) &&
                       grid_visibility(&sight->grid, cell) != CELL_UNKNOWN;
    bool was_pointing = view->stance == STANCE_POINT;
    if (key.code == KEY_WHEEL_UP || key.code == KEY_WHEEL_DOWN) {
        return turn_wheel(view, key.code == KEY_WHEEL_UP ? WHEEL_ROWS : -WHEEL_ROWS);
    }
    if (!is_on_floor) {
        return was_pointing ? give(view, (struct order){.kind = ORDER_DRAW})
                            : (struct order){.kind = ORDER_NOTHING};
    }
    if (key.code == KEY_MOUSE_PRESS) {
        return give(view, (struct order){ORDER_GO, .goal = cell});
    }
    if (key.code == KEY_MOUSE_RIGHT) {
        return aim(view, sight, STANCE_LOOK, cell);
    }
    bool is_news =
        view->stance == STANCE_PLAY || (was_pointing && !point_equal(cell, view->cursor));
    return key.code == KEY_MOUSE_MOVE && is_news && !view->is_travelling
               ? aim(view, sight, STANCE_POINT, cell)
               : (struct order){.kind = ORDER_NOTHING};
}

bool steering_may_want(const struct dungeon_view *view, struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_DUNGEON);
    return view->stance != STANCE_PLAY || key.shifted || key_is_mouse(key) ||
           (intent >= INTENT_EXPLORE && intent <= INTENT_LOOK);
}

struct order steering_key(struct dungeon_view *view, const struct sight *sight, struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_DUNGEON);
    enum direction heading = NORTH;
    if (key_is_mouse(key)) {
        return take_mouse(view, sight, key);
    }
    if (view->page != PAGE_MAP) {
        return (struct order){.kind = ORDER_NOT_MINE};
    }
    if (view->stance == STANCE_RUN) {
        enum order_kind kind = keymap_direction(intent, &heading) ? ORDER_RUN : ORDER_DRAW;
        return give(view, (struct order){kind, .heading = heading});
    }
    return view->stance == STANCE_LOOK ? key_in_look(view, sight, key, intent)
                                       : key_in_play(view, sight, key, intent);
}
