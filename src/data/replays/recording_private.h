/*
 * A chapter is a set of named tracks. At each frame a track holds a list of numbers, such as the
 * health of each monster in sight, and only its changes are stored.
 *
 * recording_sight.c describes each field once, by a call that serves both writing and reading. A
 * track that a chapter lacks reads as zeros, and one that nobody asks for is passed over.
 */
#ifndef ROGUEHOLD_DATA_REPLAYS_RECORDING_PRIVATE_H
#define ROGUEHOLD_DATA_REPLAYS_RECORDING_PRIVATE_H

#include "roguehold/data/replays/recording.h"

enum {
    RECORDING_TRACKS_MOST = 256,
    RECORDING_NAMES_MOST = 1024,
    RECORDING_VALUES_MOST = 32 * 1024, /* of all tracks at their longest */
    RECORDING_BYTES_MOST = 256 * 1024, /* of a chapter, inflated */
    RECORDING_SLOTS = 512,
    TRACK_NAME_BYTES = 48,
};

/* Bytes being read. Past their end it gives zeros, and remembers that it did. */
struct cursor {
    const uint8_t *at, *end;
    bool failed;
};

struct track {
    char name[TRACK_NAME_BYTES];
    uint32_t *values;
    int length, capacity;
    int used;       /* how many values this frame has given or taken */
    int changed_at; /* the frame of the last change written, or of the next to be read */

    /* Writing. */
    struct buffer changes;
    struct buffer edits; /* of this frame */
    int edit_count, last_edit;

    /* Reading. */
    struct cursor whole, rest;
};

struct recording {
    struct track *tracks[RECORDING_TRACKS_MOST];
    int track_count;
    const char *names[RECORDING_NAMES_MOST]; /* a track holds 1 for the first, and 0 for none */
    int name_count;
    int frames;
    size_t bytes;          /* of all the changes written */
    struct grid last_grid; /* that was written: most of its rows will be the same again */

    /* Finds a track by the addresses of two string literals. */
    struct slot {
        const char *group, *field;
        struct track *track;
    } slots[RECORDING_SLOTS];

    const struct rules *rules;
    struct rules *reading; /* the same, while reading; else NULL */
    uint8_t *inflated;
    int frame; /* the one that the tracks hold */
};

/* recording_track.c */
void varint_put(struct buffer *out, uint32_t number);
uint32_t varint_take(struct cursor *cursor);

void track_change(struct track *track, uint32_t value);

/* Nearly every value is what it was a frame ago. */
static inline void track_give(struct track *track, uint32_t value)
{
    if (track->used < track->length && track->values[track->used] == value) {
        track->used++;
    } else {
        track_change(track, value);
    }
}

/* Ends a frame in which the track has changed, and returns the bytes that this took. */
size_t track_write_change(struct track *track, int frame);

/* Checks `whole`, and returns the most values that it ever holds; -1 if it is damaged. */
int track_measure(const struct track *track, int frames);
void track_rewind(struct track *track);
void track_wind(struct track *track, int frame);

static inline uint32_t track_take(struct track *track)
{
    return track != NULL && track->used < track->length ? track->values[track->used++] : 0;
}

void track_free(struct track *track);

/* recording.c. Searches the slots from `at` on, and fills one if need be. */
struct track *recording_find_slot(struct recording *recording, size_t at, const char *group,
                                  const char *field);

/* The track "GROUP.FIELD"; both must be literals. NULL if a chapter being read has none. */
static inline struct track *recording_track(struct recording *recording, const char *group,
                                            const char *field)
{
    size_t at = (((uintptr_t)group * 31 + (uintptr_t)field) * 2654435761U >> 16) % RECORDING_SLOTS;
    const struct slot *slot = &recording->slots[at];
    return slot->group == group && slot->field == field
               ? slot->track
               : recording_find_slot(recording, at, group, field);
}

/* recording_sight.c */
void recording_moment(struct recording *recording, struct moment *moment);

/* While reading, a number is brought within its bounds. A frame has some 200 of them. */
static inline void recording_int(struct recording *recording, const char *group, const char *field,
                                 int *value, int lowest, int highest)
{
    struct track *track = recording_track(recording, group, field);
    if (recording->reading != NULL) {
        *value = int_clamp((int)track_take(track), lowest, highest);
    } else {
        track_give(track, (uint32_t)*value);
    }
}

/* recording_field.c */
void recording_bool(struct recording *recording, const char *group, const char *field, bool *value);

/* A player's name: its length, and its bytes. What is read is clean text. */
void recording_name(struct recording *recording, const char *group, const char *field,
                    struct name *name);

/* Both return the value: an index that is stored as its name, or RULES_NONE. */
int recording_id(struct recording *recording, const char *group, const char *field, enum ids table,
                 int index);
int recording_move(struct recording *recording, const char *group, const char *field, int monster,
                   int move);

void recording_grid(struct recording *recording, struct grid *grid);

#endif
