/* The town screen, from above or isometric: HUD, map, minimap, chat pane and the row of keys. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_VIEW_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_VIEW_H

#include "roguehold/domain/city/pace.h"
#include "roguehold/domain/city/scene.h"
#include "roguehold/domain/preferences.h"
#include "roguehold/term/profile.h"
#include "roguehold/view/gauges.h"
#include "roguehold/view/town/town_eye.h"
#include "roguehold/view/town/town_theme.h"
#include "roguehold/view/ui/feed.h"

#define TOWN_STILL INT64_MAX

/* What all viewers share: room to paint in, and what has been worked out about each city. */
struct town_studio;

/* Both must outlive the studio. */
struct town_studio *town_studio_new(const struct town_theme *theme, const struct pace *pace);
void town_studio_free(struct town_studio *studio);

/* The hero last delved with. */
struct town_hero {
    const char *mode; /* its name is the noun "mode.ID" */
    int depth;
    int health, max_health;
    bool is_here; /* it came by teleport */
    int purse;
};

struct town_view {
    struct town_studio *studio;
    struct town_eye *eye;
    const struct scene *scene;
    struct profile profile;
    struct preferences preferences;
    int64_t touched_ms;           /* the viewer's last key */
    const struct town_hero *hero; /* may be NULL */
    const struct feed *chat;
    int chat_scroll; /* rows back from the newest */
    bool is_typing;
    bool is_talking; /* a dialogue covers the lower half of the window */
    int bar_rows;    /* to leave free between the chat and the keys */
    int online;
    struct gauges gauges;
    bool is_debugging;
};

struct town_layout {
    struct rect map, chat; /* on the screen */
    struct rect window;    /* its `w` and `h` are the cells of a city that fit in `map` */
};

struct town_outcome {
    int chat_scroll;     /* cut to how far back there is to go */
    struct rect watched; /* holds every cell of the map that shows */
    int64_t next_ms;     /* when the screen will change by itself, or TOWN_STILL */
};

/* That of the view from above. The isometric one takes the chat's rows too, while it is quiet. */
struct town_layout town_view_layout(int width, int height);

/* Half blocks need Unicode, and a picture needs more than sixteen colours. */
bool town_view_can_iso(struct profile profile);

/* Draws on a canvas that was begun, and moves the eye's camera on. */
struct town_outcome town_view_draw(const struct town_view *view, const struct canvas *canvas);

/* The cell of the map that the last frame showed at a cell of the screen. False if there is none.
 */
bool town_view_pick(const struct town_view *view, struct point on_screen, struct point *cell);

#endif
