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

void prose_hear(void *prose, enum tone tone, const char *text)
{
    prose_add(prose, tone, text);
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

void prose_describe(struct prose *prose, const char *group, const char *id)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "%s.%s", group, id);
    if (catalog_find(prose->words, key) != NULL) {
        prose_say(prose, TONE_PLAIN, key, NULL);
    }
}

void prose_numbered(struct prose *prose, int number, const char *text)
{
    prose_say(prose, TONE_PLAIN, "lines.numbered",
              ARGS(ARG_NUMBER("number", number), ARG_TEXT("text", text)));
}

void prose_picture(struct prose *prose, struct rect area,
                   char (*glyph_at)(const void *context, struct point at), const void *context)
{
    for (int y = area.y; y < area.y + area.h; y++) {
        struct phrase row = {" "};
        int length = 1;
        for (int x = 0; x < int_min(area.w, (int)sizeof row.text - 1); x++) {
            row.text[x] = glyph_at(context, (struct point){area.x + x, y});
            length = row.text[x] != ' ' ? x + 1 : length;
        }
        row.text[length] = '\0';
        prose_add(prose, TONE_PLAIN, row.text);
    }
}

/* Writes the first of "command.NAME.words" for the name at `text`, and returns what follows that.
 */
static const char *spell_name(const struct catalog *words, const char *text, struct buffer *out)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "command.%.*s.words", (int)length, text);
    const char *own = catalog_find(words, key);
    buffer_add(out, own != NULL ? own : text, own != NULL ? strcspn(own, " ") : length);
    return text + length;
}

static void spell_commands(const struct catalog *words, const char *text, const char *quotes,
                           struct buffer *out)
{
    bool is_emphatic = false;
    bool is_command = false;
    while (*text != '\0') {
        buffer_add_byte(out, (uint8_t)*text);
        if (*text++ != TEXT_EMPHASIS) {
            continue;
        }
        is_emphatic = !is_emphatic;
        is_command = is_emphatic ? text[0] == '/' && text[1] != TEXT_EMPHASIS : is_command;
        if (is_command) {
            const char *closing = quotes;
            text_next(&closing);
            buffer_add(out, is_emphatic ? quotes : closing,
                       is_emphatic ? (size_t)(closing - quotes) : strlen(closing));
        }
        if (is_emphatic && is_command) {
            text = spell_name(words, text + 1, out);
        }
    }
}

void prose_print(struct prose *prose, const struct teletype *teletype, struct buffer *out)
{
    struct buffer spelt = {0};
    const struct phrase quotes = catalog_say(prose->words, "lines.quotes", NULL);
    for (size_t at = 0; at < prose->lines.length;) {
        const char *text = (const char *)prose->lines.bytes + at + 1;
        buffer_clear(&spelt);
        spell_commands(prose->words, text, quotes.text, &spelt);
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

void prose_list_count(struct prose_list *list, const struct catalog *words, const char *group,
                      const char *id, int count)
{
    if (count > 0) {
        prose_list_add(list,
                       catalog_say(words, count > 1 ? "lines.several" : "lines.single",
                                   ARGS(ARG_NOUN("thing", group, id), ARG_NUMBER("count", count)))
                           .text);
    }
}

void prose_say_list(struct prose *prose, const char *group, const char *id,
                    const struct prose_list *list)
{
    if (list->count > 0) {
        prose_add(prose, TONE_PLAIN,
                  catalog_say_in(prose->words, group, id,
                                 ARGS(ARG_TEXT("list", prose_list_and(list, prose->words).text)))
                      .text);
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
