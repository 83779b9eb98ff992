#include "roguehold/base/log.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <syslog.h>
#include <time.h>
#include <unistd.h>

#include "logfmt.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/text.h"

/* By syslog's priority, which is also journald's. */
static const char *const LEVELS[] = {
    [LOG_ERR] = "error", [LOG_WARNING] = "warn", [LOG_INFO] = "info"};

/* The variable is inherited, so it counts only if it names the very stream that we write to. */
static bool goes_to_journal(void)
{
    const char *named = getenv("JOURNAL_STREAM");
    struct stat status;
    if (named == NULL || fstat(STDERR_FILENO, &status) != 0) {
        return false;
    }
    char own[48];
    snprintf(own, sizeof own, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    return strcmp(own, named) == 0;
}

/* The journal has its own clock, and takes "<priority>" off the front of a line. */
static void put_line(int priority, const char *fields, const char *ending)
{
    char front[40];
    if (goes_to_journal()) {
        snprintf(front, sizeof front, "<%d>", priority);
    } else {
        struct tm parts;
        time_t now = time(NULL);
        strftime(front, sizeof front, "time=%Y-%m-%dT%H:%M:%SZ ", gmtime_r(&now, &parts));
    }
    fprintf(stderr, "%slevel=%s %s%s%s\n", front, LEVELS[priority], fields,
            ending != NULL ? " " : "", ending != NULL ? ending : "");
}

PRINTF_LIKE(3, 0)
static void write_entry(int priority, const char *ending, const char *format, va_list arguments)
{
    struct logfmt line = {0};
    logfmt_add_entry(&line, format, arguments);

    /* The stream's error flag remembers a write that failed. */
    flockfile(stderr);
    if (ferror(stderr)) {
        clearerr(stderr);
        put_line(LOG_WARNING, "msg=\"log entries were lost\" cause=\"stderr was full\"", NULL);
    }
    put_line(priority, line.text, ending);
    funlockfile(stderr);
}

/* The C library keeps a mask of priorities for the process, and a mask of 0 only reads it. */
PRINTF_LIKE(3, 0)
static void write_if_wanted(int priority, const char *ending, const char *format, va_list arguments)
{
    if ((setlogmask(0) & LOG_MASK(priority)) != 0) {
        write_entry(priority, ending, format, arguments);
    }
}

static int find_level(const char *name)
{
    for (int priority = 0; priority < COUNT_OF(LEVELS); priority++) {
        if (LEVELS[priority] != NULL && strcasecmp(name, LEVELS[priority]) == 0) {
            return priority;
        }
    }
    return -1;
}

bool log_check_level(const char *name, struct fault *fault)
{
    return find_level(name) >= 0 ||
           fault_set(fault, "expected info, warn or error, not %s", log_quote(name).text);
}

void log_set_level(const char *name)
{
    int priority = find_level(name);
    if (priority >= 0) {
        setlogmask(LOG_UPTO(priority));
    }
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
    write_if_wanted(LOG_INFO, NULL, format, arguments);
    va_end(arguments);
}

void log_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_if_wanted(LOG_WARNING, NULL, format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_if_wanted(LOG_ERR, NULL, format, arguments);
    va_end(arguments);
}

void log_announce(const char *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_entry(LOG_INFO, words, format, arguments);
    va_end(arguments);
}

void log_warn_limited(struct log_limit *limit, struct rate rate, const char *format, ...)
{
    if (!rate_take(&limit->meter, rate, clock_ms())) {
        limit->unlogged++;
        return;
    }
    char ending[40];
    snprintf(ending, sizeof ending, "unlogged=%" PRId64, limit->unlogged);
    limit->unlogged = 0;
    va_list arguments;
    va_start(arguments, format);
    write_if_wanted(LOG_WARNING, ending, format, arguments);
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
