#include "roguehold/base/catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/template.h"
#include "roguehold/base/text.h"

enum {
    MOST_ARGUMENTS = 16
};

/* A phrase being written. What does not fit is dropped. */
struct output {
    struct phrase *phrase;
    size_t length;
    bool capitalise_next;
    const struct catalog *reader; /* the one that was asked, though another may have the message */
};

static void put_char(struct output *output, uint32_t code)
{
    if (output->capitalise_next && code != TEXT_EMPHASIS) {
        code = text_upper(code);
        output->capitalise_next = false;
    }
    if (output->length + TEXT_CHAR_BYTES < sizeof output->phrase->text) {
        output->length += text_encode(code, output->phrase->text + output->length);
    }
}

/* Most of a frame's words are printable ASCII, which needs no decoding. Returns where it stopped.
 */
static const char *put_plain(struct output *output, const char *text, bool is_template)
{
    char *start = output->phrase->text;
    char *cursor = start + output->length;
    const char *end =
        output->capitalise_next ? cursor : start + sizeof *output->phrase - TEXT_CHAR_BYTES;
    while (cursor < end && *text >= ' ' && *text <= '~' &&
           !(is_template && (*text == '{' || *text == '`' || *text == '\\'))) {
        *cursor++ = *text++;
    }
    output->length = (size_t)(cursor - start);
    return text;
}

static void put_text(struct output *output, const char *text)
{
    while (*(text = put_plain(output, text, false)) != '\0') {
        put_char(output, text_next(&text));
    }
}

