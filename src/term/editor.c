#include "roguehold/term/editor.h"

#include <string.h>

#include "roguehold/base/util.h"

static bool is_mark_at(const struct editor *editor, size_t at)
{
    const char *text = editor->text + at;
    return *text != '\0' && text_char_width(text_next(&text)) == 0;
}

/* Whether a letter, with its combining marks, starts or ends here. */
static bool is_boundary(const struct editor *editor, size_t at)
{
    return at == 0 || (((uint8_t)editor->text[at] & 0xc0) != 0x80 && !is_mark_at(editor, at));
}

static size_t previous_letter(const struct editor *editor)
{
    size_t at = editor->cursor - (editor->cursor > 0);
    while (!is_boundary(editor, at)) {
        at--;
    }
    return at;
}

static size_t next_letter(const struct editor *editor)
{
    size_t at = editor->cursor + (editor->text[editor->cursor] != '\0');
    while (!is_boundary(editor, at)) {
        at++;
    }
    return at;
}

static size_t previous_word(const struct editor *editor)
{
    size_t at = editor->cursor;
    while (at > 0 && editor->text[at - 1] == ' ') {
        at--;
    }
    while (at > 0 && editor->text[at - 1] != ' ') {
        at--;
    }
    return at;
}

static size_t line_start(const struct editor *editor)
{
    (void)editor;
    return 0;
}

static size_t line_end(const struct editor *editor)
{
    return strlen(editor->text);
}

/* Each editing key finds a place, and either goes there or erases up to it. */
static const struct {
    uint32_t key;
    size_t (*find)(const struct editor *editor);
    bool erases;
} edits[] = {
    {KEY_LEFT, previous_letter, false},      {KEY_RIGHT, next_letter, false},
    {KEY_HOME, line_start, false},           {KEY_END, line_end, false},
    {KEY_CONTROL('a'), line_start, false},   {KEY_CONTROL('e'), line_end, false},
    {KEY_BACKSPACE, previous_letter, true},  {KEY_DELETE, next_letter, true},
    {KEY_CONTROL('u'), line_start, true},    {KEY_CONTROL('k'), line_end, true},
    {KEY_CONTROL('w'), previous_word, true},
};

static void erase_to(struct editor *editor, size_t place)
{
    size_t from = size_min(place, editor->cursor);
    size_t count = place + editor->cursor - 2 * from;
    size_t length = strlen(editor->text);
    memmove(editor->text + from, editor->text + from + count, length - from - count);
    memset(editor->text + length - count, 0, count);
    editor->cursor = from;
}

static enum editor_result insert(struct editor *editor, uint32_t code)
{
    if (!text_is_printable(code)) {
        return EDITOR_IGNORED;
    }
    if (text_length(editor->text) >= editor->limit) {
        return EDITOR_FULL;
    }
    char bytes[TEXT_CHAR_BYTES];
    size_t count = text_encode(code, bytes);
    char *at = editor->text + editor->cursor;
    memmove(at + count, at, strlen(at));
    memcpy(at, bytes, count);
    editor->cursor += count;
    return EDITOR_HANDLED;
}

void editor_start(struct editor *editor, int limit)
{
    editor_wipe(editor);
    editor->limit = int_clamp(limit, 0, EDITOR_MOST_CHARACTERS);
}

void editor_set(struct editor *editor, const char *text)
{
    editor_wipe(editor);
    while (*text != '\0' && insert(editor, text_next(&text)) != EDITOR_FULL) {
    }
}

enum editor_result editor_key(struct editor *editor, struct key key)
{
    if (key_is_text(key)) {
        return insert(editor, key.code);
    }
    for (int i = 0; i < COUNT_OF(edits); i++) {
        if (edits[i].key != key.code) {
            continue;
        }
        if (edits[i].erases) {
            erase_to(editor, edits[i].find(editor));
        } else {
            editor->cursor = edits[i].find(editor);
        }
        return EDITOR_HANDLED;
    }
    return EDITOR_IGNORED;
}

void editor_wipe(struct editor *editor)
{
    explicit_bzero(editor->text, sizeof editor->text);
    editor->cursor = 0;
}
