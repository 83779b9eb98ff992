/* One line of text being typed. It holds only printable UTF-8, and never allocates. */
#ifndef ROGUEHOLD_TERM_EDITOR_H
#define ROGUEHOLD_TERM_EDITOR_H

#include "roguehold/base/text.h"
#include "roguehold/term/key.h"

enum {
    EDITOR_MOST_CHARACTERS = 255
};

struct editor {
    char text[EDITOR_MOST_CHARACTERS * TEXT_CHAR_BYTES + 1]; /* all NULs after its end */
    size_t cursor;                                           /* in bytes */
    int limit;                                               /* in characters */
};

enum editor_result {
    EDITOR_IGNORED, /* not an editing key: Enter, Esc, Tab, Up and the like are the caller's */
    EDITOR_HANDLED,
    EDITOR_FULL, /* a character was refused */
};

/* Empties it. The limit is cut to EDITOR_MOST_CHARACTERS. */
void editor_start(struct editor *editor, int limit);

/* Replaces the text with as much of `text` as fits, and puts the cursor after it. */
void editor_set(struct editor *editor, const char *text);

/*
 * Text, Left, Right, Home or Ctrl-A, End or Ctrl-E, Backspace, Delete; Ctrl-U and Ctrl-K erase to
 * the start and the end, and Ctrl-W a word. A letter and its combining marks go as one.
 */
enum editor_result editor_key(struct editor *editor, struct key key);

/* Empties it in a way that the compiler cannot skip, for passwords. Keeps the limit. */
void editor_wipe(struct editor *editor);

#endif
