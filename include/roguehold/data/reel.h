/*
 * Recordings: what a hero perceived after each action, in chapters that can each be read alone.
 * docs/database.md has the format. Any thread may use a writer or a reader that it has to itself.
 */
#ifndef ROGUEHOLD_DATA_REEL_H
#define ROGUEHOLD_DATA_REEL_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"
#include "roguehold/domain/dungeon/ids.h"

enum {
    REEL_VERSION = 1,
    REEL_FRAMES_MOST = 512 /* in a chapter */
};

/* One frame. The sight's choices are not recorded. */
struct moment {
    struct sight sight;
    struct events events; /* that led to it */
};

struct reel;

struct reel *reel_new(void);

/* The moment is the same afterwards. Cut a chapter before adding to one that is full. */
void reel_add(struct reel *reel, const struct rules *rules, struct moment *moment);
bool reel_is_full(const struct reel *reel);

/* Adds the chapter, which must have a frame, to `out`. The reel is then empty. */
void reel_cut(struct reel *reel, struct buffer *out);

/* Checks a whole chapter, so that nothing can fail later. NULL on a fault. */
struct reel *reel_open(const uint8_t *bytes, size_t length, struct fault *fault);

int reel_frames(const struct reel *reel);

/*
 * Any frame of an opened chapter; the next is the quickest. Whatever the bytes were, the moment is
 * safe to draw and to narrate. What `rules` lack is added to them: see ids_add_stand_in().
 */
void reel_look(struct reel *reel, int frame, struct rules *rules, struct moment *moment);

/* Accepts NULL. */
void reel_free(struct reel *reel);

#endif
