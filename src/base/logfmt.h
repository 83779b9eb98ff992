/* Makes a line of logfmt from a format of log.h. It allocates nothing, so it can say "no memory".
 */
#ifndef ROGUEHOLD_BASE_LOGFMT_H
#define ROGUEHOLD_BASE_LOGFMT_H

#include <stdarg.h>

#include "roguehold/base/util.h"

enum {
    LOGFMT_VALUE_BYTES = 512, /* before quoting */
    LOGFMT_LINE_BYTES = 4000, /* so that a pipe takes a line whole or not at all */
};

/* Starts zeroed. */
struct logfmt {
    char text[LOGFMT_LINE_BYTES];
    size_t length;
};

/* Adds the format's leading words as `msg`, and then each of its fields. */
void logfmt_add_entry(struct logfmt *line, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#endif
