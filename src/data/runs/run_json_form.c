#include "run_json_form.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "data/content/content_private.h"
#include "roguehold/base/text.h"

struct field form_key(struct form object, const char *key)
{
    return (struct field){object, key, 0};
}

struct field form_at(struct form list, int index)
{
    return (struct field){list, NULL, index};
}

static bool is_writing(struct field field)
{
    return field.parent.draft != NULL;
}

static struct node source(struct field field)
{
    return field.key != NULL ? node_get(field.parent.in, field.key)
                             : node_at(field.parent.in, field.index);
}

static struct draft_place target(struct field field)
{
    return (struct draft_place){field.parent.draft, field.parent.out, field.key};
}

struct form form_object(struct field field)
{
    if (is_writing(field)) {
        return (struct form){field.parent.rules, field.parent.draft,
                             .out = draft_object(target(field))};
    }
    return (struct form){field.parent.rules, .in = source(field)};
}

struct form form_list(struct field field, int *count, int least, int most)
{
    if (is_writing(field)) {
        return (struct form){field.parent.rules, field.parent.draft,
                             .out = draft_list(target(field))};
    }
    struct form list = {field.parent.rules, .in = source(field)};
    *count = node_count(list.in, least, most);
    return list;
}

bool form_optional(struct field field, bool present)
{
    if (!is_writing(field)) {
        return !json_is_null(source(field).value);
    }
    if (!present) {
        draft_word(target(field), "null");
    }
    return present;
}

bool form_present(struct field field, bool present)
{
    return is_writing(field) ? present : node_exists(source(field));
}

void form_int(struct field field, int *value, int lowest, int highest)
{
    if (is_writing(field)) {
        char digits[TEXT_NUMBER_BYTES];
        draft_word(target(field), text_number(digits, *value));
    } else {
        *value = node_int(source(field), lowest, highest);
    }
}

void form_bool(struct field field, bool *value)
{
    if (is_writing(field)) {
        draft_word(target(field), *value ? "true" : "false");
    } else {
        *value = node_bool(source(field));
    }
}

const char *form_string(struct field field, const char *value)
{
    if (!is_writing(field)) {
        return node_string(source(field));
    }
    draft_string(target(field), value);
    return value;
}

void form_uint64(struct field field, uint64_t *value)
{
    char written[24];
    snprintf(written, sizeof written, "%" PRIu64, *value);
    const char *digits = form_string(field, written);
    errno = 0;
    *value = strtoull(digits, NULL, 10);
    bool sound = errno == 0 && digits[0] != '\0' && digits[strspn(digits, "0123456789")] == '\0';
    form_require(field, sound, "the digits of a number of at most 64 bits");
}

int form_choice(struct field field, int value, const char *const *names, int count)
{
    if (!is_writing(field)) {
        return node_choice(source(field), names, count);
    }
    form_string(field, names[value]);
    return value;
}

void form_id(struct field field, enum ids table, int *index)
{
    static const struct {
        content_finder *find;
        const char *noun;
    } tables[] = {
        [IDS_MODE] = {rules_find_mode, "mode"},
        [IDS_ITEM] = {rules_find_item, "item"},
        [IDS_MONSTER] = {rules_find_monster, "monster"},
        [IDS_HINT] = {rules_find_hint, "hint"},
        [IDS_PROP] = {rules_find_prop, "prop"},
        [IDS_TRAP] = {rules_find_trap, "trap"},
        [IDS_ADVENTURER] = {rules_find_adventurer, "adventurer"},
        [IDS_CITY] = {rules_find_city, "city"},
        [IDS_CHALK] = {rules_find_chalk, "chalk"},
    };
    const struct rules *rules = field.parent.rules;
    if (is_writing(field)) {
        form_string(field, ids_name(rules, table, *index));
    } else {
        *index = content_reference(source(field), rules, tables[table].find, tables[table].noun);
    }
}

void form_optional_monster_type(struct field field, int *type)
{
    if (form_optional(field, *type != RULES_NONE)) {
        form_id(field, IDS_MONSTER, type);
    } else {
        *type = RULES_NONE;
    }
}

void form_item(struct form object, struct item *item)
{
    form_id(form_key(object, "item"), IDS_ITEM, &item->type);
    form_int(form_key(object, "value"), &item->value, 1, AMOUNT_MAX);
}

void form_stats(struct field field, int stats[STAT_COUNT])
{
    struct form object = form_object(field);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        form_int(form_key(object, stat_names[stat]), &stats[stat], 1, AMOUNT_MAX);
    }
}

void form_place(struct form object, const struct grid *grid, struct point *at)
{
    form_int(form_key(object, "x"), &at->x, 0, grid->width - 1);
    form_int(form_key(object, "y"), &at->y, 0, grid->height - 1);
    form_require(form_key(object, "x"), grid_is_open(grid, *at), "a cell that can be walked on");
}

void form_require(struct field field, bool holds, const char *expected)
{
    if (!holds && !is_writing(field)) {
        node_fail(source(field), "expected %s", expected);
    }
}
