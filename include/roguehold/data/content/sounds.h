/* The sounds of etc/sounds.json, as WAV files in memory. */
#ifndef ROGUEHOLD_DATA_CONTENT_SOUNDS_H
#define ROGUEHOLD_DATA_CONTENT_SOUNDS_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/digest.h"
#include "roguehold/base/fault.h"

/* From the least important to the most. */
enum cue {
    CUE_STEP,
    CUE_CHAT,
    CUE_MISS,
    CUE_BLOW,
    CUE_PICK_UP,
    CUE_USE,
    CUE_TREASURE,
    CUE_HURT,
    CUE_SLAIN,
    CUE_CALL, /* a tell, or a line with the player's name in it */
    CUE_DANGER,
    CUE_DESCEND,
    CUE_DIED,
    CUE_WON,
    CUE_COUNT
};

struct sound {
    char file[16];     /* "blow.wav" */
    struct buffer wav; /* empty if the cue is silent */
    struct digest tag;
};

struct sounds {
    struct sound by_cue[CUE_COUNT];
};

/* Starts from a zeroed struct, which must be released even after a fault. No file, no sounds. */
bool sounds_load(struct sounds *sounds, const char *path, struct fault *fault);

/* NULL if there is no such sound. */
const struct sound *sounds_find(const struct sounds *sounds, const char *file);

void sounds_release(struct sounds *sounds);

#endif
