/* JSON, with advice for the slips that people make in it. */
#include <string.h>
#include <strings.h>

#include "roguehold/base/text.h"
#include "roguehold/data/json/document.h"

static const char comments[] = "; JSON has no comments, but any object may have a \"comment\" key";
static const char curly[] = "; that is a curly quote, and JSON takes straight ones (\")";
static const char lower_case[] = "; write true and false in lower case";

/* By how the text ends where the parser stopped. */
static const struct {
    const char *ending;
    const char *advice;
} slips[] = {
    {"/", comments},
    {"#", comments},
    {"`", "; take away the ``` lines round the JSON"},
    {"'", "; JSON strings take double quotes"},
    {"\u201c", curly},
    {"\u201d", curly},
    {"\u201e", curly},
    {"\u2018", curly},
    {"\u2019", curly},
    {"\u00ab", curly},
    {"\u00a0", "; that is a no-break space: type a plain one"},
    {"\u2013", "; that is a dash: type a minus (-)"},
    {"\u2212", "; type a plain minus (-)"},
};

static bool ends_with(const char *text, size_t length, const char *ending)
{
    size_t size = strlen(ending);
    return length >= size && strncasecmp(text + length - size, ending, size) == 0;
}

static bool follows_comma(const char *text, size_t at)
{
    while (at > 0 && strchr(" \t\n", text[at - 1]) != NULL) {
        at--;
    }
    return at > 0 && text[at - 1] == ',';
}

/* A string that a curly quote was meant to close runs on to the end of its line. */
static bool line_has_curly_quote(const char *text, size_t at)
{
    for (; at > 0 && text[at - 1] != '\n'; at--) {
        if (ends_with(text, at, "\u201d") || ends_with(text, at, "\u201c")) {
            return true;
        }
    }
    return false;
}

/* jansson says what it expected; the usual slips deserve to be named. */
static const char *advice_for(const char *text, const json_error_t *error)
{
    size_t at = size_min((size_t)error->position, strlen(text));
    if (text[strspn(text, " \t\n")] == '\0') {
        return "; the file is empty";
    }
    if (at > 0 && strchr("}]", text[at - 1]) != NULL && follows_comma(text, at - 1)) {
        return "; remove the trailing comma before it";
    }
    for (int i = 0; i < COUNT_OF(slips); i++) {
        if (ends_with(text, at, slips[i].ending)) {
            return slips[i].advice;
        }
    }
    if (strstr(error->text, "invalid token") != NULL &&
        (ends_with(text, at, "true") || ends_with(text, at, "false"))) {
        return lower_case;
    }
    if (line_has_curly_quote(text, at)) {
        return "; does a curly quote on this line stand for a straight one (\")?";
    }
    return strstr(error->text, "' expected near '\"") != NULL ||
                   strstr(error->text, "' expected near '{") != NULL
               ? "; is a comma or a colon missing before it?"
               : "";
}

json_t *document_parse_json(const char *name, const char *text, struct fault *fault)
{
    json_error_t error;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (root == NULL) {
        char cause[sizeof error.text];
        text_clean(cause, sizeof cause, error.text);
        fault_set(fault, "%s:%d:%d: %s%s", name, error.line, error.column, cause,
                  advice_for(text, &error));
    }
    return root;
}

json_t *document_read_json(const char *path, struct fault *fault)
{
    struct buffer text = {0};
    json_t *root = NULL;
    if (document_read(path, &text, fault)) {
        root = document_parse_json(path, buffer_string(&text), fault);
    }
    buffer_release(&text);
    return root;
}
