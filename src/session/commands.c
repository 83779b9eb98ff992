#include "commands.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "session.h"

enum audience {
    FOR_ANYONE,
    FOR_PLAYERS,
    FOR_GUESTS,
    FOR_SSH_PLAYERS,
    FOR_TOWN,
    FOR_OPERATORS,
};

struct command {
    const char *name;
    const char *alias; /* may be NULL */
    enum audience audience;
    bool (*run)(struct session *session, char *arguments); /* false for wrong usage */
};

char *commands_take_word(char **rest)
{
    char *word = *rest + strspn(*rest, " ");
    char *end = word + strcspn(word, " ");
    *rest = end + strspn(end, " ");
    *end = '\0';
    return word;
}

/* Finds a mode by its id or its name. Leaves `*mode` NULL if none was given. */
static bool read_mode(struct session *session, const char *typed, const char **mode)
{
    const struct rules *rules = &session->hall->content->rules;
    struct buffer ids = {0};
    *mode = NULL;
    for (int i = 0; i < rules->mode_count && typed[0] != '\0'; i++) {
        const char *id = rules->modes[i].id;
        if (strcasecmp(typed, id) == 0 ||
            text_is_alike(typed, catalog_say_in(session->words, "mode", id, NULL).text)) {
            *mode = id;
        }
        buffer_add_format(&ids, "%s%s", i > 0 ? ", " : "", id);
    }
    bool is_known = *mode != NULL || typed[0] == '\0';
    if (!is_known) {
        session_say(session, TONE_WARNING, "command.unknown_mode",
                    ARGS(ARG_TEXT("typed", typed), ARG_TEXT("choices", buffer_string(&ids))));
    }
    buffer_release(&ids);
    return is_known;
}

static bool run_delve(struct session *session, char *arguments)
{
    const char *mode;
    if (read_mode(session, arguments, &mode)) {
        places_delve(session, mode);
    }
    return true;
}

static bool run_town(struct session *session, char *arguments)
{
    (void)arguments;
    talk_listen(session);
    player_go_to_town(session->player);
    return true;
}

static bool speak_in_town(struct session *session, enum chat_channel channel, const char *text)
{
    if (session->player->whereabouts != PLAYER_IN_TOWN) {
        session_say(session, TONE_WARNING, "chat.alone", NULL);
        return true;
    }
    talk_say(session, channel, NULL, text);
    return text[0] != '\0';
}

static bool run_say(struct session *session, char *arguments)
{
    return speak_in_town(session, CHAT_SAY, arguments);
}

static bool run_me(struct session *session, char *arguments)
{
    return speak_in_town(session, CHAT_EMOTE, arguments);
}

static bool run_chat(struct session *session, char *arguments)
{
    talk_say(session, CHAT_ALL, NULL, arguments);
    return arguments[0] != '\0';
}

static bool run_tell(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    if (arguments[0] == '\0') {
        return false;
    }
    const struct player *recipient = players_find(&session->hall->realm->players, name);
    if (recipient != NULL) {
        talk_say(session, CHAT_TELL, recipient, arguments);
    } else {
        session_say(session, TONE_WARNING, "chat.not_online", ARGS(ARG_TEXT("name", name)));
    }
    return true;
}

static bool run_who(struct session *session, char *arguments)
{
    (void)arguments;
    panel_open_who(session);
    return true;
}

static bool open_scores(struct session *session, const char *typed, bool statistics)
{
    const char *mode;
    if (read_mode(session, typed, &mode)) {
        panel_open_scores(session, mode, statistics);
    }
    return true;
}

static bool run_top(struct session *session, char *arguments)
{
    return open_scores(session, arguments, false);
}

static bool run_stats(struct session *session, char *arguments)
{
    return open_scores(session, arguments, true);
}

static bool run_abandon(struct session *session, char *arguments)
{
    if (arguments[0] != '\0') {
        return false;
    }
    if (player_has_living_hero(session->player) || session->player->unreadable_run != 0) {
        panel_open_abandon(session);
    } else {
        session_say(session, TONE_WARNING, "abandon.no_hero", NULL);
    }
    return true;
}

static bool run_help(struct session *session, char *arguments)
{
    (void)arguments;
    panel_open_help(session, HELP_COMMANDS);
    return true;
}

static bool run_logout(struct session *session, char *arguments)
{
    (void)arguments;
    struct resume_code code = session->code;
    log_info("logout name=%s reason=logout", session->player->account.name.text);
    session_log_out(session);
    session_start_deadline(session);
    const char *farewell = session->hall->is_paused ? "goodbye.unsaved" : "account.logged_out";
    session_say(session, TONE_NOTICE, code.text[0] != '\0' ? "goodbye.code" : farewell,
                ARGS(ARG_TEXT("code", code.text)));
    return true;
}

static bool run_quit(struct session *session, char *arguments)
{
    (void)arguments;
    session_end(session, session->player != NULL ? "quit" : "left");
    return true;
}

