/*
 * UTF-8 text. A function that fills `out` always ends it with a NUL, and cuts between characters.
 */
#ifndef ROGUEHOLD_BASE_TEXT_H
#define ROGUEHOLD_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TEXT_CHAR_BYTES = 4,
    TEXT_NUMBER_BYTES = sizeof "-9223372036854775808",
    TEXT_REPLACEMENT = 0xfffd,
    /*
     * In a formatted message, this switches emphasis on or off. It is a control character, which
     * text_clean() removes, so nothing that a player typed can hold one.
     */
    TEXT_EMPHASIS = 0x01,
};

/*
 * Returns the character at *cursor and steps over it. A byte that is not UTF-8 gives
 * TEXT_REPLACEMENT. At the end it returns 0 and stays there.
 */
uint32_t text_next(const char **cursor);

/* Returns how many bytes it wrote. Adds no NUL. */
size_t text_encode(uint32_t code, char out[TEXT_CHAR_BYTES]);

/* False for controls, line breaks, direction overrides and the other invisible formatters. */
bool text_is_printable(uint32_t code);

/* Cells on a terminal: 0 for combining marks and whatever is not printable, else 1 or 2. */
int text_char_width(uint32_t code);
int text_width(const char *text);

/* How many of its bytes fit in `width` cells. */
int text_fit(const char *text, int width);

/* How many of the first `most` bytes are printable ASCII: one cell each, with nothing to decode. */
static inline size_t text_plain_span(const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && text[length] >= ' ' && text[length] <= '~') {
        length++;
    }
    return length;
}

/* Characters, not bytes. */
int text_length(const char *text);

/* Writes it in decimal at the end of `room`, far faster than printf(), and returns its start. */
const char *text_number(char room[TEXT_NUMBER_BYTES], int64_t number);

uint32_t text_lower(uint32_t code);
uint32_t text_upper(uint32_t code);

/* Returns false if it had to cut. */
bool text_copy(char *out, size_t size, const char *text);

/* Makes a peer's text safe to show: white space becomes spaces, and the unprintable is dropped. */
void text_clean(char *out, size_t size, const char *text);

/* Joins letters with their accents where Unicode has one character for both (NFC). */
void text_compose(char *out, size_t size, const char *text);

/* The form in which to compare names: one case, and one spelling of each character (NFKC). */
void text_fold(char *out, size_t size, const char *text);

/* Whether two texts differ in letter case at most. */
bool text_is_alike(const char *a, const char *b);

/* Cuts spaces and tabs from both ends, in place, and returns the new start. */
char *text_trim(char *text);

/* Finds what a misspelt word was meant to be. Set `word`, zero the rest, and offer candidates. */
struct text_guess {
    const char *word;
    const char *best; /* NULL until a candidate is offered */
    int distance;     /* single-character edits from `word` to `best`, ignoring case */
};

void text_guess_offer(struct text_guess *guess, const char *candidate);

/* Whether `best` is near enough to be a likely slip of the fingers. */
bool text_guess_is_close(const struct text_guess *guess);

#endif
