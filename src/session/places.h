/* Each place joins a view to what it shows, and turns its keys into requests of the realm. */
#ifndef ROGUEHOLD_SESSION_PLACES_H
#define ROGUEHOLD_SESSION_PLACES_H

#include "roguehold/view/dungeon/ending.h"
#include "session.h"

extern const struct place place_title, place_town, place_dungeon, place_ending;

/* What the player's hero perceives. It is good until the next call, for any session. */
struct dungeon_scene places_perceive(struct session *session);

/* The second needs the first to be true, and returns false if nothing has changed. */
bool places_dungeon_takes_mouse(const struct session *session);
bool places_dungeon_mouse(struct session *session, struct key key);

/* Before a view is drawn: shows its blows as this session likes them, and ends them in time. */
void places_time_marks(struct session *session, struct dungeon_view *view);

/* Of a player who is PLAYER_AT_END. */
struct ending places_ending(const struct session *session);

#endif
