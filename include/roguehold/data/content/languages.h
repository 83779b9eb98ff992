/*
 * The message catalogues of etc/lang/: one directory a language, named by its code. In it,
 * language.json has the language's name, plural rules and keyboard, and every other JSON file has
 * messages.
 */
#ifndef ROGUEHOLD_DATA_CONTENT_LANGUAGES_H
#define ROGUEHOLD_DATA_CONTENT_LANGUAGES_H

#include "roguehold/base/catalog.h"

enum {
    LANGUAGES_MOST = 16,
    LAYOUT_MOST_LETTERS = 96,
};

/* Where a language's letters are on the keyboard: each at the key that types `places[i]` in
 * English. */
struct layout {
    uint32_t letters[LAYOUT_MOST_LETTERS]; /* in lower case */
    char places[LAYOUT_MOST_LETTERS];
    int count;
};

/* The catalogues point at one another, so this must not be moved once loaded. */
struct languages {
    struct catalog catalogs[LANGUAGES_MOST]; /* English first: it is the others' fallback */
    struct layout layouts[LANGUAGES_MOST];
    int count;
};

/* Leaves nothing to release if it fails. */
bool languages_load(struct languages *languages, const char *etc_directory, struct fault *fault);

/* By code, in any case, or by a locale's name such as "ru_RU.UTF-8". NULL if there is none. */
const struct catalog *languages_find(const struct languages *languages, const char *code);

/* The place of a letter in that language's layout, or in any if `code` is NULL; 0 if it has none.
 */
uint32_t languages_place(const struct languages *languages, const char *code, uint32_t letter);

/*
 * Reports each message that a translation lacks, has in excess, or gives other arguments than the
 * English one; each noun that lacks a form of its group; and each plural form, noun form, gender or
 * action that a message lacks or makes up. Returns how many it reported.
 */
typedef void languages_report(void *context, const char *problem);
int languages_audit(const struct languages *languages, languages_report *report, void *context);

void languages_release(struct languages *languages);

#endif
