/* The reader's leaves: numbers, strings and the like. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "reader_private.h"
#include "roguehold/base/buffer.h"
#include "roguehold/base/text.h"

/* A script or a spreadsheet writes 21 as 21.0. Past 2^53 a real may have been rounded. */
static bool read_whole(const json_t *value, int64_t *number)
{
    double real = json_real_value(value);
    if (json_is_real(value) && real > -0x1p53 && real < 0x1p53) {
        *number = (int64_t)real;
        return (double)*number == real;
    }
    *number = json_integer_value(value);
    return json_is_integer(value);
}

int64_t node_int64(struct node node, int64_t lowest, int64_t highest)
{
    int64_t number;
    if (!read_whole(node.value, &number) || number < lowest || number > highest) {
        reader_expected(node, "a whole number from %" PRId64 " to %" PRId64, lowest, highest);
    }
    return node_failed(node) ? lowest : number;
}

int node_int(struct node node, int lowest, int highest)
{
    return (int)node_int64(node, lowest, highest);
}

int node_int_or(struct node node, int lowest, int highest, int absent)
{
    return node_exists(node) ? node_int(node, lowest, highest) : absent;
}

bool node_bool(struct node node)
{
    if (!json_is_boolean(node.value)) {
        reader_expected(node, "true or false");
    }
    return !node_failed(node) && json_is_true(node.value);
}

bool node_bool_or(struct node node, bool absent)
{
    return node_exists(node) ? node_bool(node) : absent;
}

/* For the readers that have something better to expect than "a string". */
static const char *string_or_empty(struct node node)
{
    return json_is_string(node.value) && !node_failed(node) ? json_string_value(node.value) : "";
}

struct word {
    char text[128];
};

/* Without stray spaces round it. Empty if it is too long to be any id. */
static struct word word_of(struct node node)
{
    struct word raw;
    struct word word = {""};
    if (text_copy(raw.text, sizeof raw.text, string_or_empty(node))) {
        text_copy(word.text, sizeof word.text, text_trim(raw.text));
    }
    return word;
}

const char *node_string(struct node node)
{
    if (!json_is_string(node.value)) {
        reader_expected(node, "text in quotes");
    }
    return string_or_empty(node);
}

void node_copy(struct node node, char *out, size_t size)
{
    if (!text_copy(out, size, node_string(node))) {
        reader_expected(node, "text of at most %zu bytes", size - 1);
    }
}

void node_id(struct node node, char *out, size_t size)
{
    bool sound = text_copy(out, size, word_of(node).text) && out[0] != '\0';
    for (char *each = out; *each != '\0'; each++) {
        sound = sound && (isalnum((unsigned char)*each) || *each == '_');
        *each = (char)tolower((unsigned char)*each);
    }
    if (!sound) {
        reader_expected(node, "an id of 1 to %zu Latin letters, digits and underscores", size - 1);
        out[0] = '\0';
    }
}

int node_choice(struct node node, const char *const *names, int count)
{
    const struct word word = word_of(node);
    for (int i = 0; i < count && json_is_string(node.value); i++) {
        if (names[i] != NULL && strcasecmp(names[i], word.text) == 0) {
            return node_failed(node) ? 0 : i;
        }
    }
    struct buffer list = {0};
    for (int i = 0; i < count; i++) {
        if (names[i] != NULL) {
            buffer_add_format(&list, "%s\"%s\"", list.length > 0 ? ", " : "", names[i]);
        }
    }
    reader_expected(node, "one of %s", buffer_string(&list));
    buffer_release(&list);
    return 0;
}

uint32_t node_glyph(struct node node)
{
    const char *cursor = string_or_empty(node);
    uint32_t code = text_next(&cursor);
    if (*cursor != '\0' || text_char_width(code) != 1) {
        reader_expected(node, "one character, one cell wide, in quotes");
        return '?';
    }
    return code;
}

uint32_t node_colour(struct node node)
{
    const struct word word = word_of(node);
    const char *text = word.text;
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        reader_expected(node, "a colour such as \"#ff8800\"");
        return 0;
    }
    return (uint32_t)strtoul(text + 1, NULL, 16);
}
