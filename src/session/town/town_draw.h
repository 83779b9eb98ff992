/* Drawing the town for a session, and finding what was drawn where. */
#ifndef ROGUEHOLD_SESSION_TOWN_TOWN_DRAW_H
#define ROGUEHOLD_SESSION_TOWN_TOWN_DRAW_H

#include "session/session.h"

/* The whole screen. If something on it is moving, this sees to the next frame too. */
void town_draw(struct session *session, const struct canvas *canvas);

/* The same in two steps, for a tool, which may show a changed copy of the map and a preview. */
struct scene town_draw_look(struct session *session);
void town_draw_scene(struct session *session, const struct canvas *canvas,
                     const struct scene *scene);

/* The cell of the map that is drawn at a cell of the screen. False if there is none. */
bool town_draw_pick(struct session *session, struct point on_screen, struct point *cell);

/* The mouse has moved. The next frame highlights the tile under it. */
void town_draw_hover(struct session *session, struct point on_screen);

/* False if the terminal has too few colours or no half blocks; "town.iso_needs" says so. */
bool town_draw_can_iso(const struct session *session);

/* Whether the player has chosen the isometric view, and the terminal can show it. */
bool town_draw_is_iso(const struct session *session);

#endif
