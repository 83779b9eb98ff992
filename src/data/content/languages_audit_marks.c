/* Checks that what a message's placeholders ask for exists: forms, genders, plurals and keys. */
#include "languages_audit.h"
#include "roguehold/base/template.h"
#include "roguehold/base/text.h"

static bool is_plural_form(const struct catalog *catalog, struct span label)
{
    for (int i = 0; i < catalog->plural_count; i++) {
        if (span_is(label, catalog->plurals[i].form)) {
            return true;
        }
    }
    return false;
}

static bool has_choice(struct span choices, struct span wanted)
{
    struct span label;
    struct span text;
    while (template_take_choice(&choices, &label, &text)) {
        if (label.length == wanted.length && memcmp(label.start, wanted.start, label.length) == 0) {
            return true;
        }
    }
    return false;
}

/* A choice that was copied from the English, forms and all, is by number too. */
static bool is_by_number(const struct language_audit *audit, struct span choices)
{
    struct span label;
    struct span text;
    return template_take_choice(&choices, &label, &text) &&
           (is_plural_form(audit->catalog, label) || is_plural_form(audit->reference, label) ||
            memchr(text.start, '#', text.length) != NULL);
}

static void check_plural(struct language_audit *audit, const char *key, struct span choices)
{
    const struct catalog *catalog = audit->catalog;
    for (int i = 0; i < catalog->plural_count; i++) {
        const char *form = catalog->plurals[i].form;
        if (!has_choice(choices, (struct span){form, strlen(form)})) {
            languages_complain(audit, "%s: lacks the plural form \"%s\"", key, form);
            break;
        }
    }
    struct span label;
    struct span text;
    while (template_take_choice(&choices, &label, &text)) {
        if (!is_plural_form(catalog, label)) {
            languages_complain(audit, "%s: language.json has no plural form \"%.*s\"", key,
                               (int)label.length, label.start);
        }
    }
}

/* Such a label is a word that the program passes as text. */
static bool is_label_in_english(const struct language_audit *audit, const char *key,
                                struct span label)
{
    const char *english = catalog_find(audit->reference, key);
    struct placeholder placeholder;
    while (english != NULL && template_next_placeholder(&english, &placeholder)) {
        if (has_choice(placeholder.choices, label)) {
            return true;
        }
    }
    return false;
}

/* The last choice is taken when no other fits, so its label is free. */
static void check_genders(struct language_audit *audit, const char *key, struct span choices)
{
    struct span label;
    struct span text;
    while (template_take_choice(&choices, &label, &text) && choices.length > 0) {
        if (map_get(&audit->genders, label.start, label.length) == NULL &&
            !is_label_in_english(audit, key, label)) {
            languages_complain(audit, "%s: no noun has the gender \"%.*s\"", key, (int)label.length,
                               label.start);
        }
    }
}

static void check_action(struct language_audit *audit, const char *key, struct span mark)
{
    const struct catalog *catalog = audit->catalog;
    char action[CATALOG_KEY_BYTES];
    text_copy(action, size_min(sizeof action, mark.length), mark.start + 1);
    if (catalog->name_key != NULL && strcmp(catalog->name_key(catalog, action).text, "{?}") == 0) {
        languages_complain(audit, "%s: no key has the action \"%s\"", key, action);
    }
}

void languages_audit_marks(void *context, const void *key, void *template)
{
    struct language_audit *audit = context;
    const char *name = key;
    const char *cursor = template;
    struct placeholder mark;
    while (template_next_placeholder(&cursor, &mark)) {
        if (mark.name.start[0] == '@') {
            check_action(audit, name, mark.name);
        } else if (is_by_number(audit, mark.choices)) {
            check_plural(audit, name, mark.choices);
        } else if (mark.choices.length > 0) {
            check_genders(audit, name, mark.choices);
        } else if (mark.form.length > 0 &&
                   map_get(&audit->forms, mark.form.start, mark.form.length) == NULL) {
            languages_complain(audit, "%s: no noun has the form \"%.*s\"", name,
                               (int)mark.form.length, mark.form.start);
        }
    }
}