static uint64_t magnitude(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

static void put_number(struct output *output, int64_t number)
{
    char digits[TEXT_NUMBER_BYTES];
    put_text(output, text_number(digits, number));
}

/* "GROUP.ID", cut to fit. */
static void join_key(char key[CATALOG_KEY_BYTES], const char *group, const char *id)
{
    size_t start = strnlen(group, CATALOG_KEY_BYTES - 2);
    size_t rest = strnlen(id, CATALOG_KEY_BYTES - 2 - start);
    memcpy(key, group, start);
    key[start] = '.';
    memcpy(key + start + 1, id, rest);
    key[start + 1 + rest] = '\0';
}

static const char *find_own(const struct catalog *catalog, const char *key)
{
    if (catalog->variant != NULL) {
        char varied[CATALOG_KEY_BYTES];
        join_key(varied, catalog->variant, key);
        const char *found = map_get(&catalog->messages, varied, strlen(varied));
        if (found != NULL) {
            return found;
        }
    }
    return map_get(&catalog->messages, key, strlen(key));
}

/* A form of a noun, or NULL. Its plain form in this language beats the right form in another. */
static const char *find_noun(const struct catalog *catalog, const struct arg *arg, struct span form)
{
    char plain[CATALOG_KEY_BYTES];
    char formed[2 * CATALOG_KEY_BYTES];
    join_key(plain, arg->noun_group, arg->noun);
    if (form.length == 0) {
        return catalog_find(catalog, plain);
    }
    snprintf(formed, sizeof formed, "%s:%.*s", plain, (int)form.length, form.start);
    const char *found = find_own(catalog, formed);
    return found != NULL ? found : catalog_find(catalog, plain);
}

static const char *plural_form(const struct catalog *catalog, int64_t number)
{
    uint64_t size = magnitude(number);
    for (int i = 0; i < catalog->plural_count; i++) {
        const struct plural_rule *rule = &catalog->plurals[i];
        uint64_t rest = rule->modulo > 0 ? size % (uint64_t)rule->modulo : size;
        if (rest >= (uint64_t)rule->from && rest <= (uint64_t)rule->to) {
            return rule->form;
        }
    }
    return "";
}

/* The label that an argument picks among choices. */
static const char *label_of(const struct catalog *catalog, const struct arg *arg)
{
    if (arg->noun != NULL) {
        const char *gender = find_noun(catalog, arg, (struct span){"gender", strlen("gender")});
        return gender != NULL ? gender : "";
    }
    return arg->text != NULL ? arg->text : plural_form(catalog, arg->number);
}

static void put_choice(struct output *output, struct span choices, const char *wanted,
                       int64_t number)
{
    struct span label;
    struct span text = {"", 0};
    while (template_take_choice(&choices, &label, &text) && !span_is(label, wanted)) {
    }
    for (const char *cursor = text.start; cursor < text.start + text.length;) {
        uint32_t code = text_next(&cursor);
        if (code == '#') {
            put_number(output, number);
        } else {
            put_char(output, code == '`' ? TEXT_EMPHASIS : code);
        }
    }
}

static void put_key(struct output *output, struct span mark)
{
    char action[CATALOG_KEY_BYTES];
    text_copy(action, size_min(sizeof action, mark.length), mark.start + 1);
    put_text(output, output->reader->name_key(output->reader, action).text);
}

static void put_placeholder(struct output *output, const struct catalog *catalog,
                            const struct placeholder *placeholder, const struct arg *arg)
{
    while (arg != NULL && arg->name != NULL && !span_is(placeholder->name, arg->name)) {
        arg++;
    }
    output->capitalise_next = placeholder->capital;
    if (placeholder->name.start[0] == '@' && output->reader->name_key != NULL) {
        put_key(output, placeholder->name);
    } else if (arg == NULL || arg->name == NULL) {
        put_text(output, "{?}");
    } else if (placeholder->choices.length > 0) {
        put_choice(output, placeholder->choices, label_of(catalog, arg), arg->number);
    } else if (arg->noun != NULL) {
        const char *noun = find_noun(catalog, arg, placeholder->form);
        put_text(output, noun != NULL ? noun : arg->noun);
        output->capitalise_next = false; /* a name stays as it is spelt */
        put_text(output, arg->text != NULL ? arg->text : "");
    } else if (arg->text != NULL) {
        put_text(output, arg->text);
    } else {
        put_number(output, arg->number);
    }
    output->capitalise_next = false;
}

const char *catalog_find(const struct catalog *catalog, const char *key)
{
    const char *template = find_own(catalog, key);
    if (template == NULL && catalog->fallback != NULL) {
        return find_own(catalog->fallback, key);
    }
    return template;
}

struct phrase catalog_say(const struct catalog *catalog, const char *key, const struct arg *args)
{
    struct phrase phrase;
    struct output output = {.phrase = &phrase, .reader = catalog};
    /* A borrowed message follows the plural rules of the language that it is in. */
    const char *cursor = find_own(catalog, key);
    if (cursor == NULL && catalog->fallback != NULL) {
        catalog = catalog->fallback;
        cursor = find_own(catalog, key);
    }
    if (cursor == NULL) {
        put_text(&output, key);
    }
    while (cursor != NULL && *(cursor = put_plain(&output, cursor, true)) != '\0') {
        uint32_t code = text_next(&cursor);
        struct placeholder placeholder;
        if (code == '{' && template_take_placeholder(&cursor, &placeholder)) {
            put_placeholder(&output, catalog, &placeholder, args);
        } else if (code == '\\') {
            put_char(&output, text_next(&cursor));
        } else {
            put_char(&output, code == '`' ? TEXT_EMPHASIS : code);
        }
    }
    phrase.text[output.length] = '\0';
    return phrase;
}

struct phrase catalog_say_in(const struct catalog *catalog, const char *group, const char *id,
                             const struct arg *args)
{
    char key[CATALOG_KEY_BYTES];
    join_key(key, group, id);
    return catalog_say(catalog, key, args);
}

bool catalog_add(struct catalog *catalog, const char *key, const char *template,
                 struct fault *fault)
{
    if (find_own(catalog, key) != NULL) {
        return fault_set(fault, "the message %s is defined twice", key);
    }
    if (!template_check(template, fault)) {
        return false;
    }
    map_put(&catalog->messages, key, strlen(key), memory_copy_string(template));
    return true;
}

static int compare_spans(const void *left, const void *right)
{
    const struct span *a = left;
    const struct span *b = right;
    int order = memcmp(a->start, b->start, size_min(a->length, b->length));
    return order != 0 ? order : (a->length > b->length) - (a->length < b->length);
}

struct phrase catalog_argument_names(const char *template)
{
    struct span names[MOST_ARGUMENTS];
    size_t count = 0;
    struct placeholder placeholder;
    while (count < MOST_ARGUMENTS && template_next_placeholder(&template, &placeholder)) {
        names[count++] = placeholder.name;
    }
    qsort(names, count, sizeof names[0], compare_spans);

    struct phrase joined = {""};
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(joined.text);
        if (i == 0 || compare_spans(&names[i - 1], &names[i]) != 0) {
            snprintf(joined.text + used, sizeof joined.text - used, "%s%.*s", i > 0 ? " " : "",
                     (int)names[i].length, names[i].start);
        }
    }
    return joined;
}

void catalog_release(struct catalog *catalog)
{
    map_release(&catalog->messages, free);
}
