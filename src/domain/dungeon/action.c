/*
 * A packed action is its kind in one byte, and then one byte for each field that the kind uses; a
 * subject takes two, the low one first, and a name is its length and then its bytes. Journals hold
 * these bytes, so a kind's layout never changes.
 */
#include "roguehold/domain/dungeon/action.h"

#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/domain/dungeon/pack.h"

static bool is_below(int number, int bound)
{
    return number >= 0 && number < bound;
}

static bool has_name(enum action_kind kind)
{
    return kind == ACTION_FALLEN || kind == ACTION_CHALK;
}

static bool is_clean(const struct name *name)
{
    struct name clean;
    if (!is_below((int)strnlen(name->text, NAME_BYTES) - 1, NAME_BYTES - 1)) {
        return false;
    }
    text_clean(clean.text, sizeof clean.text, name->text);
    return strcmp(clean.text, name->text) == 0;
}

bool action_is_valid(struct action action)
{
    if (has_name(action.kind)) {
        return is_clean(&action.name) &&
               is_below(action.subject, action.kind == ACTION_CHALK ? DEEP_TYPES_MAX : 1);
    }
    if (action.kind == ACTION_MOVE) {
        return is_below((int)action.direction, DIRECTION_COUNT);
    }
    if (action.kind == ACTION_USE) {
        return is_below((int)action.item_kind, PACK_KINDS) && is_below(action.slot, PACK_SLOTS);
    }
    if (action.kind == ACTION_CHOOSE) {
        return is_below((int)action.choice, CHOICE_KIND_COUNT) &&
               is_below(action.subject, UINT16_MAX + 1);
    }
    return is_below((int)action.kind, ACTION_KIND_COUNT);
}

size_t action_pack(struct action action, uint8_t bytes[ACTION_BYTES_MAX])
{
    if (!action_is_valid(action)) {
        return 0;
    }
    size_t length = 0;
    bytes[length++] = (uint8_t)action.kind;
    if (action.kind == ACTION_MOVE) {
        bytes[length++] = (uint8_t)action.direction;
    } else if (action.kind == ACTION_USE) {
        bytes[length++] = (uint8_t)action.item_kind;
        bytes[length++] = (uint8_t)action.slot;
    } else if (action.kind == ACTION_CHOOSE) {
        bytes[length++] = (uint8_t)action.choice;
        bytes[length++] = (uint8_t)action.subject;
        bytes[length++] = (uint8_t)(action.subject >> 8);
    } else if (action.kind == ACTION_CHALK) {
        bytes[length++] = (uint8_t)action.subject;
    }
    if (has_name(action.kind)) {
        size_t letters = strlen(action.name.text);
        bytes[length++] = (uint8_t)letters;
        memcpy(bytes + length, action.name.text, letters);
        length += letters;
    }
    return length;
}

/* Past the end it counts on, so that the caller can tell. */
static uint8_t take(const uint8_t *bytes, size_t length, size_t *taken)
{
    size_t index = (*taken)++;
    return index < length ? bytes[index] : UINT8_MAX;
}

/* One that is too long, or has a NUL in it, is left empty. */
static void take_name(const uint8_t *bytes, size_t length, size_t *taken, struct name *name)
{
    size_t letters = take(bytes, length, taken);
    if (letters < NAME_BYTES && *taken + letters <= length &&
        memchr(bytes + *taken, '\0', letters) == NULL) {
        memcpy(name->text, bytes + *taken, letters);
    }
    *taken += letters;
}

size_t action_unpack(const uint8_t *bytes, size_t length, struct action *action)
{
    size_t taken = 0;
    *action = (struct action){.kind = (enum action_kind)take(bytes, length, &taken)};
    if (action->kind == ACTION_MOVE) {
        action->direction = (enum direction)take(bytes, length, &taken);
    } else if (action->kind == ACTION_USE) {
        action->item_kind = (enum item_kind)take(bytes, length, &taken);
        action->slot = take(bytes, length, &taken);
    } else if (action->kind == ACTION_CHOOSE) {
        action->choice = (enum choice_kind)take(bytes, length, &taken);
        action->subject = take(bytes, length, &taken);
        action->subject |= take(bytes, length, &taken) << 8;
    } else if (action->kind == ACTION_CHALK) {
        action->subject = take(bytes, length, &taken);
    }
    if (has_name(action->kind)) {
        take_name(bytes, length, &taken, &action->name);
    }
    return taken <= length && action_is_valid(*action) ? taken : 0;
}