/* In the order of the help. */
static const struct command commands[] = {
    {"delve", "d", FOR_PLAYERS, run_delve},
    {"town", NULL, FOR_PLAYERS, run_town},
    {"say", "s", FOR_PLAYERS, run_say},
    {"chat", "c", FOR_PLAYERS, run_chat},
    {"tell", "msg", FOR_PLAYERS, run_tell},
    {"me", "emote", FOR_PLAYERS, run_me},
    {"who", NULL, FOR_ANYONE, run_who},
    {"top", "scores", FOR_ANYONE, run_top},
    {"stats", NULL, FOR_ANYONE, run_stats},
    {"abandon", NULL, FOR_PLAYERS, run_abandon},
    {"register", NULL, FOR_GUESTS, preferences_register},
    {"code", NULL, FOR_GUESTS, preferences_code},
    {"key", NULL, FOR_SSH_PLAYERS, preferences_key},
    {"language", "lang", FOR_ANYONE, preferences_language},
    {"colour", "color", FOR_PLAYERS, preferences_colour},
    {"display", NULL, FOR_ANYONE, preferences_display},
    {"help", "?", FOR_ANYONE, run_help},
    {"logout", NULL, FOR_PLAYERS, run_logout},
    {"quit", "exit", FOR_ANYONE, run_quit},
};

_Static_assert(COUNT_OF(commands) <= COMMANDS_MOST, "commands_list() has room for them all");

/* The message that says why this session may not run the command, or NULL if it may. */
static const char *objection(const struct session *session, const struct command *command)
{
    const struct player *player = session->player;
    if (command->audience != FOR_ANYONE && player == NULL) {
        return "command.needs_login";
    }
    if (command->audience == FOR_GUESTS && player->account.password_hash[0] != '\0') {
        return "command.needs_guest";
    }
    if (command->audience == FOR_SSH_PLAYERS && link_peer(session->link)->fingerprint[0] == '\0') {
        return "command.needs_key";
    }
    if (command->audience == FOR_TOWN && player->whereabouts != PLAYER_IN_TOWN) {
        return "command.needs_town";
    }
    if (command->audience == FOR_OPERATORS && !player->account.is_operator) {
        return "command.needs_operator";
    }
    return NULL;
}

/* A command's name counts by its keys, so it works in the wrong layout and with Caps Lock on. */
static struct name latin_word(const char *typed)
{
    struct name word = {""};
    for (size_t i = 0; i + 1 < sizeof word.text && *typed != '\0' && *typed != ' '; i++) {
        uint32_t place = key_place((struct key){.code = text_next(&typed)});
        word.text[i] = (char)(place < 0x80 ? place : '_');
    }
    return word;
}

int commands_list(const struct session *session, const char *typed,
                  const char *names[COMMANDS_MOST])
{
    struct name word = latin_word(typed);
    size_t compared = strlen(word.text) + (strchr(typed, ' ') != NULL);
    int count = 0;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strncmp(commands[i].name, word.text, compared) == 0 &&
            objection(session, &commands[i]) == NULL) {
            names[count++] = commands[i].name;
        }
    }
    return count;
}

struct phrase commands_describe(const struct session *session, const char *name, const char *part)
{
    char group[CATALOG_KEY_BYTES];
    snprintf(group, sizeof group, "command.%s", name);
    return catalog_say_in(session->words, group, part, NULL);
}

static const struct command *find(struct session *session, const char *typed)
{
    struct name word = latin_word(typed);
    struct text_guess guess = {.word = word.text};
    for (const struct command *each = commands; each < commands + COUNT_OF(commands); each++) {
        if (strcmp(each->name, word.text) == 0 ||
            (each->alias != NULL && strcmp(each->alias, word.text) == 0)) {
            return each;
        }
        text_guess_offer(&guess, each->name);
    }
    struct name shown;
    text_copy(shown.text, sizeof shown.text, typed);
    session_say(session, TONE_WARNING,
                text_guess_is_close(&guess) ? "command.misspelt" : "command.unknown",
                ARGS(ARG_TEXT("typed", shown.text), ARG_TEXT("guess", guess.best)));
    return NULL;
}

void commands_run(struct session *session, char *line)
{
    const struct config *config = session->hall->config;
    const struct command *command = find(session, commands_take_word(&line));
    if (command == NULL) {
        return;
    }
    struct rate rate = {config->limits.commands_per_minute, 60 * 1000,
                        config->limits.command_burst};
    const char *refusal = objection(session, command);
    if (refusal == NULL && command->run != run_quit &&
        !rate_take(&session->command_meter, rate, clock_ms())) {
        refusal = "command.too_fast";
    }
    if (refusal != NULL) {
        session_say(session, TONE_WARNING, refusal, NULL);
    } else if (!command->run(session, line)) {
        session_say(
            session, TONE_WARNING, "command.usage_is",
            ARGS(ARG_TEXT("usage", commands_describe(session, command->name, "usage").text)));
    }
}
