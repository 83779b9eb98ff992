/*
 * Recordings: what a hero perceived after each action, in chapters that can each be read alone.
 * docs/database.md has the format. Any thread may use a writer or a reader that it has to itself.
 */
#ifndef ROGUEHOLD_DATA_REPLAYS_RECORDING_H
#define ROGUEHOLD_DATA_REPLAYS_RECORDING_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"
#include "roguehold/domain/dungeon/ids.h"

enum {
    RECORDING_VERSION = 1,
    RECORDING_FRAMES_MOST = 512 /* in a chapter */
};

/* One frame. The sight's choices are not recorded. */
struct moment {
    struct sight sight;
    struct events events; /* that led to it */
};

struct recording;

struct recording *recording_new(void);

/* The moment is the same afterwards. Cut a chapter before adding to one that is full. */
void recording_add(struct recording *recording, const struct rules *rules, struct moment *moment);
bool recording_is_full(const struct recording *recording);

/* Adds the chapter, which must have a frame, to `out`. The recording is then empty. */
void recording_cut(struct recording *recording, struct buffer *out);

/* Checks a whole chapter, so that nothing can fail later. NULL on a fault. */
struct recording *recording_open(const uint8_t *bytes, size_t length, struct fault *fault);

int recording_frames(const struct recording *recording);

/*
 * Any frame of an opened chapter; the next is the quickest. Whatever the bytes were, the moment is
 * safe to draw and to narrate. What `rules` lack is added to them: see ids_add_stand_in().
 */
void recording_look(struct recording *recording, int frame, struct rules *rules,
                    struct moment *moment);

/* Accepts NULL. */
void recording_free(struct recording *recording);

#endif
