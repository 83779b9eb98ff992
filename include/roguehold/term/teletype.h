/* Text for a terminal that only prints: lines, perhaps in colour, and never a cursor's address. */
#ifndef ROGUEHOLD_TERM_TELETYPE_H
#define ROGUEHOLD_TERM_TELETYPE_H

#include <stdbool.h>

#include "roguehold/base/buffer.h"

struct teletype {
    int width; /* in cells; 0 leaves wrapping to the client */
    bool colour;
    bool unicode;
    const char *line_end;
};

/* Parameters of SGR, such as "1;33". An empty one is the terminal's own style. */
struct teletype_pen {
    const char *text, *emphasis;
};

/* Prints a formatted message, wrapped at spaces and line feeds. It does not end the last line. */
void teletype_print(const struct teletype *teletype, struct teletype_pen pen, const char *text,
                    struct buffer *out);

/* Changes the end of the current line from `shown` to `wanted`, with backspaces. */
void teletype_retype(const char *shown, const char *wanted, struct buffer *out);

#endif
