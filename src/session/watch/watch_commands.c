/* /watch, /unwatch and /watchers, and what other commands do to a watcher. */
#include <string.h>

#include "session/admin/moderation.h"
#include "session/commands/commands.h"
#include "watch.h"
#include "watcher.h"

enum {
    NAMED_WATCHERS = 12
};

bool watch_command(struct session *session, char *arguments)
{
    const char *typed = commands_take_word(&arguments);
    if (arguments[0] != '\0') {
        return false;
    }
    if (moderation_denies_guest(session, session->hall->config->guests.watch, "watch")) {
        return true;
    }
    if (typed[0] == '\0') {
        panel_open_games(session, NULL);
        return true;
    }
    const struct player *player = players_find(&session->hall->realm->players, typed);
    struct name name;
    text_copy(name.text, sizeof name.text, player != NULL ? player->account.name.text : typed);
    const char *refusal = watch_start(session, player);
    if (refusal != NULL) {
        session_say(session, TONE_WARNING, refusal, ARGS(ARG_TEXT("name", name.text)));
    }
    return true;
}

bool watch_command_stop(struct session *session, char *arguments)
{
    (void)arguments;
    bool was_watching = session->watching.watcher != NULL;
    watch_stop(session);
    session_say(session, TONE_PLAIN, was_watching ? "watch.stopped" : "watch.not_watching", NULL);
    return true;
}

bool watch_command_watchers(struct session *session, char *arguments)
{
    (void)arguments;
    const struct watcher *watcher = session->watching.watcher;
    const struct live_game *live = watcher != NULL ? watcher->live
                                   : session->player != NULL
                                       ? live_game_find(session->hall, session->player->account.id)
                                       : NULL;
    if (live == NULL) {
        session_say(session, TONE_PLAIN, "watch.watchers.none", NULL);
        return true;
    }
    struct prose_list names = {0};
    const struct seat *seat;
    TAILQ_FOREACH (seat, &live->seats, in_live_game) {
        if (seat->session->is_welcomed && names.count < NAMED_WATCHERS) {
            prose_list_add(&names, seat->session->player->account.name.text);
        }
    }
    const char *key = names.count == 0                  ? "watch.watchers.unnamed"
                      : names.count == live->seat_count ? "watch.watchers.named"
                                                        : "watch.watchers.some";
    session_say(session, TONE_NOTICE, key,
                ARGS(ARG_NUMBER("count", live->seat_count),
                     ARG_TEXT("names", prose_list_and(&names, session->words).text)));
    return true;
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names != NULL && strcmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

/* A command in neither list may move the player or their hero, which is not to be done blind. */
bool watch_take_command(struct session *session, const char *name, char *arguments)
{
    static const char *const harmless[] = {
        "watch",    "unwatch", "watchers", "chat",   "tell",    "mail", "ignore", "unignore",
        "report",   "who",     "top",      "stats",  "summary", "help", "again",  "set",
        "settings", "bind",    "language", "colour", "display", "mode", "sound",  "register",
        "code",     "quit",    "player",   "motd",   NULL};
    static const char *const leaving[] = {"delve",   "town",   "replay", "logout", "guest",
                                          "connect", "resume", "create", NULL};
    if (session->watching.watcher == NULL || is_among(name, harmless)) {
        return false;
    }
    if (is_among(name, leaving)) {
        watch_stop(session);
        return false;
    }
    if (strcmp(name, "say") == 0) {
        watch_say(session, arguments);
    } else if (session->lines == NULL || !watch_lines_describe(session, name)) {
        session_say(session, TONE_WARNING, "watch.only_watching", NULL);
    }
    return true;
}
