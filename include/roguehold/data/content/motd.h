/* The message of the day: motd.txt, and motd.CODE.txt for a language that has its own. */
#ifndef ROGUEHOLD_DATA_CONTENT_MOTD_H
#define ROGUEHOLD_DATA_CONTENT_MOTD_H

#include "roguehold/data/content/languages.h"

enum {
    MOTD_LINES_MOST = 8,
    MOTD_LINE_CHARACTERS = 240,
};

/* Each text is clean lines that end in '\n'; NULL if there is nothing to say. */
struct motd {
    char *by_language[LANGUAGES_MOST]; /* in the catalogues' order */
    char *fallback;
};

/* Starts from a zeroed struct, which must be released even after a fault. No file, no message. */
bool motd_load(struct motd *motd, const char *directory, const struct languages *languages,
               struct fault *fault);

/* Whether a file's name, in any case, is that of a message. */
bool motd_is_file(const char *name);

/* That of the language, or else motd.txt, or else that of `usual`; "" if there is none. */
const char *motd_text(const struct motd *motd, const struct languages *languages, const char *code,
                      const struct catalog *usual);

void motd_release(struct motd *motd);

#endif
