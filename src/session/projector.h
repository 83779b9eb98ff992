/*
 * One finished run, opened for showing. It holds one chapter at a time, however long the run is.
 * It belongs to one thread at a time; the functions that take a database are for a worker.
 */
#ifndef ROGUEHOLD_SESSION_PROJECTOR_H
#define ROGUEHOLD_SESSION_PROJECTOR_H

#include "roguehold/data/record_store.h"
#include "roguehold/session/looks.h"
#include "roguehold/view/records/replay_view.h"

/* Zero it, and set the first two. */
struct projector {
    const struct looks *looks;
    const struct content *current;

    struct record record;
    struct rules rules;
    struct reel *reel;
    int first_frame; /* of `reel` */
    int frame;       /* that `moment` is; -1 before the first */
    struct moment moment;
    struct feed log;
    struct dungeon_view view;
};

void projector_open(struct projector *projector, struct database *database, int64_t run);

/* Adds the run's summary to `out`. Call it before any frame is shown. */
void projector_summarise(struct projector *projector, struct database *database,
                         const struct catalog *words, bool is_spoken, struct buffer *out);

bool projector_holds(const struct projector *projector, int frame);

/* Loads the chapter that has this frame. If it is gone or damaged, none is held. */
void projector_fetch(struct projector *projector, struct database *database, int frame);

/* Goes to a frame that it holds, and tells in the log what led up to it. */
void projector_show(struct projector *projector, const struct catalog *words, int frame);

/* How long to show this frame at normal speed: longer if there is something to read. */
int projector_pause_ms(const struct projector *projector, int step_ms);

struct dungeon_scene projector_scene(const struct projector *projector);
void projector_draw(struct projector *projector, const struct replay_controls *controls,
                    const struct canvas *canvas);

void projector_release(struct projector *projector);

#endif
