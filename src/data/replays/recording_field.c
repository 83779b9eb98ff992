/* The kinds of field that a frame is made of. Each function both writes and reads. */
#include <string.h>

#include "recording_private.h"
#include "roguehold/base/text.h"

/* A cell is its letter of TILE_ALPHABET times CELL_FLAGS, plus these; an unknown one is 0. */
enum {
    CELL_IS_LIT = 1,
    CELL_IS_BLOCKED = 2,
    CELL_IS_MARKED = 4,
    CELL_FLAGS = 16,
};

void recording_bool(struct recording *recording, const char *group, const char *field, bool *value)
{
    int number = *value;
    recording_int(recording, group, field, &number, 0, 1);
    *value = number != 0;
}

void recording_name(struct recording *recording, const char *group, const char *field,
                    struct name *name)
{
    struct name raw = *name;
    int length = (int)strlen(raw.text);
    recording_int(recording, group, field, &length, 0, NAME_BYTES - 1);
    for (int i = 0; i < length; i++) {
        int byte = (uint8_t)raw.text[i];
        recording_int(recording, group, field, &byte, 0, UINT8_MAX);
        raw.text[i] = (char)byte;
    }
    if (recording->reading != NULL) {
        raw.text[length] = '\0';
        text_clean(name->text, sizeof name->text, raw.text);
    }
}

/* While writing, a name is known by its address, which is in the rules or in the program. */
static const char *pass_name(struct recording *recording, struct track *track, const char *name)
{
    if (recording->reading != NULL) {
        uint32_t number = track_take(track);
        return number > 0 && number <= (uint32_t)recording->name_count
                   ? recording->names[number - 1]
                   : NULL;
    }
    uint32_t held = track->used < track->length ? track->values[track->used] : 0;
    int index = held > 0 && recording->names[held - 1] == name ? (int)held - 1 : 0;
    while (name != NULL && index < recording->name_count && recording->names[index] != name) {
        index++;
    }
    if (name != NULL && index == recording->name_count) {
        recording->names[recording->name_count++] = name;
    }
    track_give(track, name != NULL ? (uint32_t)index + 1 : 0);
    return name;
}

int recording_id(struct recording *recording, const char *group, const char *field, enum ids table,
                 int index)
{
    const char *name = pass_name(recording, recording_track(recording, group, field),
                                 ids_name(recording->rules, table, index));
    if (recording->reading == NULL) {
        return index;
    }
    index = name != NULL ? ids_find(recording->rules, table, name) : RULES_NONE;
    return index == RULES_NONE && name != NULL ? ids_add_stand_in(recording->reading, table, name)
                                               : index;
}

int recording_move(struct recording *recording, const char *group, const char *field, int monster,
                   int move)
{
    const struct monster_type *boss = &recording->rules->monsters[int_max(0, monster)];
    const char *name =
        pass_name(recording, recording_track(recording, group, field), boss->moves[move].id);
    for (int i = 0; name != NULL && i < boss->move_count; i++) {
        if (strcmp(boss->moves[i].id, name) == 0) {
            return i;
        }
    }
    return RULES_NONE;
}

static uint32_t encode_cell(uint8_t cell)
{
    if (cell == 0) {
        return 0;
    }
    return (uint32_t)TILE_ALPHABET[cell & GRID_TILE_BITS] * CELL_FLAGS +
           (cell & GRID_LIT ? CELL_IS_LIT : 0U) + (cell & GRID_BLOCKED ? CELL_IS_BLOCKED : 0U) +
           (cell & GRID_MARKED ? CELL_IS_MARKED : 0U);
}

/* A tile that this program does not have is shown as floor. */
static uint8_t decode_cell(uint32_t value)
{
    static const char alphabet[] = TILE_ALPHABET;
    if (value == 0) {
        return 0;
    }
    const char *letter = memchr(alphabet, (int)(value / CELL_FLAGS & 0xff), TILE_COUNT);
    return (uint8_t)((letter != NULL ? letter - alphabet : TILE_FLOOR) | GRID_SEEN |
                     (value & CELL_IS_LIT ? GRID_LIT : 0) |
                     (value & CELL_IS_BLOCKED ? GRID_BLOCKED : 0) |
                     (value & CELL_IS_MARKED ? GRID_MARKED : 0));
}

/* A step changes a few cells of a few rows. The rest are passed over, as the track has them. */
static void write_row(struct track *track, const uint8_t *row, const uint8_t *last, int width)
{
    enum {
        STRIDE = 8
    };
    _Static_assert(GRID_WIDTH_MAX % STRIDE == 0, "no stride reads past its row");
    int start = track->used;
    for (int from = 0; from < width; from += STRIDE) {
        if (last != NULL && memcmp(row + from, last + from, STRIDE) == 0) {
            continue;
        }
        for (int x = from; x < int_min(from + STRIDE, width); x++) {
            if (last == NULL || row[x] != last[x]) {
                track->used = start + x;
                track_give(track, encode_cell(row[x]));
            }
        }
    }
    track->used = start + width;
}

static void write_cells(struct track *track, const struct grid *grid, struct grid *last)
{
    for (int y = 0; y < grid->height; y++) {
        bool is_held = grid->width == last->width && y < last->height;
        if (is_held && memcmp(grid->cells[y], last->cells[y], (size_t)grid->width) == 0) {
            track->used += grid->width;
        } else {
            write_row(track, grid->cells[y], is_held ? last->cells[y] : NULL, grid->width);
            memcpy(last->cells[y], grid->cells[y], sizeof last->cells[y]);
        }
    }
    last->width = grid->width;
    last->height = grid->height;
}

void recording_grid(struct recording *recording, struct grid *grid)
{
    recording_int(recording, "map", "width", &grid->width, 1, GRID_WIDTH_MAX);
    recording_int(recording, "map", "height", &grid->height, 1, GRID_HEIGHT_MAX);
    struct track *track = recording_track(recording, "map", "cells");
    if (recording->reading == NULL) {
        write_cells(track, grid, &recording->last_grid);
        return;
    }
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            grid->cells[y][x] = decode_cell(track_take(track));
        }
    }
}
