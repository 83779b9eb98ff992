/* Compares each translation with the English, and each noun with the others of its group. */
#include "languages_audit.h"

#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

void languages_complain(struct language_audit *audit, const char *format, ...)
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
    struct language_audit *audit = context;
    const char *name = key;
    const char *translation = own_message(audit->catalog, name);
    if (is_form(name)) {
        return;
    }
    if (translation == NULL) {
        languages_complain(audit, "%s: missing", name);
        return;
    }
    struct phrase wanted = catalog_argument_names(english);
    struct phrase found = catalog_argument_names(translation);
    if (strcmp(wanted.text, found.text) != 0) {
        languages_complain(audit, "%s: has the arguments {%s}, and the English has {%s}", name,
                           found.text, wanted.text);
    }
}

static void check_known(void *context, const void *key, void *template)
{
    struct language_audit *audit = context;
    const char *name = key;
    if (is_form(name)) {
        char form[2 * CATALOG_KEY_BYTES];
        int length =
            snprintf(form, sizeof form, "%.*s%s", group_length(name), name, strchr(name, ':'));
        map_put(&audit->group_forms, form, (size_t)length, audit);
        const char *own = strchr(name, ':') + 1;
        map_put(&audit->forms, own, strlen(own), audit);
        if (strcmp(own, "gender") == 0) {
            map_put(&audit->genders, template, strlen(template), audit);
        }
    } else if (own_message(audit->reference, name) == NULL) {
        languages_complain(audit, "%s: there is no such message in English", name);
    }
}

static void check_form(void *context, const void *key, void *unused)
{
    (void)unused;
    struct language_audit *audit = context;
    const char *group_form = key;
    int length = group_length(audit->noun);
    if (strncmp(group_form, audit->noun, (size_t)length) != 0 || group_form[length] != ':') {
        return;
    }
    char wanted[2 * CATALOG_KEY_BYTES];
    snprintf(wanted, sizeof wanted, "%s%s", audit->noun, group_form + length);
    if (own_message(audit->catalog, wanted) == NULL) {
        languages_complain(audit, "%s: lacks the form \"%s\"", audit->noun,
                           group_form + length + 1);
    }
}

static void check_forms(void *context, const void *key, void *template)
{
    (void)template;
    struct language_audit *audit = context;
    if (!is_form(key)) {
        audit->noun = key;
        map_each(&audit->group_forms, check_form, audit);
    }
}

/* A word that two commands share would always run the same one of them. */
static void check_command_words(void *context, const void *key, void *template)
{
    struct language_audit *audit = context;
    if (fnmatch("command.*.words", key, 0) != 0) {
        return;
    }
    struct phrase words;
    text_fold(words.text, sizeof words.text, template);
    for (char *rest = words.text; rest != NULL;) {
        const char *word = strsep(&rest, " ");
        const char *holder = map_get(&audit->commands, word, strlen(word));
        if (holder == NULL && word[0] != '\0') {
            map_put(&audit->commands, word, strlen(word), memory_copy_string(key));
        } else if (holder != NULL && strcmp(holder, key) != 0) {
            languages_complain(audit, "%s: \"%s\" is in %s too", (const char *)key, word, holder);
        }
    }
}

int languages_audit(const struct languages *languages, languages_report *report, void *context)
{
    struct language_audit audit = {
        .reference = &languages->catalogs[0], .report = report, .context = context};
    for (int i = 0; i < languages->count; i++) {
        audit.catalog = &languages->catalogs[i];
        map_each(&audit.reference->messages, check_translated, &audit);
        map_each(&audit.catalog->messages, check_known, &audit);
        map_each(&audit.catalog->messages, check_forms, &audit);
        map_each(&audit.catalog->messages, languages_audit_marks, &audit);
        map_each(&audit.catalog->messages, check_command_words, &audit);
        map_release(&audit.commands, free);
        map_release(&audit.group_forms, NULL);
        map_release(&audit.forms, NULL);
        map_release(&audit.genders, NULL);
    }
    return audit.problems;
}
