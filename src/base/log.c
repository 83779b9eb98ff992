#include "roguehold/base/log.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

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

    /* The stream's error flag remembers a write that failed. */
    flockfile(stderr);
    if (ferror(stderr)) {
        clearerr(stderr);
        fprintf(stderr, "%s warn log entries were lost: stderr did not take them\n", stamp);
    }
    fprintf(stderr, "%s %s %s\n", stamp, level, entry);
    funlockfile(stderr);
}

/*
 * O_NONBLOCK belongs to the open file, which a shell may share, so a pipe or a terminal is opened
 * afresh. A socket cannot be, and a file has no reader to wait for.
 */
void log_stop_waiting(void)
{
    struct stat status;
    if (fstat(STDERR_FILENO, &status) != 0 || S_ISREG(status.st_mode)) {
        return;
    }
    int own = open("/proc/self/fd/2", O_WRONLY | O_NONBLOCK | O_NOCTTY);
    if (own >= 0) {
        dup2(own, STDERR_FILENO);
        close(own);
    } else {
        fcntl(STDERR_FILENO, F_SETFL, fcntl(STDERR_FILENO, F_GETFL) | O_NONBLOCK);
    }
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
