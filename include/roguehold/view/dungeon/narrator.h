/* Puts the dungeon's events into words. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_NARRATOR_H
#define ROGUEHOLD_VIEW_DUNGEON_NARRATOR_H

#include "roguehold/domain/dungeon/event.h"
#include "roguehold/view/dungeon/dungeon_view.h"

/* One event's sentence. */
struct phrase narrator_say(const struct catalog *words, const struct rules *rules,
                           const struct event *event);

/* Fades what the log holds, and adds one action's events. Call it for every action. */
void narrator_tell(struct feed *log, const struct catalog *words, const struct rules *rules,
                   const struct events *events);

/* The same without the fading, for the steps of one journey. */
void narrator_tell_more(struct feed *log, const struct catalog *words, const struct rules *rules,
                        const struct events *events);

/* The same for the hero's own player, who is also told when a weapon is worth wielding. */
void narrator_tell_player(struct feed *log, const struct catalog *words, const struct rules *rules,
                          const struct hero *hero, const struct events *events);

/* Why a journey stopped: the message "halt.REASON". With no `feature`, its thing is the exit. */
struct phrase narrator_say_halt(const struct dungeon_scene *scene, const struct catalog *words,
                                const char *reason, int monster,
                                const struct seen_feature *feature);

/* Adds the line that opens a new run, or one that is resumed. */
void narrator_greet(struct feed *log, const struct catalog *words, int floor, bool resumed);

#endif
