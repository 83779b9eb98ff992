#include "roguehold/domain/chat.h"

#include "roguehold/base/text.h"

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
    if (line->channel == CHAT_ALL || listener.account == line->speaker.account) {
        return true;
    }
    if (line->channel == CHAT_TELL) {
        return listener.account == line->recipient;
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
