/* A chapter is its version, its inflated size, and then zlib's form of its names and tracks. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "reel_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

enum {
    ZLIB_LEVEL = 4 /* half the time of the usual 6, for 5% more bytes */
};

struct reel *reel_new(void)
{
    return memory_new(sizeof(struct reel));
}

static void empty(struct reel *reel)
{
    for (int i = 0; i < reel->track_count; i++) {
        track_free(reel->tracks[i]);
    }
    free(reel->inflated);
    memset(reel, 0, sizeof *reel);
}

void reel_free(struct reel *reel)
{
    if (reel != NULL) {
        empty(reel);
        free(reel);
    }
}

int reel_frames(const struct reel *reel)
{
    return reel->frames;
}

static struct track *add_track(struct reel *reel, const char *name)
{
    struct track *track = memory_new(sizeof *track);
    text_copy(track->name, sizeof track->name, name);
    reel->tracks[reel->track_count++] = track;
    return track;
}

static struct track *find_track(struct reel *reel, const char *group, const char *field)
{
    char name[TRACK_NAME_BYTES];
    snprintf(name, sizeof name, "%s.%s", group, field);
    for (int i = 0; i < reel->track_count; i++) {
        if (strcmp(reel->tracks[i]->name, name) == 0) {
            return reel->tracks[i];
        }
    }
    return reel->reading == NULL ? add_track(reel, name) : NULL;
}

struct track *reel_find_slot(struct reel *reel, size_t at, const char *group, const char *field)
{
    for (;; at++) {
        struct slot *slot = &reel->slots[at % REEL_SLOTS];
        if (slot->group == NULL) {
            *slot = (struct slot){group, field, find_track(reel, group, field)};
        }
        if (slot->group == group && slot->field == field) {
            return slot->track;
        }
    }
}

void reel_add(struct reel *reel, const struct rules *rules, struct moment *moment)
{
    reel->rules = rules;
    reel_moment(reel, moment);
    for (int i = 0; i < reel->track_count; i++) {
        struct track *track = reel->tracks[i];
        if (track->edit_count > 0 || track->used != track->length) {
            reel->bytes += track_write_change(track, reel->frames);
        }
        track->used = 0;
    }
    reel->frames++;
}

/* The other half is room for the names, and for a frame in which everything changes. */
bool reel_is_full(const struct reel *reel)
{
    return reel->frames == REEL_FRAMES_MOST || reel->bytes > REEL_BYTES_MOST / 2;
}

static void put_string(struct buffer *out, const char *string)
{
    buffer_add(out, string, strlen(string) + 1);
}

static void lay_out(const struct reel *reel, struct buffer *plain)
{
    varint_put(plain, (uint32_t)reel->frames);
    varint_put(plain, (uint32_t)reel->name_count);
    for (int i = 0; i < reel->name_count; i++) {
        put_string(plain, reel->names[i]);
    }
    varint_put(plain, (uint32_t)reel->track_count);
    for (int i = 0; i < reel->track_count; i++) {
        put_string(plain, reel->tracks[i]->name);
    }
    for (int i = 0; i < reel->track_count; i++) {
        const struct buffer *changes = &reel->tracks[i]->changes;
        varint_put(plain, (uint32_t)changes->length);
        buffer_add(plain, buffer_string(changes), changes->length);
    }
}

void reel_cut(struct reel *reel, struct buffer *out)
{
    struct buffer plain = {0};
    lay_out(reel, &plain);
    uLongf length = compressBound(plain.length);
    uint8_t *packed = memory_new(length);
    /* With room for the worst case, it can only run out of memory. */
    int result = compress2(packed, &length, plain.bytes, plain.length, ZLIB_LEVEL);
    memory_require(result == Z_OK ? packed : NULL);
    varint_put(out, REEL_VERSION);
    varint_put(out, (uint32_t)plain.length);
    buffer_add(out, packed, length);
    free(packed);
    buffer_release(&plain);
    empty(reel);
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

static bool take_tracks(struct reel *reel, struct cursor *cursor)
{
    int values = 0;
    for (int i = 0; i < reel->track_count; i++) {
        struct track *track = reel->tracks[i];
        int length = take_count(cursor, REEL_BYTES_MOST);
        if (length > cursor->end - cursor->at) {
            return false;
        }
        track->whole = (struct cursor){cursor->at, cursor->at + length, false};
        cursor->at += length;
        track->capacity = track_measure(track, reel->frames);
        values += track->capacity;
        if (track->capacity < 0 || values > REEL_VALUES_MOST) {
            return false;
        }
        track->values = memory_new_array((size_t)track->capacity + 1, sizeof *track->values);
        track_rewind(track);
    }
    return true;
}

static bool take_contents(struct reel *reel, struct cursor cursor)
{
    reel->frames = take_count(&cursor, REEL_FRAMES_MOST);
    reel->name_count = take_count(&cursor, REEL_NAMES_MOST);
    for (int i = 0; i < reel->name_count; i++) {
        reel->names[i] = take_string(&cursor);
    }
    for (int left = take_count(&cursor, REEL_TRACKS_MOST); left > 0; left--) {
        add_track(reel, take_string(&cursor));
    }
    return reel->frames > 0 && take_tracks(reel, &cursor) && !cursor.failed;
}

struct reel *reel_open(const uint8_t *bytes, size_t length, struct fault *fault)
{
    if (length == 0) {
        fault_set(fault, "the chapter is missing");
        return NULL;
    }
    struct cursor cursor = {bytes, bytes + length, false};
    uint32_t version = varint_take(&cursor);
    if (version != REEL_VERSION) {
        fault_set(fault, "the chapter is of version %u; this program reads %d", version,
                  REEL_VERSION);
        return NULL;
    }
    uLongf size = (uLongf)take_count(&cursor, REEL_BYTES_MOST);
    struct reel *reel = reel_new();
    reel->inflated = memory_new(size + 1);
    if (size == 0 ||
        uncompress(reel->inflated, &size, cursor.at, (uLong)(cursor.end - cursor.at)) != Z_OK ||
        !take_contents(reel, (struct cursor){reel->inflated, reel->inflated + size, false})) {
        fault_set(fault, "the chapter is damaged");
        reel_free(reel);
        return NULL;
    }
    return reel;
}

void reel_look(struct reel *reel, int frame, struct rules *rules, struct moment *moment)
{
    for (int i = 0; i < reel->track_count; i++) {
        if (frame < reel->frame) {
            track_rewind(reel->tracks[i]);
        }
        track_wind(reel->tracks[i], frame);
    }
    reel->frame = frame;
    reel->rules = reel->reading = rules;
    memset(moment, 0, sizeof *moment);
    reel_moment(reel, moment);
}
