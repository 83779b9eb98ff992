/* Speaking into the realm's chat, and hearing from it. */
#include "talk.h"

#include "news.h"
#include "roguehold/base/clock.h"
#include "session/admin/moderation.h"

static struct chat_party party_of(const struct session *session)
{
    const struct player *player = session->player;
    return (struct chat_party){player->account.id,
                               player->whereabouts == PLAYER_IN_TOWN ? player->presence.city : NULL,
                               watch_game(session)};
}

static void show_line(struct session *session, const struct chat_line *line)
{
    bool is_tell = line->channel == CHAT_TELL || line->channel == CHAT_LETTER;
    bool is_own_tell = is_tell && line->recipient != session->player->account.id;
    const char *name = is_own_tell ? line->recipient_name.text : line->speaker_name.text;
    struct phrase phrase = catalog_say_in(
        session->words, "chat", is_own_tell ? "told" : chat_channel_name(line->channel),
        ARGS(ARG_TEXT("name", name), ARG_TEXT("text", line->text)));
    side_channel_tell_chat(session, line, phrase.text);
    enum tone tone = is_tell ? TONE_TELL : TONE_CHAT;
    feed_add_spoken(&session->chat, tone, line->colour, phrase.text);
    bool shows_log =
        session->player->whereabouts == PLAYER_IN_DUNGEON || session->watching.watcher != NULL;
    if (shows_log && session->lines == NULL) {
        feed_add_spoken(&session->log, tone, line->colour, phrase.text);
    }
}

static void hear(struct session *session, const struct chat_line *line)
{
    const struct account *account = &session->player->account;
    show_line(session, line);
    if (line->speaker.account != account->id) {
        cues_play(session, chat_calls(line, account->id, account->name.text) ? CUE_CALL : CUE_CHAT);
    }
}

bool talk_listen(struct session *session)
{
    if (!session->is_welcomed) {
        return watch_overhear(session);
    }
    const struct player *player = session->player;
    bool heard = news_listen(session);
    const struct chat_line *line;
    while ((line = chat_next(&session->hall->realm->chat, &session->chat_read,
                             party_of(session))) != NULL) {
        if (!chat_is_ignored(&player->ignores, line->speaker.account)) {
            hear(session, line);
            heard = true;
        }
    }
    return heard;
}

bool talk_compose(struct session *session, enum chat_channel channel, const char *text,
                  struct chat_line *line)
{
    const struct hall *hall = session->hall;
    const struct player *player = session->player;
    *line = (struct chat_line){
        .channel = channel,
        .speaker = party_of(session),
        .speaker_name = player->account.name,
        .colour = town_theme_colour(&hall->looks->town, player->character.colour,
                                    player->account.name.text)
                      ->colour,
    };
    bool is_tell = channel == CHAT_TELL;
    if (!chat_set_text(line, text, hall->config->limits.chat_length) ||
        moderation_silences(session) ||
        moderation_denies_guest(session,
                                is_tell ? hall->config->guests.tell : hall->config->guests.chat,
                                is_tell ? "tell" : "chat")) {
        return false;
    }
    struct rate rate = {hall->config->limits.chat_per_minute, 60 * 1000,
                        hall->config->limits.chat_burst};
    if (!rate_take(&session->chat_meter, rate, clock_ms())) {
        session_say(session, TONE_WARNING, "chat.too_fast", NULL);
        return false;
    }
    return true;
}

/* A tell is handed over at once, so it is not lost if its recipient leaves before the tick. */
void talk_say(struct session *session, enum chat_channel channel, const struct player *recipient,
              const char *text)
{
    struct chat_line line;
    if (!talk_compose(session, channel, text, &line)) {
        return;
    }
    if (recipient != NULL) {
        line.recipient = recipient->account.id;
        line.recipient_name = recipient->account.name;
    }
    chat_post(&session->hall->realm->chat, &line);
    session->chat_scroll = 0;
    talk_listen(session);
    if (recipient != NULL) {
        session_catch_up(recipient->owner);
    } else {
        hall_spread_news(session->hall);
    }
}

/* They go through the realm's chat, where a report can find them. */
bool talk_take_letters(void *owner, const struct letters *letters)
{
    struct session *session = owner;
    if (!session->is_welcomed) {
        return false;
    }
    for (int i = 0; i < letters->count; i++) {
        const struct letter *letter = &letters->oldest[i];
        struct chat_line line = {
            .channel = CHAT_LETTER,
            .speaker.account = letter->sender,
            .speaker_name = letter->sender_name,
            .colour = COLOUR_NONE,
            .recipient = session->player->account.id,
        };
        chat_set_text(&line, letter->text, CHAT_MOST_CHARACTERS);
        chat_post(&session->hall->realm->chat, &line);
    }
    talk_listen(session);
    if (letters->more > 0 || letters->count == 0) {
        session_say(session, TONE_NOTICE, letters->more > 0 ? "mail.more" : "mail.none",
                    ARGS(ARG_NUMBER("count", letters->more)));
    }
    frame_send(session);
    return true;
}
