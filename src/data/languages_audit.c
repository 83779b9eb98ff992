/* Compares each translation with the English, and each noun with the others of its group. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "roguehold/data/languages.h"

struct audit {
    const struct catalog *reference;
    const struct catalog *catalog;
    struct map group_forms; /* "monster:acc" for every form that some noun of a group has */
    const char *noun;       /* the one being compared with group_forms */
    languages_report *report;
    void *context;
    int problems;
};

PRINTF_LIKE(2, 3) static void complain(struct audit *audit, const char *format, ...)
{
    struct fault problem;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.text, sizeof problem.text, format, arguments);
    va_end(arguments);
    fault_prefix(&problem, "lang/%s", audit->catalog->code);
    audit->report(audit->context, problem.text);
    audit->problems++;
}

static const char *own_message(const struct catalog *catalog, const char *key)
{
    return map_get(&catalog->messages, key, strlen(key));
}

/* Each language has forms of its own, so they are not compared between languages. */
static bool is_form(const char *key)
{
    return strchr(key, ':') != NULL;
}

/* The length of "monster" in "monster.ogre". */
static int group_length(const char *key)
{
    const char *dot = strrchr(key, '.');
    return dot != NULL ? (int)(dot - key) : 0;
}

static void check_translated(void *context, const void *key, void *english)
{
    struct audit *audit = context;
    const char *name = key;
    const char *translation = own_message(audit->catalog, name);
    if (is_form(name)) {
        return;
    }
    if (translation == NULL) {
        complain(audit, "%s: missing", name);
        return;
    }
    struct phrase wanted = catalog_argument_names(english);
    struct phrase found = catalog_argument_names(translation);
    if (strcmp(wanted.text, found.text) != 0) {
        complain(audit, "%s: has the arguments {%s}, and the English has {%s}", name, found.text,
                 wanted.text);
    }
}

static void check_known(void *context, const void *key, void *template)
{
    (void)template;
    struct audit *audit = context;
    const char *name = key;
    if (is_form(name)) {
        char form[2 * CATALOG_KEY_BYTES];
        int length =
            snprintf(form, sizeof form, "%.*s%s", group_length(name), name, strchr(name, ':'));
        map_put(&audit->group_forms, form, (size_t)length, audit);
    } else if (own_message(audit->reference, name) == NULL) {
        complain(audit, "%s: there is no such message in English", name);
    }
}

static void check_form(void *context, const void *key, void *unused)
{
    (void)unused;
    struct audit *audit = context;
    const char *group_form = key;
    int length = group_length(audit->noun);
    if (strncmp(group_form, audit->noun, (size_t)length) != 0 || group_form[length] != ':') {
        return;
    }
    char wanted[2 * CATALOG_KEY_BYTES];
    snprintf(wanted, sizeof wanted, "%s%s", audit->noun, group_form + length);
    if (own_message(audit->catalog, wanted) == NULL) {
        complain(audit, "%s: lacks the form \"%s\"", audit->noun, group_form + length + 1);
    }
}

static void check_forms(void *context, const void *key, void *template)
{
    (void)template;
    struct audit *audit = context;
    if (!is_form(key)) {
        audit->noun = key;
        map_each(&audit->group_forms, check_form, audit);
    }
}

int languages_audit(const struct languages *languages, languages_report *report, void *context)
{
    struct audit audit = {
        .reference = &languages->catalogs[0], .report = report, .context = context};
    for (int i = 0; i < languages->count; i++) {
        audit.catalog = &languages->catalogs[i];
        map_each(&audit.reference->messages, check_translated, &audit);
        map_each(&audit.catalog->messages, check_known, &audit);
        map_each(&audit.catalog->messages, check_forms, &audit);
        map_release(&audit.group_forms, NULL);
    }
    return audit.problems;
}
