#include "roguehold/base/template.h"

#include <inttypes.h>

#include "roguehold/base/text.h"

static struct span take_span(const char **cursor, const char *stops)
{
    struct span span = {*cursor, strcspn(*cursor, stops)};
    *cursor += span.length;
    return span;
}

bool template_take_placeholder(const char **cursor, struct placeholder *placeholder)
{
    *placeholder = (struct placeholder){.capital = **cursor == '^'};
    *cursor += placeholder->capital;
    placeholder->name = take_span(cursor, ":|{} ");
    if (**cursor == ':') {
        ++*cursor;
        placeholder->form = take_span(cursor, ":|{} ");
    } else if (**cursor == '|') {
        placeholder->choices = take_span(cursor, "{}");
    }
    if (**cursor != '}' || placeholder->name.length == 0) {
        return false;
    }
    ++*cursor;
    return true;
}

bool template_take_choice(struct span *choices, struct span *label, struct span *text)
{
    if (choices->length == 0) {
        return false;
    }
    const char *cursor = choices->start + 1;
    *label = take_span(&cursor, "=|}");
    if (*cursor++ != '=') {
        return false;
    }
    *text = take_span(&cursor, "|}");
    choices->length -= (size_t)(cursor - choices->start);
    choices->start = cursor;
    return true;
}

static bool choices_are_sound(struct span choices)
{
    struct span label;
    struct span text;
    while (template_take_choice(&choices, &label, &text)) {
    }
    return choices.length == 0;
}

bool template_check(const char *template, struct fault *fault)
{
    const char *cursor = template;
    bool emphasised = false;
    while (*cursor != '\0') {
        const char *start = cursor;
        uint32_t code = text_next(&cursor);
        struct placeholder placeholder;
        if (code == '\\') {
            code = text_next(&cursor);
        } else if (code == '`') {
            emphasised = !emphasised;
        } else if (code == '}' ||
                   (code == '{' && !(template_take_placeholder(&cursor, &placeholder) &&
                                     choices_are_sound(placeholder.choices)))) {
            return fault_set(
                fault, "expected {name}, {name:form} or {name|form=text|...} at \"%s\"", start);
        }
        if (code != '\n' && !text_is_printable(code)) {
            return fault_set(fault, "the character U+%04" PRIX32 " cannot be shown", code);
        }
    }
    return !emphasised || fault_set(fault, "a ` starts emphasis and none ends it");
}

bool template_next_placeholder(const char **cursor, struct placeholder *placeholder)
{
    while (**cursor != '\0') {
        uint32_t code = text_next(cursor);
        if (code == '\\') {
            text_next(cursor);
        } else if (code == '{' && template_take_placeholder(cursor, placeholder)) {
            return true;
        }
    }
    return false;
}
