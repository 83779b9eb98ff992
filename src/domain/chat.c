#include "roguehold/domain/chat.h"

#include <ctype.h>
#include <string.h>

#include "roguehold/base/text.h"

const char *chat_channel_name(enum chat_channel channel)
{
    static const char *const names[] = {
        [CHAT_SAY] = "say",   [CHAT_EMOTE] = "emote",   [CHAT_ALL] = "all",
        [CHAT_TELL] = "tell", [CHAT_LETTER] = "letter", [CHAT_WATCH] = "watch"};
    return names[channel];
}

bool chat_set_text(struct chat_line *line, const char *typed, int longest)
{
    char clean[2 * CHAT_TEXT_BYTES];
    text_clean(clean, sizeof clean, typed);
    text_compose(line->text, sizeof line->text, text_trim(clean));

    const char *end = line->text;
    for (int i = 0; i < longest; i++) {
        text_next(&end);
    }
    line->text[end - line->text] = '\0';
    return text_width(line->text) > 0;
}

void chat_post(struct chat *chat, const struct chat_line *line)
{
    chat->lines[chat->posted++ % CHAT_KEPT] = *line;
}

static bool hears(struct chat_party listener, const struct chat_line *line)
{
    if (line->channel == CHAT_LETTER) {
        return listener.account == line->recipient;
    }
    if (line->channel == CHAT_ALL || listener.account == line->speaker.account) {
        return true;
    }
    if (line->channel == CHAT_TELL) {
        return listener.account == line->recipient;
    }
    if (line->channel == CHAT_WATCH) {
        int64_t game = line->speaker.game != 0 ? line->speaker.game : line->speaker.account;
        return listener.account == game || listener.game == game;
    }
    return listener.city != NULL && listener.city == line->speaker.city;
}

const struct chat_line *chat_next(const struct chat *chat, uint64_t *read,
                                  struct chat_party listener)
{
    if (chat->posted - *read > CHAT_KEPT) {
        *read = chat->posted - CHAT_KEPT;
    }
    while (*read < chat->posted) {
        const struct chat_line *line = &chat->lines[(*read)++ % CHAT_KEPT];
        if (hears(listener, line)) {
            return line;
        }
    }
    return NULL;
}

bool chat_is_ignored(const struct chat_ignores *ignores, int64_t account)
{
    for (int i = 0; i < ignores->count; i++) {
        if (ignores->accounts[i] == account) {
            return true;
        }
    }
    return false;
}

static bool is_in_word(char byte)
{
    return (unsigned char)byte > 0x7f || isalnum((unsigned char)byte);
}

/* Every listener asks this of every line, so the name must be spelt exactly, but for ASCII's case.
 */
bool chat_calls(const struct chat_line *line, int64_t account, const char *name)
{
    for (const char *at = strcasestr(line->text, name); at != NULL; at = strcasestr(at + 1, name)) {
        if ((at == line->text || !is_in_word(at[-1])) && !is_in_word(at[strlen(name)])) {
            return true;
        }
    }
    return line->recipient == account;
}

static bool is_between(const struct chat_line *line, int64_t speaker, int64_t listener)
{
    return line->speaker.account == speaker &&
           (line->recipient == 0 || line->recipient == listener);
}

void chat_transcribe(const struct chat *chat, int64_t one, int64_t other, struct buffer *out)
{
    const struct chat_line *lines[CHAT_TRANSCRIPT_LINES];
    int count = 0;
    for (uint64_t age = 1; age <= CHAT_KEPT && age <= chat->posted && count < CHAT_TRANSCRIPT_LINES;
         age++) {
        const struct chat_line *line = &chat->lines[(chat->posted - age) % CHAT_KEPT];
        if (is_between(line, one, other) || is_between(line, other, one)) {
            lines[count++] = line;
        }
    }
    while (count-- > 0) {
        buffer_add_format(out, "%s %s: %s\n", chat_channel_name(lines[count]->channel),
                          lines[count]->speaker_name.text, lines[count]->text);
    }
}
