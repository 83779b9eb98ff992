/* Players' names: which are allowed, and when two are the same. */
#ifndef ROGUEHOLD_DOMAIN_NAME_H
#define ROGUEHOLD_DOMAIN_NAME_H

enum {
    NAME_MOST_CHARACTERS = 16,
    NAME_BYTES = 4 * NAME_MOST_CHARACTERS + 1,
};

enum name_flaw {
    NAME_FINE,
    NAME_EMPTY,
    NAME_TOO_SHORT,
    NAME_TOO_LONG,
    NAME_BAD_START,
    NAME_BAD_CHARACTER,
    NAME_MIXED_SCRIPTS,
    NAME_RESERVED,
    NAME_FLAW_COUNT
};

struct name {
    char text[NAME_BYTES];
};

/* Two names are the same name if their keys are equal. */
struct name_key {
    char text[2 * NAME_BYTES];
};

/*
 * Tidies what was typed into `name`, and judges it. A name is a letter and then letters of the same
 * script, digits, '-' and '_'. Its length is counted in cells on the screen.
 */
enum name_flaw name_read(struct name *name, const char *typed, int shortest, int longest);

/* Ignores case, and takes Cyrillic and Greek letters for the Latin ones that they look like. */
struct name_key name_key_of(const char *name);

#endif
