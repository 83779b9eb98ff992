#include "draft.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

enum {
    FIRST_CAPACITY = 1024,
    NO_VALUE = 0, /* the whole document has this number, and is nothing's member */
};

struct draft_value {
    const char *key;
    const char *brackets; /* "{}" or "[]"; NULL if it is in the draft's text */
    size_t start, length;
    int first, last; /* of its members */
    int next;        /* of its parent's */
};

/* A list keeps the order of adding, and an object that of its keys. */
static void link_member(struct draft_value *values, struct draft_value *parent, int member)
{
    const char *key = values[member].key;
    int *link = &parent->first;
    if (parent->last != NO_VALUE && (key == NULL || strcmp(values[parent->last].key, key) < 0)) {
        link = &values[parent->last].next;
    }
    while (*link != NO_VALUE && key != NULL && strcmp(values[*link].key, key) < 0) {
        link = &values[*link].next;
    }
    values[member].next = *link;
    parent->last = *link == NO_VALUE ? member : parent->last;
    *link = member;
}

/* What the draft's text has from `start` on is this value's. */
static int add_value(struct draft_place place, const char *brackets, size_t start)
{
    struct draft *draft = place.draft;
    if (draft->count == draft->capacity) {
        draft->capacity = int_max(FIRST_CAPACITY, 2 * draft->capacity);
        draft->values =
            memory_resize(draft->values, (size_t)draft->capacity, sizeof *draft->values);
    }
    int number = draft->count++;
    draft->values[number] =
        (struct draft_value){place.key, brackets, start, .length = draft->text.length - start};
    if (number != NO_VALUE) {
        link_member(draft->values, &draft->values[place.parent], number);
    }
    return number;
}

int draft_object(struct draft_place place)
{
    return add_value(place, "{}", place.draft->text.length);
}

int draft_list(struct draft_place place)
{
    return add_value(place, "[]", place.draft->text.length);
}

static void quote(struct buffer *out, const char *text)
{
    static const char special[] = "\"\\\b\f\n\r\t";
    static const char letters[] = "\"\\bfnrt";
    buffer_add_byte(out, '"');
    while (*text != '\0') {
        const char *start = text;
        while ((uint8_t)*text >= ' ' && *text != '"' && *text != '\\') {
            text++;
        }
        buffer_add(out, start, (size_t)(text - start));
        if (*text == '\0') {
            break;
        }
        const char *found = strchr(special, *text);
        if (found != NULL) {
            buffer_add_format(out, "\\%c", letters[found - special]);
        } else {
            buffer_add_format(out, "\\u%04X", (unsigned)*text);
        }
        text++;
    }
    buffer_add_byte(out, '"');
}

void draft_string(struct draft_place place, const char *text)
{
    size_t start = place.draft->text.length;
    quote(&place.draft->text, text);
    add_value(place, NULL, start);
}

void draft_word(struct draft_place place, const char *word)
{
    size_t start = place.draft->text.length;
    buffer_add_string(&place.draft->text, word);
    add_value(place, NULL, start);
}

static void print(const struct draft *draft, const struct draft_value *value, struct buffer *out)
{
    if (value->key != NULL) {
        quote(out, value->key);
        buffer_add_byte(out, ':');
    }
    if (value->brackets == NULL) {
        buffer_add(out, draft->text.bytes + value->start, value->length);
        return;
    }
    buffer_add_byte(out, (uint8_t)value->brackets[0]);
    for (int member = value->first; member != NO_VALUE; member = draft->values[member].next) {
        if (member != value->first) {
            buffer_add_byte(out, ',');
        }
        print(draft, &draft->values[member], out);
    }
    buffer_add_byte(out, (uint8_t)value->brackets[1]);
}

char *draft_finish(struct draft *draft)
{
    struct buffer out = {0};
    print(draft, &draft->values[0], &out);
    free(draft->values);
    buffer_release(&draft->text);
    *draft = (struct draft){0};
    return (char *)out.bytes;
}
