/* A replay as an asciicast, version 2: a line of JSON for the header, and one for each frame. */
#ifndef ROGUEHOLD_SESSION_CAST_H
#define ROGUEHOLD_SESSION_CAST_H

#include "projector.h"
#include "roguehold/term/screen.h"

/* Zero it, and set the first five. */
struct cast {
    struct projector *projector; /* open, on a run whose replay is ready */
    const struct catalog *words;
    int columns, rows;
    int step_ms;

    struct screen screen;
    struct cell_grid grid;
    struct buffer output;
    int64_t elapsed_ms;
};

/* Adds the next frame's lines, on a worker. False if the replay is gone or damaged. */
bool cast_add_frame(struct cast *cast, struct database *database, struct buffer *out);
bool cast_is_over(const struct cast *cast);

void cast_release(struct cast *cast);

#endif
