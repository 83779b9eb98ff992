/* Short sounds, made from a few numbers each. Integer arithmetic, so the same on any machine. */
#ifndef ROGUEHOLD_BASE_SYNTH_H
#define ROGUEHOLD_BASE_SYNTH_H

#include "roguehold/base/buffer.h"

enum {
    SYNTH_SAMPLES_A_SECOND = 22050
};

enum synth_wave {
    SYNTH_SINE,
    SYNTH_TRIANGLE,
    SYNTH_SQUARE,
    SYNTH_NOISE, /* a higher pitch makes it hiss, and a lower one rumble */
    SYNTH_WAVE_COUNT
};

/* It rises from silence in a few milliseconds, and dies away over the rest of its time. */
struct synth_note {
    enum synth_wave wave;
    int at_ms, ms;
    int hz, to_hz; /* it glides from one to the other */
    int level;     /* in percent of the loudest */
};

/* Appends a WAV file, 16-bit mono, of the notes mixed. */
void synth_write_wav(const struct synth_note *notes, int count, struct buffer *out);

#endif
