#include "roguehold/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "roguehold/base/util.h"

enum {
    GUESS_LENGTH = 64
};

uint32_t text_next(const char **cursor)
{
    const uint8_t *bytes = (const uint8_t *)*cursor;
    if (bytes[0] < 0x80) {
        *cursor += bytes[0] != '\0';
        return bytes[0];
    }
    utf8proc_int32_t code;
    utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(*cursor, TEXT_CHAR_BYTES);
    utf8proc_ssize_t used = utf8proc_iterate(bytes, available, &code);
    *cursor += used > 0 ? used : 1;
    return used > 0 ? (uint32_t)code : TEXT_REPLACEMENT;
}

size_t text_encode(uint32_t code, char out[TEXT_CHAR_BYTES])
{
    if (code < 0x80) {
        out[0] = (char)code;
        return 1;
    }
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)out);
}

bool text_is_printable(uint32_t code)
{
    if (code < 0x80) {
        return code >= ' ' && code != 0x7f;
    }
    switch (utf8proc_category((utf8proc_int32_t)code)) {
    case UTF8PROC_CATEGORY_CC: /* controls */
    case UTF8PROC_CATEGORY_CF: /* formatters */
    case UTF8PROC_CATEGORY_CS: /* surrogates */
    case UTF8PROC_CATEGORY_CO: /* private use, and */
    case UTF8PROC_CATEGORY_CN: /* unassigned: terminals disagree on their width */
    case UTF8PROC_CATEGORY_ZL: /* line and */
    case UTF8PROC_CATEGORY_ZP: /* paragraph separators */
        return false;
    default:
        return true;
    }
}

int text_char_width(uint32_t code)
{
    if (!text_is_printable(code)) {
        return 0;
    }
    return code < 0x80 ? 1 : utf8proc_charwidth((utf8proc_int32_t)code);
}

int text_width(const char *text)
{
    int width = 0;
    while (*text != '\0') {
        if ((uint8_t)*text < 0x80) {
            width += text_is_printable((uint8_t)*text++);
        } else {
            width += text_char_width(text_next(&text));
        }
    }
    return width;
}

int text_fit(const char *text, int width)
{
    const char *end = text;
    while (*end != '\0') {
        const char *next = end;
        width -= (uint8_t)*next < 0x80 ? text_is_printable((uint8_t)*next++)
                                       : text_char_width(text_next(&next));
        if (width < 0) {
            break;
        }
        end = next;
    }
    return (int)(end - text);
}

int text_length(const char *text)
{
    int length = 0;
    while (text_next(&text) != 0) {
        length++;
    }
    return length;
}

const char *text_number(char room[TEXT_NUMBER_BYTES], int64_t number)
{
    char *first = room + TEXT_NUMBER_BYTES - 1;
    *first = '\0';
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--first = '-';
    }
    return first;
}

uint32_t text_lower(uint32_t code)
{
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)code);
}

uint32_t text_upper(uint32_t code)
{
    return (uint32_t)utf8proc_toupper((utf8proc_int32_t)code);
}

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

bool text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size);
    bool fits = length < size;
    if (!fits) {
        length = size - 1;
        while (length > 0 && is_continuation(text[length])) {
            length--;
        }
    }
    memmove(out, text, length);
    out[length] = '\0';
    return fits;
}

void text_clean(char *out, size_t size, const char *text)
{
    size_t length = 0;
    while (*text != '\0') {
        uint32_t code = text_next(&text);
        if (code == '\t' || code == '\n' || code == '\r') {
            code = ' ';
        }
        char bytes[TEXT_CHAR_BYTES];
        size_t count = text_is_printable(code) ? text_encode(code, bytes) : 0;
        if (length + count >= size) {
            break;
        }
        memcpy(out + length, bytes, count);
        length += count;
    }
    out[length] = '\0';
}

/* utf8proc refuses text that is not UTF-8, and such text is then only cleaned. */
static void take_mapped(char *out, size_t size, const char *text, utf8proc_uint8_t *mapped)
{
    if (mapped != NULL) {
        text_copy(out, size, (const char *)mapped);
    } else {
        text_clean(out, size, text);
    }
    free(mapped);
}

void text_compose(char *out, size_t size, const char *text)
{
    take_mapped(out, size, text, utf8proc_NFC((const utf8proc_uint8_t *)text));
}

void text_fold(char *out, size_t size, const char *text)
{
    take_mapped(out, size, text, utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text));
}

bool text_is_alike(const char *a, const char *b)
{
    while (*a != '\0' || *b != '\0') {
        if (text_lower(text_next(&a)) != text_lower(text_next(&b))) {
            return false;
        }
    }
    return true;
}

char *text_trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
        text[--length] = '\0';
    }
    return text;
}

/* Levenshtein's distance, one row of the table at a time, over the first GUESS_LENGTH letters. */
static int edit_distance(const char *a, const char *b)
{
    uint32_t letters[GUESS_LENGTH];
    int row[GUESS_LENGTH + 1] = {0};
    int count = 0;
    while (*b != '\0' && count < GUESS_LENGTH) {
        letters[count++] = text_lower(text_next(&b));
        row[count] = count;
    }
    for (int i = 1; *a != '\0' && i <= GUESS_LENGTH; i++) {
        uint32_t letter = text_lower(text_next(&a));
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= count; j++) {
            int replaced = diagonal + (letter != letters[j - 1]);
            diagonal = row[j];
            row[j] = int_min(replaced, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[count];
}

void text_guess_offer(struct text_guess *guess, const char *candidate)
{
    int distance = edit_distance(guess->word, candidate);
    if (guess->best == NULL || distance < guess->distance) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

bool text_guess_is_close(const struct text_guess *guess)
{
    return guess->best != NULL && guess->distance <= int_max(2, text_length(guess->word) / 3);
}
