/* What a terminal can show, guessed from what its client said. */
#ifndef ROGUEHOLD_TERM_PROFILE_H
#define ROGUEHOLD_TERM_PROFILE_H

#include <stdbool.h>

enum colour_depth {
    COLOURS_16,
    COLOURS_256,
    COLOURS_24_BIT,
};

struct profile {
    enum colour_depth depth;
    bool unicode;          /* UTF-8, or else plain ASCII */
    bool erases_in_colour; /* erasing leaves the current background, not the terminal's own */
};

/* Whatever the client did not say is NULL, empty or 0. */
struct profile_facts {
    const char *term;      /* TERM, or telnet's terminal type; in any case */
    const char *colorterm; /* COLORTERM */
    const char *locale;    /* LC_ALL, LC_CTYPE or LANG */
    unsigned mtts;         /* the bits of the MUD terminal type standard */
    bool utf8_agreed;      /* by telnet's CHARSET option */
};

struct profile profile_guess(const struct profile_facts *facts);

#endif
