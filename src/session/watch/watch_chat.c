/*
 * Talk between a player and their watchers. It is a channel of the realm's chat, so it has the same
 * limits, ignore lists and reports. All of those go by account. So a stranger may listen, and on
 * speaking becomes a guest, as if at the title screen.
 */
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "session/admin/moderation.h"
#include "watch.h"
#include "watcher.h"

static void on_guest(void *context, const struct account_answer *answer)
{
    struct session *session = context;
    session->account_request = NULL;
    if (answer->verdict == ACCOUNT_GRANTED) {
        session->code = answer->code;
        login_as(session, answer->account);
    } else {
        session_say(session, TONE_WARNING, login_refusal(answer->purpose, answer->verdict), NULL);
    }
    session_go_on(session);
}

/* It links no SSH key: a remark should not decide who this client is the next time. */
static void speak_as_guest(struct session *session, struct watcher *watcher, const char *text)
{
    if (moderation_denies_guest(session, session->hall->config->guests.chat, "chat")) {
        return;
    }
    free(watcher->unsaid);
    watcher->unsaid = memory_copy_string(text);
    struct phrase stem =
        catalog_say(session->hall->looks->usual_language, "watch.guest_name", NULL);
    const struct account_plea plea = {
        .purpose = ACCOUNT_NEW_GUEST,
        .origin = hall_origin_of(link_peer(session->link)),
        .name = stem.text,
        .answer = on_guest,
        .context = session,
    };
    input_charge(session);
    session->account_request = accounts_ask(session->hall->realm->accounts, &plea);
}

bool watch_say(struct session *session, const char *text)
{
    struct watcher *watcher = session->watching.watcher;
    if (watcher == NULL && live_game_count_watchers(session) == 0) {
        return false;
    }
    if (text[0] == '\0' || (watcher != NULL && watch_game(session) == 0)) {
        return true;
    }
    if (watcher != NULL && session->player == NULL) {
        speak_as_guest(session, watcher, text);
    } else {
        talk_say(session, CHAT_WATCH, NULL, text);
    }
    return true;
}

void watch_welcome(struct session *session)
{
    struct watcher *watcher = session->watching.watcher;
    if (watcher == NULL || watcher->unsaid == NULL) {
        return;
    }
    char *text = watcher->unsaid;
    watcher->unsaid = NULL;
    if (session->lines == NULL) {
        feed_add(&session->log, TONE_NOTICE,
                 catalog_say(session->words, "watch.now_guest",
                             ARGS(ARG_TEXT("name", session->player->account.name.text)))
                     .text);
    }
    watch_say(session, text);
    free(text);
}

/* Of what is said to everyone, a stranger hears only the player whom they watch. */
bool watch_overhear(struct session *session)
{
    const struct chat_party listener = {.game = watch_game(session)};
    bool heard = false;
    const struct chat_line *line;
    while (session->watching.watcher != NULL &&
           (line = chat_next(&session->hall->realm->chat, &session->chat_read, listener)) != NULL) {
        if (line->channel == CHAT_WATCH ||
            (line->channel == CHAT_ALL && line->speaker.account == listener.game)) {
            struct phrase phrase = catalog_say_in(
                session->words, "chat", chat_channel_name(line->channel),
                ARGS(ARG_TEXT("name", line->speaker_name.text), ARG_TEXT("text", line->text)));
            feed_add_spoken(&session->log, TONE_CHAT, line->colour, phrase.text);
            heard = true;
        }
    }
    return heard;
}
