/* The lines lie end to end. Each is a byte for its pen, its text and a NUL. */
#include "roguehold/view/prose/prose.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"

enum {
    PEN_HEADING = TONE_NOTICE + 1,
    LIST_MOST_BYTES = 800, /* which leaves room for the sentence round it */
};

/* The eight basic colours, which follow the client's own scheme on a dark or a light ground. */
static const struct teletype_pen pens[] = {
    [TONE_PLAIN] = {"", "1"},        [TONE_GOOD] = {"32", "1;32"}, [TONE_BAD] = {"31", "1;31"},
    [TONE_WARNING] = {"33", "1;33"}, [TONE_CHAT] = {"", "1;36"},   [TONE_TELL] = {"35", "1;35"},
    [TONE_NOTICE] = {"36", "1;36"},  [PEN_HEADING] = {"1", "1"},
};

static void add_line(struct prose *prose, int pen, const char *text)
{
    if (text[0] != '\0') {
        buffer_add_byte(&prose->lines, (uint8_t)pen);
        buffer_add(&prose->lines, text, strlen(text) + 1);
    }
}

void prose_add(struct prose *prose, enum tone tone, const char *text)
{
    add_line(prose, (int)tone, text);
}

void prose_heading(struct prose *prose, const char *text)
{
    add_line(prose, PEN_HEADING, text);
}

void prose_say(struct prose *prose, enum tone tone, const char *key, const struct arg *args)
{
    prose_add(prose, tone, catalog_say(prose->words, key, args).text);
}

void prose_go_on(struct prose *prose, const char *key, const struct arg *args)
{
    struct phrase sentence = catalog_say(prose->words, key, args);
    if (prose->lines.length == 0) {
        prose_add(prose, TONE_PLAIN, sentence.text);
        return;
    }
    prose->lines.bytes[prose->lines.length - 1] = ' ';
    buffer_add(&prose->lines, sentence.text, strlen(sentence.text) + 1);
}

static void spell_commands(const char *text, bool quotes, struct buffer *out)
{
    bool is_emphatic = false;
    bool is_command = false;
    for (; *text != '\0'; text++) {
        buffer_add_byte(out, (uint8_t)*text);
        if (*text != TEXT_EMPHASIS) {
            continue;
        }
        is_emphatic = !is_emphatic;
        if (is_emphatic) {
            is_command = text[1] == '/' && text[2] != TEXT_EMPHASIS;
            text += is_command;
        }
        if (is_command && quotes) {
            buffer_add_byte(out, '"');
        }
    }
}

void prose_print(struct prose *prose, const struct teletype *teletype, struct buffer *out)
{
    struct buffer spelt = {0};
    for (size_t at = 0; at < prose->lines.length;) {
        const char *text = (const char *)prose->lines.bytes + at + 1;
        buffer_clear(&spelt);
        spell_commands(text, !teletype->colour, &spelt);
        teletype_print(teletype, pens[prose->lines.bytes[at]], buffer_string(&spelt), out);
        buffer_add_string(out, teletype->line_end);
        at += strlen(text) + 2;
    }
    buffer_release(&spelt);
    prose_release(prose);
}

void prose_release(struct prose *prose)
{
    buffer_release(&prose->lines);
}

void prose_list_add(struct prose_list *list, const char *text)
{
    size_t length = strlen(list->joined.text);
    if (length + strlen(text) < LIST_MOST_BYTES) {
        list->last = length;
        snprintf(list->joined.text + length, sizeof list->joined.text - length, "%s%s",
                 list->count++ > 0 ? ", " : "", text);
    }
}

static struct phrase join(const struct prose_list *list, const struct catalog *words,
                          const char *key)
{
    struct phrase others = list->joined;
    if (list->count < 2) {
        return others;
    }
    others.text[list->last] = '\0';
    return catalog_say(words, key,
                       ARGS(ARG_TEXT("others", others.text),
                            ARG_TEXT("last", list->joined.text + list->last + strlen(", "))));
}

struct phrase prose_list_and(const struct prose_list *list, const struct catalog *words)
{
    return join(list, words, "lines.and");
}

struct phrase prose_list_or(const struct prose_list *list, const struct catalog *words)
{
    return join(list, words, "lines.or");
}

struct phrase prose_command(const char *word)
{
    struct phrase command;
    snprintf(command.text, sizeof command.text, "%c/%.200s%c", TEXT_EMPHASIS, word, TEXT_EMPHASIS);
    return command;
}
