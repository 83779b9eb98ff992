#include "roguehold/view/land/tool.h"

#include "roguehold/view/keys/keymap.h"

enum {
    FIRST_RADIUS = 2
};

/* Walking stays on wasd, so the arrows are free to aim. */
static const struct {
    uint32_t key;
    enum tool_action action;
    bool is_editors;
} KEYS[] = {
    {'1', TOOL_FIRST, false},
    {'2', TOOL_SECOND, false},
    {'3', TOOL_THIRD, false},
    {KEY_UP, TOOL_NORTH, false},
    {KEY_RIGHT, TOOL_EAST, false},
    {KEY_DOWN, TOOL_SOUTH, false},
    {KEY_LEFT, TOOL_WEST, false},
    {KEY_ENTER, TOOL_APPLY, false},
    {'0', TOOL_SAVE, true},
    {KEY_WHEEL_UP, TOOL_WIDER, false},
    {KEY_WHEEL_DOWN, TOOL_NARROWER, false},
};

static const struct {
    enum intent intent;
    enum tool_action action;
    bool is_editors;
} INTENTS[] = {
    {INTENT_NARROWER, TOOL_NARROWER, false}, {INTENT_WIDER, TOOL_WIDER, false},
    {INTENT_AREA, TOOL_RECTANGLE, false},    {INTENT_BUILD, TOOL_CLOSE, false},
    {INTENT_PREVIOUS, TOOL_PREVIOUS, true},  {INTENT_NEXT, TOOL_NEXT, true},
};

struct tool tool_new(bool is_editor, int widest, int reach)
{
    return (struct tool){
        .is_editor = is_editor,
        .kind = is_editor ? WORK_GROUND : WORK_HILL,
        .values = {[WORK_GROUND] = GROUND_ROAD, [WORK_OBJECT] = OBJECT_TREE},
        .radius = is_editor ? 0 : int_min(FIRST_RADIUS, widest),
        .widest = widest,
        .reach = reach,
    };
}

void tool_follow(struct tool *tool, struct stance holder)
{
    if (!tool->is_aimed) {
        tool->cursor = holder.at;
        for (int i = 0; i <= tool->radius; i++) {
            tool->cursor = point_step(tool->cursor, holder.facing);
        }
    } else if (!tool->is_fixed) {
        tool->cursor.x += holder.at.x - tool->holder.at.x;
        tool->cursor.y += holder.at.y - tool->holder.at.y;
    }
    tool->holder = holder;
}

enum tool_action tool_key(const struct tool *tool, struct key key)
{
    uint32_t place = key_place(key);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].key == place && (tool->is_editor || !KEYS[i].is_editors)) {
            return KEYS[i].action;
        }
    }
    enum intent intent = keymap_intent(key, KEYMAP_TOOL);
    intent = intent != INTENT_NONE ? intent : keymap_intent(key, KEYMAP_TOWN);
    for (int i = 0; i < COUNT_OF(INTENTS); i++) {
        if (INTENTS[i].intent == intent && (tool->is_editor || !INTENTS[i].is_editors)) {
            return INTENTS[i].action;
        }
    }
    return TOOL_NONE;
}

void tool_deselect(struct tool *tool)
{
    tool->has_corner = tool->is_fixed = false;
}

static void aim(struct tool *tool, enum direction direction)
{
    struct point next = point_step(tool->cursor, direction);
    struct point at = tool->holder.at;
    tool->cursor = (struct point){int_clamp(next.x, at.x - tool->reach, at.x + tool->reach),
                                  int_clamp(next.y, at.y - tool->reach, at.y + tool->reach)};
    tool->is_aimed = true;
}

static void toggle_rectangle(struct tool *tool)
{
    bool had_corner = tool->has_corner;
    tool_deselect(tool);
    tool->has_corner = !had_corner;
    tool->corner = tool->cursor;
    tool->is_aimed = true;
}

