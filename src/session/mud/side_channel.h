/*
 * The side channel: what a MUD client's gauges, mapper and speakers are told over GMCP, and a
 * browser's speakers too. State goes with a frame, so it waits as frames do and never piles up.
 */
#ifndef ROGUEHOLD_SESSION_MUD_SIDE_CHANNEL_H
#define ROGUEHOLD_SESSION_MUD_SIDE_CHANNEL_H

#include <jansson.h>

#include "roguehold/base/digest.h"
#include "roguehold/base/rate.h"
#include "roguehold/data/content/sounds.h"
#include "roguehold/domain/chat.h"
#include "roguehold/domain/dungeon/event.h"

struct rules;
struct session;
struct sight;

enum {
    SIDE_STATES = 3
};

struct side_channel {
    struct digest told[SIDE_STATES]; /* of what each package last said */
    unsigned owed_cues;              /* a bit for each enum cue */
    struct rate_meter cue_meter;
    bool is_sounding; /* the client has been told where the sounds are, and not yet to stop */
};

/* side_channel.c */

/* Before a frame: sends whatever has changed since the last. */
void side_channel_update(struct session *session);

/* `shown` is the line as the player reads it. */
void side_channel_tell_chat(struct session *session, const struct chat_line *line,
                            const char *shown);

/* Takes the body. */
void side_channel_send(struct session *session, const char *package, json_t *body);

/* side_channel_room.c. `sight` is NULL in town. */
json_t *side_channel_room(const struct session *session, const struct sight *sight);

/* cues.c */
void cues_play(struct session *session, enum cue cue);
void cues_hear_events(struct session *session, const struct rules *rules,
                      const struct events *events);

/* Before a frame: listens to the town nearby, and sends the sounds that are owed. */
void cues_send(struct session *session);

#endif
