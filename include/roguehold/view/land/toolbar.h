/* The foot of the screen while a tool is in hand: its buttons, what it would do, and its keys. */
#ifndef ROGUEHOLD_VIEW_LAND_TOOLBAR_H
#define ROGUEHOLD_VIEW_LAND_TOOLBAR_H

#include "roguehold/view/land/tool.h"
#include "roguehold/view/ui/canvas.h"

enum {
    TOOLBAR_ROWS = 3
};

struct toolbar {
    const struct tool *tool;
    enum work_verdict verdict;
    int cells, cost;
    int materials;    /* that the builder has */
    const char *news; /* shown instead of the verdict, unless it is empty */
};

void toolbar_draw(const struct toolbar *bar, const struct canvas *canvas);

/* The button at a cell of a screen with that many rows; TOOL_NONE if there is none. */
enum tool_action toolbar_button_at(const struct tool *tool, const struct catalog *words, int rows,
                                   struct point at);

/* What is in hand, and its price or why it is refused. */
struct phrase toolbar_status(const struct toolbar *bar, const struct catalog *words);

#endif