void tool_act(struct tool *tool, enum tool_action action)
{
    if (action >= TOOL_FIRST && action <= TOOL_THIRD) {
        enum work_kind first = tool->is_editor ? WORK_GROUND : WORK_HILL;
        tool->kind = (enum work_kind)((int)first + (int)action - TOOL_FIRST);
    } else if (action >= TOOL_NORTH && action <= TOOL_WEST) {
        aim(tool, (enum direction)(action - TOOL_NORTH));
    } else if (action == TOOL_NARROWER || action == TOOL_WIDER) {
        tool_deselect(tool);
        tool->radius = int_clamp(tool->radius + (action == TOOL_WIDER ? 1 : -1), 0, tool->widest);
    } else if (action == TOOL_RECTANGLE) {
        toggle_rectangle(tool);
    } else if (action == TOOL_PREVIOUS || action == TOOL_NEXT) {
        int count = work_value_count(tool->kind);
        int *value = &tool->values[tool->kind];
        *value = (*value + (action == TOOL_NEXT ? 1 : count - 1)) % count;
    }
}

/* The editor paints as the mouse is dragged, like a brush. */
static enum tool_action paint(struct tool *tool, uint32_t code, struct point cell)
{
    bool has_moved = !point_equal(cell, tool->cursor);
    tool->cursor = cell;
    tool->is_pressed = code == KEY_MOUSE_PRESS || (code == KEY_MOUSE_DRAG && tool->is_pressed);
    return code == KEY_MOUSE_PRESS || (tool->is_pressed && has_moved) ? TOOL_APPLY : TOOL_NONE;
}

/* Building costs, so a drag only selects: it takes a click inside the selection to build there. */
static enum tool_action press(struct tool *tool, struct point cell)
{
    if (tool->is_fixed) {
        struct work work = tool_work(tool);
        if (work_covers(&work, cell)) {
            return TOOL_APPLY;
        }
        tool_deselect(tool);
    } else if (tool->has_corner) {
        tool->cursor = cell;
        return TOOL_APPLY;
    } else {
        tool->is_pressed = true;
    }
    tool->cursor = tool->corner = cell;
    return TOOL_NONE;
}

static enum tool_action select_area(struct tool *tool, uint32_t code, struct point cell)
{
    if (code == KEY_MOUSE_PRESS) {
        return press(tool, cell);
    }
    if (!tool->is_fixed) {
        tool->cursor = cell;
    }
    if (!tool->is_pressed) {
        return TOOL_NONE;
    }
    tool->has_corner =
        tool->has_corner || (code == KEY_MOUSE_DRAG && !point_equal(cell, tool->corner));
    tool->is_pressed = code == KEY_MOUSE_DRAG;
    tool->is_fixed = tool->has_corner && !tool->is_pressed;
    return code == KEY_MOUSE_RELEASE && !tool->has_corner ? TOOL_APPLY : TOOL_NONE;
}

enum tool_action tool_mouse(struct tool *tool, uint32_t code, struct point cell)
{
    tool->is_aimed = true;
    if (code == KEY_MOUSE_RIGHT) {
        return tool->has_corner ? TOOL_RECTANGLE : TOOL_CLOSE;
    }
    return tool->is_editor ? paint(tool, code, cell) : select_area(tool, code, cell);
}

struct work tool_work(const struct tool *tool)
{
    struct work work = {.kind = tool->kind, .value = tool->values[tool->kind]};
    struct point cursor = tool->cursor;
    if (tool->has_corner) {
        work.area =
            (struct rect){int_min(cursor.x, tool->corner.x), int_min(cursor.y, tool->corner.y),
                          abs(cursor.x - tool->corner.x) + 1, abs(cursor.y - tool->corner.y) + 1};
    } else {
        work.area = rect_grow((struct rect){cursor.x, cursor.y, 1, 1}, tool->radius);
        work.is_round = true;
    }
    return work;
}
