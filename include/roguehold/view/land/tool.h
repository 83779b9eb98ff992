/* A builder's tools, or the editor's brushes: which is in hand, where it points, and its keys. */
#ifndef ROGUEHOLD_VIEW_LAND_TOOL_H
#define ROGUEHOLD_VIEW_LAND_TOOL_H

#include "roguehold/domain/city/work.h"
#include "roguehold/term/key.h"

/* What a key or a button asks for. */
enum tool_action {
    TOOL_NONE,
    TOOL_FIRST, /* these three choose hill, pit or pond; in the editor ground, object or height */
    TOOL_SECOND,
    TOOL_THIRD,
    TOOL_NORTH, /* these four are in the order of enum direction */
    TOOL_EAST,
    TOOL_SOUTH,
    TOOL_WEST,
    TOOL_NARROWER,
    TOOL_WIDER,
    TOOL_RECTANGLE,
    TOOL_PREVIOUS, /* these two change what the editor paints */
    TOOL_NEXT,
    TOOL_APPLY, /* the rest are for the caller to carry out */
    TOOL_SAVE,
    TOOL_CLOSE,
};

struct tool {
    bool is_editor;
    enum work_kind kind;
    int values[WORK_KINDS];
    int radius, widest;
    int reach; /* how far keys can move the cursor from its holder */

    struct stance holder;
    struct point cursor;
    bool is_aimed; /* until then the cursor keeps just ahead of its holder */

    bool has_corner; /* a rectangle reaches from `corner` to the cursor */
    bool is_fixed;   /* it was dragged out, and no longer follows the mouse */
    bool is_pressed;
    struct point corner;
};

struct tool tool_new(bool is_editor, int widest, int reach);

/* Tells it where its holder is now. The cursor goes along. */
void tool_follow(struct tool *tool, struct stance holder);

enum tool_action tool_key(const struct tool *tool, struct key key);
void tool_act(struct tool *tool, enum tool_action action);

/* Takes one of the mouse's keys over a cell of the map, and returns what else it asks for. */
enum tool_action tool_mouse(struct tool *tool, uint32_t code, struct point cell);

/* The work that it would do now. */
struct work tool_work(const struct tool *tool);

/* Forgets the rectangle, as when its work is done. */
void tool_deselect(struct tool *tool);

#endif
