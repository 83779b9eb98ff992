/* What the list of players, one player's comings and goings, and their saving share. */
#ifndef ROGUEHOLD_SERVICE_PLAYERS_PLAYERS_PRIVATE_H
#define ROGUEHOLD_SERVICE_PLAYERS_PLAYERS_PRIVATE_H

#include "roguehold/service/players/players.h"

/* Ends its being busy: tells the owner, or lets the player go if that has left. */
void players_settle(struct player *player);

/* Puts a player that has just been read where it was, and then settles it. */
void player_resume(struct player *player);

/* Scores its daily as it stands. It needs a living hero, and must not be busy. */
void player_close_day(struct player *player);

/* Has its character written with the next commit. */
void characters_touch(struct player *player);

/* Writes what is unsaved of a player that is about to be freed, and when it was last seen. */
void characters_flush(struct player *player);

void characters_note_seen(struct player *player);
void characters_gather(struct store_source *source);

/* Writes the estate of a player that is about to be freed, if it is unsaved. */
void estates_flush(struct player *player);
void estates_gather(struct store_source *source);

/* As player_act(), for the action by which a hero gives a resource to the player. */
bool gifts_act(struct player *player, struct action action, struct events *events);

#endif
