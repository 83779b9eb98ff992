/* A chapter is its version, its inflated size, and then zlib's form of its names and tracks. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "recording_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

enum {
    ZLIB_LEVEL = 2 /* a third of the time of the usual 6, for an eighth more bytes */
};

struct recording *recording_new(void)
{
    return memory_new(sizeof(struct recording));
}

static void empty(struct recording *recording)
{
    for (int i = 0; i < recording->track_count; i++) {
        track_free(recording->tracks[i]);
    }
    free(recording->inflated);
    memset(recording, 0, sizeof *recording);
}

void recording_free(struct recording *recording)
{
    if (recording != NULL) {
        empty(recording);
        free(recording);
    }
}

int recording_frames(const struct recording *recording)
{
    return recording->frames;
}

static struct track *add_track(struct recording *recording, const char *name)
{
    struct track *track = memory_new(sizeof *track);
    text_copy(track->name, sizeof track->name, name);
    recording->tracks[recording->track_count++] = track;
    return track;
}

static struct track *find_track(struct recording *recording, const char *group, const char *field)
{
    char name[TRACK_NAME_BYTES];
    snprintf(name, sizeof name, "%s.%s", group, field);
    for (int i = 0; i < recording->track_count; i++) {
        if (strcmp(recording->tracks[i]->name, name) == 0) {
            return recording->tracks[i];
        }
    }
    return recording->reading == NULL ? add_track(recording, name) : NULL;
}

struct track *recording_find_slot(struct recording *recording, size_t at, const char *group,
                                  const char *field)
{
    for (;; at++) {
        struct slot *slot = &recording->slots[at % RECORDING_SLOTS];
        if (slot->group == NULL) {
            *slot = (struct slot){group, field, find_track(recording, group, field)};
        }
        if (slot->group == group && slot->field == field) {
            return slot->track;
        }
    }
}

void recording_add(struct recording *recording, const struct rules *rules, struct moment *moment)
{
    recording->rules = rules;
    recording_moment(recording, moment);
    for (int i = 0; i < recording->track_count; i++) {
        struct track *track = recording->tracks[i];
        if (track->edit_count > 0 || track->used != track->length) {
            recording->bytes += track_write_change(track, recording->frames);
        }
        track->used = 0;
    }
    recording->frames++;
}

/* The other half is room for the names, and for a frame in which everything changes. */
bool recording_is_full(const struct recording *recording)
{
    return recording->frames == RECORDING_FRAMES_MOST ||
           recording->bytes > RECORDING_BYTES_MOST / 2;
}

static void put_string(struct buffer *out, const char *string)
{
    buffer_add(out, string, strlen(string) + 1);
}

static void lay_out(const struct recording *recording, struct buffer *plain)
{
    varint_put(plain, (uint32_t)recording->frames);
    varint_put(plain, (uint32_t)recording->name_count);
    for (int i = 0; i < recording->name_count; i++) {
        put_string(plain, recording->names[i]);
    }
    varint_put(plain, (uint32_t)recording->track_count);
    for (int i = 0; i < recording->track_count; i++) {
        put_string(plain, recording->tracks[i]->name);
    }
    for (int i = 0; i < recording->track_count; i++) {
        const struct buffer *changes = &recording->tracks[i]->changes;
        varint_put(plain, (uint32_t)changes->length);
        buffer_add(plain, buffer_string(changes), changes->length);
    }
}

void recording_cut(struct recording *recording, struct buffer *out)
{
    struct buffer plain = {0};
    lay_out(recording, &plain);
    uLongf length = compressBound(plain.length);
    uint8_t *packed = memory_new(length);
    /* With room for the worst case, it can only run out of memory. */
    int result = compress2(packed, &length, plain.bytes, plain.length, ZLIB_LEVEL);
    memory_require(result == Z_OK ? packed : NULL);
    varint_put(out, RECORDING_VERSION);
    varint_put(out, (uint32_t)plain.length);
    buffer_add(out, packed, length);
    free(packed);
    buffer_release(&plain);
    empty(recording);
}

static int take_count(struct cursor *cursor, int most)
{
    uint32_t count = varint_take(cursor);
    cursor->failed |= count > (uint32_t)most;
    return cursor->failed ? 0 : (int)count;
}

/* Names reach the screen, so they are printable ASCII. */
static const char *take_string(struct cursor *cursor)
{
    const char *string = (const char *)cursor->at;
    size_t left = (size_t)(cursor->end - cursor->at);
    size_t length = text_plain_span(string, left);
    if (length == left || string[length] != '\0') {
        cursor->failed = true;
        return "";
    }
    cursor->at += length + 1;
    return string;
}

static bool take_tracks(struct recording *recording, struct cursor *cursor)
{
    int values = 0;
    for (int i = 0; i < recording->track_count; i++) {
        struct track *track = recording->tracks[i];
        int length = take_count(cursor, RECORDING_BYTES_MOST);
        if (length > cursor->end - cursor->at) {
            return false;
        }
        track->whole = (struct cursor){cursor->at, cursor->at + length, false};
        cursor->at += length;
        track->capacity = track_measure(track, recording->frames);
        values += track->capacity;
        if (track->capacity < 0 || values > RECORDING_VALUES_MOST) {
            return false;
        }
        track->values = memory_new_array((size_t)track->capacity + 1, sizeof *track->values);
        track_rewind(track);
    }
    return true;
}

static bool take_contents(struct recording *recording, struct cursor cursor)
{
    recording->frames = take_count(&cursor, RECORDING_FRAMES_MOST);
    recording->name_count = take_count(&cursor, RECORDING_NAMES_MOST);
    for (int i = 0; i < recording->name_count; i++) {
        recording->names[i] = take_string(&cursor);
    }
    for (int left = take_count(&cursor, RECORDING_TRACKS_MOST); left > 0; left--) {
        add_track(recording, take_string(&cursor));
    }
    return recording->frames > 0 && take_tracks(recording, &cursor) && !cursor.failed;
}

struct recording *recording_open(const uint8_t *bytes, size_t length, struct fault *fault)
{
    if (length == 0) {
        fault_set(fault, "the chapter is missing");
        return NULL;
    }
    struct cursor cursor = {bytes, bytes + length, false};
    uint32_t version = varint_take(&cursor);
    if (version != RECORDING_VERSION) {
        fault_set(fault, "the chapter is of version %u; this program reads %d", version,
                  RECORDING_VERSION);
        return NULL;
    }
    uLongf size = (uLongf)take_count(&cursor, RECORDING_BYTES_MOST);
    struct recording *recording = recording_new();
    recording->inflated = memory_new(size + 1);
    if (size == 0 ||
        uncompress(recording->inflated, &size, cursor.at, (uLong)(cursor.end - cursor.at)) !=
            Z_OK ||
        !take_contents(recording,
                       (struct cursor){recording->inflated, recording->inflated + size, false})) {
        fault_set(fault, "the chapter is damaged");
        recording_free(recording);
        return NULL;
    }
    return recording;
}

void recording_look(struct recording *recording, int frame, struct rules *rules,
                    struct moment *moment)
{
    for (int i = 0; i < recording->track_count; i++) {
        if (frame < recording->frame) {
            track_rewind(recording->tracks[i]);
        }
        track_wind(recording->tracks[i], frame);
    }
    recording->frame = frame;
    recording->rules = recording->reading = rules;
    memset(moment, 0, sizeof *moment);
    recording_moment(recording, moment);
}
