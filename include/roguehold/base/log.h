/*
 * The server's log: one line an entry on stderr, from any thread.
 *
 *     2026-01-31T09:00:00Z info login name=Ada door=ssh address=192.0.2.7
 *
 * An entry is a few fixed words and then key=value fields. Control characters never reach the log,
 * whatever the arguments hold. Text that a peer chose goes through log_quote(), so that it cannot
 * pass for another field either.
 */
#ifndef ROGUEHOLD_BASE_LOG_H
#define ROGUEHOLD_BASE_LOG_H

#include "roguehold/base/util.h"

void log_info(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warn(const char *format, ...) PRINTF_LIKE(1, 2);
void log_error(const char *format, ...) PRINTF_LIKE(1, 2);

/*
 * From now on, an entry that stderr has no room for is dropped, where it would have made the caller
 * wait for a reader. The first entry that fits again says that some were lost.
 */
void log_stop_waiting(void);

struct log_quoted {
    char text[256];
};

/* For use as an argument: log_info("refused user=%s", log_quote(user).text). Cuts long text. */
struct log_quoted log_quote(const char *text);

#endif
