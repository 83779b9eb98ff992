/*
 * The server's log: one line of logfmt an entry on stderr, from any thread.
 *
 *     log_warn("login failed name=%s address=%s", name, address);
 *     time=2026-01-31T09:00:00Z level=warn msg="login failed" name="a b" address=192.0.2.7
 *
 * A format is a few fixed words and then key=value fields. The format alone decides where a field
 * begins and ends, and each value is cleaned, cut and quoted here. So whatever an argument holds,
 * it cannot pass for another field or line. docs/monitoring.md lists the entries.
 */
#ifndef ROGUEHOLD_BASE_LOG_H
#define ROGUEHOLD_BASE_LOG_H

#include "roguehold/base/fault.h"
#include "roguehold/base/rate.h"
#include "roguehold/base/util.h"

void log_info(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warn(const char *format, ...) PRINTF_LIKE(1, 2);
void log_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* For what scripts wait for: written at every level, and ended by our own `words` as they are. */
void log_announce(const char *words, const char *format, ...) PRINTF_LIKE(2, 3);

/* Bounds one kind of warning that peers can cause at will. Starts zeroed; for one thread. */
struct log_limit {
    struct rate_meter meter;
    int64_t unlogged;
};

/* The entry ends with unlogged=N: how many were left out since the one before it. */
void log_warn_limited(struct log_limit *limit, struct rate rate, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The least level that is written: "info", "warn" or "error", in any case. */
bool log_check_level(const char *name, struct fault *fault);
void log_set_level(const char *name);

/*
 * From now on, an entry that stderr has no room for is dropped, where it would have made the caller
 * wait for a reader. The first entry that fits again says that some were lost.
 */
void log_stop_waiting(void);

struct log_quoted {
    char text[256];
};

/* Quotes and cuts text for a fault's sentence. In the log, such a value keeps its one pair. */
struct log_quoted log_quote(const char *text);

#endif
