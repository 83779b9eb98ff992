#include "roguehold/base/synth.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/rng.h"

enum {
    LOUDEST = 32767,
    CYCLE = 1 << 16, /* the phase of one whole wave */
    HALF = CYCLE / 2,
    ATTACK_SAMPLES = SYNTH_SAMPLES_A_SECOND / 250, /* a sudden start would click */
    SAMPLE_BYTES = 2,
    FORMAT_BYTES = 16,
    HEADER_BYTES = 44,
};

static int samples_in(int ms)
{
    return (int)((int64_t)ms * SYNTH_SAMPLES_A_SECOND / 1000);
}

/* Two parabolas are as good as a sine to the ear. Noise glides to a new height in each cycle. */
static int64_t height_at(enum synth_wave wave, int64_t phase, const int noise[2])
{
    int64_t within = phase % HALF;
    int64_t sign = phase < HALF ? 1 : -1;
    switch (wave) {
    case SYNTH_SINE:
        return sign * 4 * LOUDEST * within * (HALF - within) / HALF / HALF;
    case SYNTH_TRIANGLE:
        return sign * (LOUDEST - llabs(2 * within - HALF) * LOUDEST / HALF);
    case SYNTH_SQUARE:
        return sign * LOUDEST;
    default:
        return noise[0] + (noise[1] - noise[0]) * phase / CYCLE;
    }
}

static void mix_in(int *mix, const struct synth_note *note)
{
    struct rng rng = rng_stream((uint64_t)note->hz, 0);
    int noise[2] = {0, rng_between(&rng, -LOUDEST, LOUDEST)};
    int64_t length = samples_in(note->ms);
    int64_t phase = 0;
    for (int i = 0; i < length; i++) {
        int64_t left = length - i;
        int64_t height = height_at(note->wave, phase, noise) * note->level / 100;
        height = height * int_min(i, ATTACK_SAMPLES) / ATTACK_SAMPLES;
        mix[i] += (int)(height * left * left / length / length);
        phase +=
            (note->hz * left + (int64_t)note->to_hz * i) * CYCLE / length / SYNTH_SAMPLES_A_SECOND;
        if (phase >= CYCLE) {
            phase %= CYCLE;
            noise[0] = noise[1];
            noise[1] = rng_between(&rng, -LOUDEST, LOUDEST);
        }
    }
}

static void add_number(struct buffer *out, int number, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        buffer_add_byte(out, (uint8_t)((uint32_t)number >> 8 * i));
    }
}

static void add_header(struct buffer *out, int samples)
{
    buffer_add_string(out, "RIFF");
    add_number(out, HEADER_BYTES - 8 + samples * SAMPLE_BYTES, 4);
    buffer_add_string(out, "WAVEfmt ");
    add_number(out, FORMAT_BYTES, 4);
    add_number(out, 1, 2); /* plain samples */
    add_number(out, 1, 2); /* one channel */
    add_number(out, SYNTH_SAMPLES_A_SECOND, 4);
    add_number(out, SYNTH_SAMPLES_A_SECOND * SAMPLE_BYTES, 4);
    add_number(out, SAMPLE_BYTES, 2);
    add_number(out, 8 * SAMPLE_BYTES, 2);
    buffer_add_string(out, "data");
    add_number(out, samples * SAMPLE_BYTES, 4);
}

void synth_write_wav(const struct synth_note *notes, int count, struct buffer *out)
{
    int samples = 1;
    for (int i = 0; i < count; i++) {
        samples = int_max(samples, samples_in(notes[i].at_ms) + samples_in(notes[i].ms));
    }
    int *mix = memory_new((size_t)samples * sizeof *mix);
    for (int i = 0; i < count; i++) {
        mix_in(mix + samples_in(notes[i].at_ms), &notes[i]);
    }
    add_header(out, samples);
    for (int i = 0; i < samples; i++) {
        add_number(out, int_clamp(mix[i], -LOUDEST, LOUDEST), SAMPLE_BYTES);
    }
    free(mix);
}
