#include "roguehold/base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "roguehold/base/text.h"

enum {
    ENTRY_BYTES = 1024
};

PRINTF_LIKE(2, 0) static void write_entry(const char *level, const char *format, va_list arguments)
{
    char raw[ENTRY_BYTES];
    char entry[ENTRY_BYTES];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_clean(entry, sizeof entry, raw);

    char stamp[32];
    struct tm parts;
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));

    /* One call, so that the lines of two threads never mix. */
    fprintf(stderr, "%s %s %s\n", stamp, level, entry);
}

void log_info(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_entry("info", format, arguments);
    va_end(arguments);
}

void log_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_entry("warn", format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_entry("error", format, arguments);
    va_end(arguments);
}

struct log_quoted log_quote(const char *text)
{
    struct log_quoted quoted;
    /* Even if every byte needs a backslash, it fits between the quotes. */
    char clean[sizeof quoted.text / 2 - 2];
    text_clean(clean, sizeof clean, text);

    char *out = quoted.text;
    *out++ = '"';
    for (const char *in = clean; *in != '\0'; in++) {
        if (*in == '"' || *in == '\\') {
            *out++ = '\\';
        }
        *out++ = *in;
    }
    *out++ = '"';
    *out = '\0';
    return quoted;
}
