/* A replay as an asciicast, version 2: a line of JSON for the header, and one for each frame. */
#ifndef ROGUEHOLD_SESSION_REPLAY_ASCIICAST_H
#define ROGUEHOLD_SESSION_REPLAY_ASCIICAST_H

#include "playback.h"
#include "roguehold/term/screen.h"

/* Zero it, and set the first five. */
struct asciicast {
    struct playback *playback; /* open, on a run whose replay is ready */
    const struct catalog *words;
    int columns, rows;
    int step_ms;

    struct screen screen;
    struct cell_grid grid;
    struct buffer output;
    int64_t elapsed_ms;
};

/* Adds the next frame's lines, on a worker. False if the replay is gone or damaged. */
bool asciicast_add_frame(struct asciicast *cast, struct database *database, struct buffer *out);
bool asciicast_is_over(const struct asciicast *cast);

void asciicast_release(struct asciicast *cast);

#endif
