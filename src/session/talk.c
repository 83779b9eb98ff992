/* Speaking into the realm's chat, and hearing from it. */
#include "roguehold/base/clock.h"
#include "session.h"

static struct chat_party party_of(const struct player *player)
{
    return (struct chat_party){
        player->account.id, player->whereabouts == PLAYER_IN_TOWN ? player->presence.city : NULL};
}

static void show_line(struct session *session, const struct chat_line *line)
{
    static const char *const messages[] = {[CHAT_SAY] = "chat.say",
                                           [CHAT_EMOTE] = "chat.emote",
                                           [CHAT_ALL] = "chat.all",
                                           [CHAT_TELL] = "chat.tell"};
    bool is_tell = line->channel == CHAT_TELL;
    bool is_own_tell = is_tell && line->recipient != session->player->account.id;
    const char *name = is_own_tell ? line->recipient_name.text : line->speaker_name.text;
    struct phrase phrase =
        catalog_say(session->words, is_own_tell ? "chat.told" : messages[line->channel],
                    ARGS(ARG_TEXT("name", name), ARG_TEXT("text", line->text)));
    enum tone tone = is_tell ? TONE_TELL : TONE_CHAT;
    feed_add_spoken(&session->chat, tone, line->colour, phrase.text);
    if (session->player->whereabouts == PLAYER_IN_DUNGEON) {
        feed_add_spoken(&session->log, tone, line->colour, phrase.text);
    }
}

bool talk_listen(struct session *session)
{
    if (!session->is_welcomed) {
        return false;
    }
    bool heard = false;
    const struct chat_line *line;
    while ((line = chat_next(&session->hall->realm->chat, &session->chat_read,
                             party_of(session->player))) != NULL) {
        show_line(session, line);
        heard = true;
    }
    return heard;
}

void talk_say(struct session *session, enum chat_channel channel, const struct player *recipient,
              const char *text)
{
    struct hall *hall = session->hall;
    const struct player *player = session->player;
    struct chat_line line = {
        .channel = channel,
        .speaker = party_of(player),
        .speaker_name = player->account.name,
        .colour = town_theme_colour(&hall->looks->town, player->character.colour,
                                    player->account.name.text)
                      ->colour,
    };
    if (recipient != NULL) {
        line.recipient = recipient->account.id;
        line.recipient_name = recipient->account.name;
    }
    if (!chat_set_text(&line, text, hall->config->limits.chat_length)) {
        return;
    }
    struct rate rate = {hall->config->limits.chat_per_minute, 60 * 1000,
                        hall->config->limits.chat_burst};
    if (!rate_take(&session->chat_meter, rate, clock_ms())) {
        session_say(session, TONE_WARNING, "chat.too_fast", NULL);
        return;
    }
    chat_post(&hall->realm->chat, &line);
    session->chat_scroll = 0;
    talk_listen(session);
    hall_spread_news(hall);
}
