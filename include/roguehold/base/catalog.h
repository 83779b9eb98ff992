/*
 * One language's messages, found by key and filled in with named arguments.
 *
 * A template is text with these marks in it (docs/languages.md has examples):
 *
 *     {name}                    the argument
 *     {^name}                   the same, with a capital letter
 *     {name:form}               a form of a noun: "the" in English, a case in Russian
 *     {name|one=a|other=b}      a choice by a number's plural form, or by a noun's "gender" form;
 *                               the last one if none fits. In a choice, # is the number
 *     {@action}                 the reader's own key for an action
 *     `text`                    emphasis, which comes out as a pair of TEXT_EMPHASIS
 *     \{                        the character after the backslash, as it is
 *
 * A noun is a message with forms, stored under "KEY:FORM"; its plain form is under "KEY".
 * Arguments are never read as templates, so a player's text stays text.
 */
#ifndef ROGUEHOLD_BASE_CATALOG_H
#define ROGUEHOLD_BASE_CATALOG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "roguehold/base/fault.h"
#include "roguehold/base/map.h"

enum {
    CATALOG_KEY_BYTES = 96,
    CATALOG_PLURAL_RULES = 12,
};

/* `form` fits a number whose remainder by `modulo` (the number itself if 0) is in from..to. */
struct plural_rule {
    char form[16];
    int modulo;
    int from, to;
};

/* A formatted message. It is returned by value, so catalog_say(...).text can be an argument. */
struct phrase {
    char text[1024];
};

struct keymap;

struct catalog {
    char code[16];                                    /* "en" */
    char name[48];                                    /* "English", in the language itself */
    struct plural_rule plurals[CATALOG_PLURAL_RULES]; /* the first that fits wins */
    int plural_count;
    struct map messages;
    const struct catalog *fallback; /* asked for what this one lacks; may be NULL */

    /* If it is not NULL, a message "VARIANT.KEY" is said in place of "KEY". */
    const char *variant;

    /* For {@action}: see keymap_teach(). */
    struct phrase (*name_key)(const struct catalog *catalog, const char *action);
    const struct keymap *keymap;
};

/* An argument is text, or a noun, or else a number. A list of them ends with a NULL name. */
struct arg {
    const char *name;
    const char *text;
    const char *noun_group; /* the noun's key is "GROUP.NOUN" */
    const char *noun;
    int64_t number;
};

#define ARG_TEXT(label, value) ((struct arg){.name = (label), .text = (value)})
#define ARG_NUMBER(label, value) ((struct arg){.name = (label), .number = (value)})
#define ARG_NOUN(label, group, id)                                                                 \
    ((struct arg){.name = (label), .noun_group = (group), .noun = (id)})
/* A name that has no forms, after a noun that has them in its stead. The noun may be empty. */
#define ARG_TITLED(label, group, id, value)                                                        \
    ((struct arg){.name = (label), .noun_group = (group), .noun = (id), .text = (value)})
#define ARGS(...) ((const struct arg[]){__VA_ARGS__, {0}})

/*
 *     catalog_say(words, "event.hit", ARGS(ARG_NOUN("target", "monster", "ogre"),
 *                                          ARG_NUMBER("damage", 4))).text
 *
 * `args` may be NULL. A missing message comes out as its key, and a missing noun as its id.
 */
struct phrase catalog_say(const struct catalog *catalog, const char *key, const struct arg *args);

/* The same for the key "GROUP.ID". */
struct phrase catalog_say_in(const struct catalog *catalog, const char *group, const char *id,
                             const struct arg *args);

/* The template itself, from this catalogue or its fallback; NULL if neither has it. */
const char *catalog_find(const struct catalog *catalog, const char *key);

/* Checks the template's syntax and copies it in. */
bool catalog_add(struct catalog *catalog, const char *key, const char *template,
                 struct fault *fault);

/* The names of a template's arguments, sorted and joined by spaces, to compare translations. */
struct phrase catalog_argument_names(const char *template);

void catalog_release(struct catalog *catalog);

#endif
