#include "logfmt.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "roguehold/base/text.h"

/* Each format here is the beginning of one that the compiler has checked. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

enum {
    FORMAT_BYTES = 512,
    PRINTED_BYTES = 32 * 1024, /* twice the longest text that a peer can send in one piece */
    KEY_BYTES = 32,
};

/* So that even a careless search for "address=" finds none inside a value. */
static const char ESCAPED_EQUALS[] = "\\u003d";

static bool needs_quotes(const char *value)
{
    bool needs = value[0] == '\0' || strpbrk(value, "\"'=\\") != NULL;
    while (!needs && *value != '\0') {
        needs = utf8proc_category((utf8proc_int32_t)text_next(&value)) == UTF8PROC_CATEGORY_ZS;
    }
    return needs;
}

static void escape(char *out, const char *value)
{
    for (; *value != '\0'; value++) {
        if (*value == '=') {
            out = stpcpy(out, ESCAPED_EQUALS);
            continue;
        }
        if (*value == '"' || *value == '\\') {
            *out++ = '\\';
        }
        *out++ = *value;
    }
    *out = '\0';
}

/* Takes off the quotes of log_quote(), if the value has them. */
static bool unquote(char *value)
{
    size_t length = strlen(value);
    if (length < 2 || value[0] != '"' || value[length - 1] != '"') {
        return false;
    }
    char *out = value;
    for (size_t i = 1; i < length - 1; i++) {
        i += value[i] == '\\' && i < length - 2;
        *out++ = value[i];
    }
    *out = '\0';
    return true;
}

/* A field that the line has no room for is left out whole. */
static void add_field(struct logfmt *line, const char *key, const char *value)
{
    char clean[LOGFMT_VALUE_BYTES];
    char escaped[sizeof clean * (sizeof ESCAPED_EQUALS - 1)];
    text_clean(clean, sizeof clean, value);
    const char *quote = unquote(clean) || needs_quotes(clean) ? "\"" : "";
    escape(escaped, clean);

    size_t room = sizeof line->text - line->length;
    size_t length = (size_t)snprintf(line->text + line->length, room, "%s%s=%s%s%s",
                                     line->length > 0 ? " " : "", key, quote, escaped, quote);
    line->length += length < room ? length : 0;
    line->text[line->length] = '\0';
}

/* The space before the next "key=", or the end. */
static const char *find_field(const char *format)
{
    for (; *format != '\0'; format++) {
        size_t key = *format == ' ' ? strspn(format + 1, "abcdefghijklmnopqrstuvwxyz_") : 0;
        if (key > 0 && format[1 + key] == '=') {
            break;
        }
    }
    return format;
}

/* Prints the format as far as `end`, and returns the length of the result. */
static size_t print_up_to(char *printed, const char *format, const char *end, va_list arguments)
{
    char part[FORMAT_BYTES];
    snprintf(part, sizeof part, "%.*s", (int)(end - format), format);
    va_list copy;
    va_copy(copy, arguments);
    if (vsnprintf(printed, PRINTED_BYTES, part, copy) < 0) {
        printed[0] = '\0';
    }
    va_end(copy);
    return strlen(printed);
}

/* A value is what printing one more field adds. No argument is ever searched for a boundary. */
void logfmt_add_entry(struct logfmt *line, const char *format, va_list arguments)
{
    char printed[PRINTED_BYTES];
    const char *end = find_field(format);
    size_t before = print_up_to(printed, format, end, arguments);
    add_field(line, "msg", printed);
    while (*end != '\0') {
        const char *value = strchr(end, '=') + 1;
        size_t start = before + (size_t)(value - end);
        char key[KEY_BYTES];
        snprintf(key, sizeof key, "%.*s", (int)(value - end - 2), end + 1);
        end = find_field(value);
        before = print_up_to(printed, format, end, arguments);
        add_field(line, key, printed + size_min(start, before));
    }
}
