/*
 * A track is a series of changes. A change is the frames since the last one, the list's new length,
 * a count of edits, and for each edit the places to skip and the difference to add.
 */
#include <limits.h>
#include <stdlib.h>

#include "recording_private.h"
#include "roguehold/base/memory.h"

void varint_put(struct buffer *out, uint32_t number)
{
    enum {
        LONGEST = 5
    };
    uint8_t *bytes = buffer_reserve(out, LONGEST);
    size_t length = 0;
    for (; number >= 0x80; number >>= 7) {
        bytes[length++] = (uint8_t)(number | 0x80);
    }
    bytes[length++] = (uint8_t)number;
    buffer_extend(out, length);
}

uint32_t varint_take(struct cursor *cursor)
{
    uint32_t number = 0;
    for (int shift = 0; shift < 32 && cursor->at < cursor->end; shift += 7) {
        uint8_t byte = *cursor->at++;
        number |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    cursor->failed = true;
    return 0;
}

/* Small differences of either sign become small numbers: 0, -1, 1, -2 are 0, 1, 2, 3. */
static uint32_t fold(uint32_t difference)
{
    return difference << 1 ^ (0U - (difference >> 31));
}

static uint32_t unfold(uint32_t folded)
{
    return folded >> 1 ^ (0U - (folded & 1));
}

void track_change(struct track *track, uint32_t value)
{
    int place = track->used++;
    if (place == track->capacity) {
        track->capacity = 2 * place + 1;
        track->values = memory_resize(track->values, (size_t)track->capacity, sizeof value);
    }
    uint32_t before = place < track->length ? track->values[place] : 0;
    track->values[place] = value;
    if (value != before) {
        varint_put(&track->edits, (uint32_t)(place - track->last_edit));
        varint_put(&track->edits, fold(value - before));
        track->last_edit = place + 1;
        track->edit_count++;
    }
}

size_t track_write_change(struct track *track, int frame)
{
    size_t before = track->changes.length;
    varint_put(&track->changes, (uint32_t)(frame - track->changed_at));
    varint_put(&track->changes, (uint32_t)track->used);
    varint_put(&track->changes, (uint32_t)track->edit_count);
    buffer_add(&track->changes, buffer_string(&track->edits), track->edits.length);
    buffer_clear(&track->edits);
    track->changed_at = frame;
    track->length = track->used;
    track->edit_count = track->last_edit = 0;
    return track->changes.length - before;
}

int track_measure(const struct track *track, int frames)
{
    struct cursor cursor = track->whole;
    uint32_t most = 0;
    for (int64_t frame = 0, previous = -1; cursor.at < cursor.end; previous = frame) {
        frame += varint_take(&cursor);
        uint32_t length = varint_take(&cursor);
        uint64_t reach = 0;
        for (uint32_t edits = varint_take(&cursor); edits > 0 && !cursor.failed; edits--) {
            reach += (uint64_t)varint_take(&cursor) + 1;
            varint_take(&cursor);
        }
        if (cursor.failed || frame == previous || frame >= frames ||
            length > RECORDING_VALUES_MOST || reach > length) {
            return -1;
        }
        most = length > most ? length : most;
    }
    return (int)most;
}

static void await_change(struct track *track)
{
    bool is_over = track->rest.at == track->rest.end;
    track->changed_at = is_over ? INT_MAX : track->changed_at + (int)varint_take(&track->rest);
}

void track_rewind(struct track *track)
{
    track->rest = track->whole;
    track->length = track->changed_at = 0;
    await_change(track);
}

void track_wind(struct track *track, int frame)
{
    while (track->changed_at <= frame) {
        int length = (int)varint_take(&track->rest);
        for (int i = track->length; i < length; i++) {
            track->values[i] = 0;
        }
        track->length = length;
        uint32_t place = 0;
        for (uint32_t edits = varint_take(&track->rest); edits > 0; edits--) {
            place += varint_take(&track->rest);
            track->values[place++] += unfold(varint_take(&track->rest));
        }
        await_change(track);
    }
    track->used = 0;
}

void track_free(struct track *track)
{
    buffer_release(&track->changes);
    buffer_release(&track->edits);
    free(track->values);
    free(track);
}
