#include "roguehold/data/content/languages.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "roguehold/base/text.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/json/reader.h"

static const char reference_code[] = "en";
static const char description_file[] = "language.json";

/* Where in a file's tree of messages the reader is. */
struct branch {
    struct catalog *catalog;
    char key[CATALOG_KEY_BYTES];
    bool is_noun;
};

static void read_plural_rule(struct node node, struct plural_rule *rule)
{
    node_id(node_get(node, "form"), rule->form, sizeof rule->form);
    rule->modulo = node_int_or(node_get(node, "modulo"), 2, INT_MAX, 0);
    rule->from = node_int_or(node_get(node, "from"), 0, INT_MAX, 0);
    rule->to = node_int_or(node_get(node, "to"), rule->from, INT_MAX, INT_MAX);
}

static void read_layout(struct node keyboard, struct layout *layout)
{
    const char *letters = node_string(node_get(keyboard, "letters"));
    const char *places = node_string(node_get(keyboard, "places"));
    if (text_length(letters) != text_length(places) || text_length(letters) > LAYOUT_MOST_LETTERS) {
        node_fail(keyboard, "expected as many places as letters, and %d at most; found %d for %d",
                  LAYOUT_MOST_LETTERS, text_length(places), text_length(letters));
        return;
    }
    for (; *letters != '\0'; layout->count++) {
        uint32_t place = text_lower(text_next(&places));
        if (place <= ' ' || place > '~') {
            node_fail(keyboard, "a place is the character that its key types on a US keyboard");
        }
        layout->letters[layout->count] = text_lower(text_next(&letters));
        layout->places[layout->count] = (char)place;
    }
}

/* Of the language that was added last. */
static void read_description(struct node root, void *context)
{
    struct languages *languages = context;
    struct catalog *catalog = &languages->catalogs[languages->count - 1];
    struct node keyboard = node_get(root, "keyboard");
    if (keyboard.value != NULL) {
        read_layout(keyboard, &languages->layouts[languages->count - 1]);
    }
    node_copy(node_get(root, "name"), catalog->name, sizeof catalog->name);
    struct node plurals = node_get(root, "plurals");
    catalog->plural_count = node_count(plurals, 1, CATALOG_PLURAL_RULES);
    for (int i = 0; i < catalog->plural_count; i++) {
        read_plural_rule(node_at(plurals, i), &catalog->plurals[i]);
    }
}

static bool has_plain_form(json_t *object)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (strcasecmp(key, "noun") == 0) {
            return true;
        }
    }
    return false;
}

static void read_member(struct node member, void *context)
{
    const struct branch *parent = context;
    struct branch branch = {.catalog = parent->catalog};
    char name[CATALOG_KEY_BYTES];
    text_fold(name, sizeof name, member.key);

    const char *joint = parent->is_noun ? ":" : parent->key[0] != '\0' ? "." : "";
    if (parent->is_noun && strcmp(name, "noun") == 0) {
        text_copy(branch.key, sizeof branch.key, parent->key);
    } else if (snprintf(branch.key, sizeof branch.key, "%s%s%s", parent->key, joint, name) >=
               (int)sizeof branch.key) {
        node_fail(member, "a message's whole key may have %d bytes", CATALOG_KEY_BYTES - 1);
    }

    struct fault cause;
    if (json_is_object(member.value) && !parent->is_noun) {
        branch.is_noun = has_plain_form(member.value);
        node_each(member, read_member, &branch);
    } else if (!catalog_add(branch.catalog, branch.key, node_string(member), &cause)) {
        node_fail(member, "%s", cause.text);
    }
}

static void read_messages(struct node root, void *context)
{
    node_each(root, read_member, &(struct branch){.catalog = context});
}

static bool load_file(void *context, const char *directory, const char *name, struct fault *fault)
{
    if (!document_is_json(name) || strcasecmp(name, description_file) == 0) {
        return true;
    }
    return reader_load(path_join(directory, name).text, read_messages, context, fault);
}

static bool load_language(struct languages *languages, const char *directory, const char *code,
                          struct fault *fault)
{
    struct path path = path_join(directory, code);
    if (languages->count == LANGUAGES_MOST) {
        return fault_set(fault, "%s: there may be %d languages at most", path.text, LANGUAGES_MOST);
    }
    struct catalog *catalog = &languages->catalogs[languages->count++];
    catalog->fallback = languages->count > 1 ? &languages->catalogs[0] : NULL;
    if (!text_copy(catalog->code, sizeof catalog->code, code)) {
        return fault_set(fault, "%s: a language's code may have %zu bytes", path.text,
                         sizeof catalog->code - 1);
    }
    if (strlen(code) == 2) { /* "RU" is ru, but pt-BR stays as it is */
        text_fold(catalog->code, sizeof catalog->code, code);
    }
    return reader_load(path_join(path.text, description_file).text, read_description, languages,
                       fault) &&
           document_each(path.text, load_file, catalog, fault);
}

static bool load_translation(void *context, const char *directory, const char *name,
                             struct fault *fault)
{
    struct stat status;
    bool is_directory =
        stat(path_join(directory, name).text, &status) == 0 && S_ISDIR(status.st_mode);
    if (!is_directory || strcasecmp(name, reference_code) == 0) {
        return true;
    }
    return load_language(context, directory, name, fault);
}

bool languages_load(struct languages *languages, const char *etc_directory, struct fault *fault)
{
    *languages = (struct languages){0};
    struct path directory = path_join(etc_directory, "lang");
    if (!load_language(languages, directory.text, reference_code, fault) ||
        !document_each(directory.text, load_translation, languages, fault)) {
        languages_release(languages);
        return false;
    }
    return true;
}

static const struct catalog *find_prefix(const struct languages *languages, const char *code,
                                         size_t length)
{
    for (int i = 0; i < languages->count; i++) {
        const struct catalog *catalog = &languages->catalogs[i];
        if (strlen(catalog->code) == length && strncasecmp(catalog->code, code, length) == 0) {
            return catalog;
        }
    }
    return NULL;
}

const struct catalog *languages_find(const struct languages *languages, const char *code)
{
    const struct catalog *regional = find_prefix(languages, code, strcspn(code, ".@"));
    return regional != NULL ? regional : find_prefix(languages, code, strcspn(code, "_-.@"));
}

uint32_t languages_place(const struct languages *languages, const char *code, uint32_t letter)
{
    uint32_t lower = text_lower(letter);
    for (int i = 0; i < languages->count; i++) {
        const struct layout *layout = &languages->layouts[i];
        bool is_asked = code == NULL || strcmp(languages->catalogs[i].code, code) == 0;
        for (int k = 0; is_asked && k < layout->count; k++) {
            if (layout->letters[k] == lower) {
                return (uint32_t)layout->places[k];
            }
        }
    }
    return 0;
}

void languages_release(struct languages *languages)
{
    for (int i = 0; i < languages->count; i++) {
        catalog_release(&languages->catalogs[i]);
    }
    languages->count = 0;
}
