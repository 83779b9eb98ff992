/* What the two halves of the audit of languages share. */
#ifndef ROGUEHOLD_DATA_CONTENT_LANGUAGES_AUDIT_H
#define ROGUEHOLD_DATA_CONTENT_LANGUAGES_AUDIT_H

#include "roguehold/data/content/languages.h"

struct language_audit {
    const struct catalog *reference;
    const struct catalog *catalog;
    struct map group_forms; /* "monster:acc" for every form that some noun of a group has */
    const char *noun;       /* the one being compared with group_forms */
    struct map forms;       /* "acc" for every form that any noun has */
    struct map genders;
    struct map commands; /* each word of a command, to the key of the message that has it */
    languages_report *report;
    void *context;
    int problems;
};

PRINTF_LIKE(2, 3) void languages_complain(struct language_audit *audit, const char *format, ...);

/* Checks the placeholders of one of the catalogue's messages. It suits map_each(). */
void languages_audit_marks(void *context, const void *key, void *template);

#endif
