/* The dungeon on a full screen: keys in, actions out, and frames drawn from what the hero sees. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_DUNGEON_VIEW_H
#define ROGUEHOLD_VIEW_DUNGEON_DUNGEON_VIEW_H

#include "roguehold/domain/dungeon/action.h"
#include "roguehold/domain/dungeon/event.h"
#include "roguehold/term/key.h"
#include "roguehold/view/dungeon/dungeon_theme.h"
#include "roguehold/view/dungeon/tip.h"
#include "roguehold/view/ui/feed.h"

enum dungeon_page {
    PAGE_MAP,
    PAGE_MENU,
    PAGE_BACKPACK,
    PAGE_CHARACTER,
    PAGE_HISTORY,
    PAGE_POUCH,
    PAGE_CHOICES,
};

enum {
    DUNGEON_MENU_ROWS = 9, /* one for each digit */
    DUNGEON_WAY_STEPS = 160,
    DUNGEON_MARKS = 6,
};

/* What the keys of the map do just now. */
enum dungeon_stance {
    STANCE_PLAY,
    STANCE_POINT, /* the same, while the mouse holds the cursor */
    STANCE_LOOK,  /* they move the cursor */
    STANCE_RUN,   /* the next one is a direction */
};

enum dungeon_effects {
    EFFECTS_NONE,
    EFFECTS_PLAIN, /* a blow colours the cell that it lands on */
    EFFECTS_FULL,  /* and shows its figure */
};

/* In the order of their inks. The last two are on the hero. */
enum mark_kind {
    MARK_HIT,
    MARK_KILL,
    MARK_WOUND,
    MARK_HEAL
};

struct mark {
    enum mark_kind kind;
    struct point at;
    int amount;
};

/* The rows of the menu that is open. */
struct dungeon_list {
    bool has_mark;
    int marked;
    struct rect panel, rows[DUNGEON_MENU_ROWS]; /* where they were last drawn */
};

/* What one player has open, and where they look. Zero it for each run. */
struct dungeon_view {
    enum dungeon_page page;
    enum item_kind menu; /* what PAGE_MENU lists */
    struct dungeon_list list;
    int scroll;          /* rows back in PAGE_HISTORY */
    struct point camera; /* the cell in the map's top left corner */
    struct rect map;     /* where that was last drawn */
    bool news_overflows; /* the log, when that was last drawn */
    int64_t frames;      /* drawn so far: the stamp of whatever is always drawn anew */

    enum dungeon_stance stance;
    struct point cursor;
    struct {
        uint8_t directions[DUNGEON_WAY_STEPS];
        int length; /* may be more than there is room for */
    } way;          /* from the hero to the cursor */

    struct mark marks[DUNGEON_MARKS]; /* the last action's blows, until the owner clears them */
    int mark_count;
    bool marks_are_new; /* until the owner has timed them */
    enum tip tip;
    int tip_life;
    bool tip_is_due;

    /* The owner sets these. */
    enum dungeon_effects effects;
    int low_health_percent;
    bool has_flat_light;
    bool is_travelling;
};

static inline bool dungeon_view_has_cursor(const struct dungeon_view *view)
{
    return view->stance == STANCE_POINT || view->stance == STANCE_LOOK;
}

/* Nothing lies across the parts of the screen, so a frame may be a patch: see patch.h. */
static inline bool dungeon_view_is_plain(const struct dungeon_view *view)
{
    return view->page == PAGE_MAP && !dungeon_view_has_cursor(view);
}

/* What a frame is drawn from. */
struct dungeon_scene {
    const struct dungeon_theme *theme;
    const struct rules *rules;
    const struct sight *sight;
    const struct feed *log;
    const char *name; /* the hero's */
    int watchers;
};

enum dungeon_reply {
    DUNGEON_NOT_MINE,
    DUNGEON_HANDLED, /* draw again */
    DUNGEON_ACTION,  /* apply *action, narrate its events even if it is refused, and draw again */
};

/* Enter and Esc are its own only while a page is open over the map, or Esc while a tip is. */
enum dungeon_reply dungeon_view_key(struct dungeon_view *view, struct key key,
                                    struct action *action);

/* Call it with each action's events: walking into an altar or a lock opens its choices. */
void dungeon_view_hear(struct dungeon_view *view, const struct events *events);

/* Draws only the open page and its row of keys, over another screen. */
void dungeon_view_draw_page(struct dungeon_view *view, const struct dungeon_scene *scene,
                            const struct canvas *canvas);

/* Draws a frame, after canvas_begin() or, if it is plain, patch_begin(). It may move the camera. */
void dungeon_view_draw(struct dungeon_view *view, const struct dungeon_scene *scene,
                       const struct canvas *canvas);

#endif
