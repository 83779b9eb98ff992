/* Puts the dungeon's events into words. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_NARRATOR_H
#define ROGUEHOLD_VIEW_DUNGEON_NARRATOR_H

#include "roguehold/domain/dungeon/event.h"
#include "roguehold/view/feed.h"

/* One event's sentence. */
struct phrase narrator_say(const struct catalog *words, const struct rules *rules,
                           const struct event *event);

/* Fades what the log holds, and adds one action's events. Call it for every action. */
void narrator_tell(struct feed *log, const struct catalog *words, const struct rules *rules,
                   const struct events *events);

/* Adds the line that opens a new run, or one that is resumed. */
void narrator_greet(struct feed *log, const struct catalog *words, int floor, bool resumed);

#endif
