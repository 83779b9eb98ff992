/* The town screen, from above: HUD, map, chat pane and the row of keys. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_VIEW_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_VIEW_H

#include "roguehold/domain/city/scene.h"
#include "roguehold/view/feed.h"
#include "roguehold/view/town/town_theme.h"

/* The hero last delved with. */
struct town_hero {
    const char *mode; /* its name is the noun "mode.ID" */
    int depth;
    int health, max_health;
    bool is_here; /* it came by teleport */
    int purse;
};

struct town_view {
    const struct town_theme *theme;
    const struct scene *scene;
    const struct town_hero *hero; /* may be NULL */
    const struct feed *chat;
    int chat_scroll; /* rows back from the newest */
    int online;
};

struct town_layout {
    struct rect map, chat; /* on the screen */
    struct rect window;    /* its `w` and `h` are the cells of a city that fit in `map` */
};

struct town_layout town_view_layout(int width, int height);

/* Draws on a canvas that was begun. Returns `chat_scroll` cut to how far back there is to go. */
int town_view_draw(const struct town_view *view, const struct canvas *canvas);

#endif
