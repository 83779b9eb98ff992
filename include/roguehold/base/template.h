/* The syntax of a message's template, which catalog.h describes: for wording and for checking. */
#ifndef ROGUEHOLD_BASE_TEMPLATE_H
#define ROGUEHOLD_BASE_TEMPLATE_H

#include <stdbool.h>
#include <string.h>

#include "roguehold/base/fault.h"

/* A stretch of a template. */
struct span {
    const char *start;
    size_t length;
};

/* One {...} of a template, taken apart. */
struct placeholder {
    bool capital;
    struct span name;
    struct span form;    /* empty unless {name:form} */
    struct span choices; /* empty unless {name|...}; begins with the bar */
};

static inline bool span_is(struct span span, const char *text)
{
    return strncmp(span.start, text, span.length) == 0 && text[span.length] == '\0';
}

/* Reads from just after a '{' to just after its '}'. False if it is malformed. */
bool template_take_placeholder(const char **cursor, struct placeholder *placeholder);

/* Skips text up to the next placeholder, and takes it. False if there is no more. */
bool template_next_placeholder(const char **cursor, struct placeholder *placeholder);

/* Splits the first "|label=text" off `choices`. False if there is none. */
bool template_take_choice(struct span *choices, struct span *label, struct span *text);

bool template_check(const char *template, struct fault *fault);

#endif
