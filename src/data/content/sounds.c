#include "roguehold/data/content/sounds.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "roguehold/base/synth.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/json/reader.h"

enum {
    MOST_NOTES = 16,
    LONGEST_MS = 2000,
    LOWEST_HZ = 20,
    HIGHEST_HZ = 10000,
};

static const char *const CUE_NAMES[CUE_COUNT] = {
    [CUE_STEP] = "step",         [CUE_CHAT] = "chat",       [CUE_MISS] = "miss",
    [CUE_BLOW] = "blow",         [CUE_PICK_UP] = "pick_up", [CUE_USE] = "use",
    [CUE_TREASURE] = "treasure", [CUE_HURT] = "hurt",       [CUE_SLAIN] = "slain",
    [CUE_CALL] = "call",         [CUE_DANGER] = "danger",   [CUE_DESCEND] = "descend",
    [CUE_DIED] = "died",         [CUE_WON] = "won",
};

static struct synth_note read_note(struct node node)
{
    static const char *const waves[SYNTH_WAVE_COUNT] = {"sine", "triangle", "square", "noise"};
    struct synth_note note = {0};
    note.wave = (enum synth_wave)node_choice(node_get(node, "wave"), waves, SYNTH_WAVE_COUNT);
    note.at_ms = node_int_or(node_get(node, "at_ms"), 0, LONGEST_MS, 0);
    note.ms = node_int(node_get(node, "ms"), 1, LONGEST_MS);
    note.hz = node_int(node_get(node, "hz"), LOWEST_HZ, HIGHEST_HZ);
    note.to_hz = node_int_or(node_get(node, "to_hz"), LOWEST_HZ, HIGHEST_HZ, note.hz);
    note.level = node_int(node_get(node, "level"), 1, 100);
    return note;
}

static void read_sound(struct node node, struct sound *sound)
{
    struct synth_note notes[MOST_NOTES];
    int count = node_count(node, 0, MOST_NOTES);
    for (int i = 0; i < count; i++) {
        notes[i] = read_note(node_at(node, i));
    }
    if (count > 0 && !node_failed(node)) {
        synth_write_wav(notes, count, &sound->wav);
        char *recipe = json_dumps(node.value, JSON_COMPACT);
        sound->tag = digest_of(recipe != NULL ? recipe : "");
        free(recipe);
    }
}

static void read_sounds(struct node root, void *context)
{
    struct sounds *sounds = context;
    for (enum cue cue = 0; cue < CUE_COUNT; cue++) {
        struct sound *sound = &sounds->by_cue[cue];
        struct node node = node_get(root, CUE_NAMES[cue]);
        snprintf(sound->file, sizeof sound->file, "%s.wav", CUE_NAMES[cue]);
        if (node_exists(node)) {
            read_sound(node, sound);
        }
    }
}

bool sounds_load(struct sounds *sounds, const char *path, struct fault *fault)
{
    bool is_absent = access(document_find(path).text, F_OK) != 0 && errno == ENOENT;
    return is_absent || reader_load(path, read_sounds, sounds, fault);
}

const struct sound *sounds_find(const struct sounds *sounds, const char *file)
{
    for (enum cue cue = 0; cue < CUE_COUNT; cue++) {
        const struct sound *sound = &sounds->by_cue[cue];
        if (sound->wav.length > 0 && strcmp(sound->file, file) == 0) {
            return sound;
        }
    }
    return NULL;
}

void sounds_release(struct sounds *sounds)
{
    for (enum cue cue = 0; cue < CUE_COUNT; cue++) {
        buffer_release(&sounds->by_cue[cue].wav);
    }
}
