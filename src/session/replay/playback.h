/*
 * One finished run, opened for showing. It holds one chapter at a time, however long the run is.
 * It belongs to one thread at a time; the functions that take a database are for a worker.
 */
#ifndef ROGUEHOLD_SESSION_REPLAY_PLAYBACK_H
#define ROGUEHOLD_SESSION_REPLAY_PLAYBACK_H

#include "roguehold/data/replays/record_store.h"
#include "roguehold/session/looks.h"
#include "roguehold/view/records/replay_view.h"

/* Zero it, and set the first two. */
struct playback {
    const struct looks *looks;
    const struct content *current; /* a share of the server's, which it takes over */

    struct record record;
    struct rules rules;
    struct recording *recording;
    int first_frame; /* of `recording` */
    int frame;       /* that `moment` is; -1 before the first */
    struct moment moment;
    struct feed log;
    struct dungeon_view view;
};

void playback_open(struct playback *playback, struct database *database, int64_t run);

/* Adds the run's summary to `out`. Call it before any frame is shown. */
void playback_summarise(struct playback *playback, struct database *database,
                        const struct catalog *words, bool is_spoken, struct buffer *out);

bool playback_holds(const struct playback *playback, int frame);

/* Loads the chapter that has this frame. If it is gone or damaged, none is held. */
void playback_fetch(struct playback *playback, struct database *database, int frame);

/* Goes to a frame that it holds, and tells in the log what led up to it. */
void playback_show(struct playback *playback, const struct catalog *words, int frame);

/* How long to show this frame at normal speed: longer if there is something to read. */
int playback_pause_ms(const struct playback *playback, int step_ms);

struct dungeon_scene playback_scene(const struct playback *playback);
void playback_draw(struct playback *playback, const struct replay_controls *controls,
                   const struct canvas *canvas);

void playback_release(struct playback *playback);

#endif
