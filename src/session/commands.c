#include "commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "account_care.h"
#include "chalk.h"
#include "dials.h"
#include "errands.h"
#include "hero_in_town.h"
#include "rebind.h"
#include "roguehold/base/clock.h"
#include "talk.h"
#include "town_land.h"
#include "town_options.h"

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

bool commands_read_number(const char *word, int lowest, int highest, int *number)
{
    char *end;
    long long value = strtoll(word, &end, 10);
    if (end == word || *end != '\0' || value < lowest || value > highest) {
        return false;
    }
    *number = (int)value;
    return true;
}

/* In the order of the help. */
static const struct command commands[] = {
    {"delve", "d", FOR_PLAYERS, errands_delve},
    {"town", NULL, FOR_PLAYERS, errands_town},
    {"shop", NULL, FOR_TOWN, hero_in_town_shop},
    {"say", "s", FOR_PLAYERS, talk_command_say},
    {"chat", "c", FOR_PLAYERS, talk_command_chat},
    {"tell", "msg", FOR_PLAYERS, talk_command_tell},
    {"me", "emote", FOR_PLAYERS, talk_command_me},
    {"watch", NULL, FOR_ANYONE, watch_command},
    {"unwatch", NULL, FOR_ANYONE, watch_command_stop},
    {"watchers", NULL, FOR_ANYONE, watch_command_watchers},
    {"who", NULL, FOR_ANYONE, errands_who},
    {"join", NULL, FOR_TOWN, town_travel_join},
    {"teleport", "tp", FOR_TOWN, town_travel_teleport},
    {"coach", NULL, FOR_TOWN, town_coach_command},
    {"build", NULL, FOR_TOWN, town_tool_build},
    {"top", "scores", FOR_ANYONE, errands_top},
    {"stats", NULL, FOR_ANYONE, errands_stats},
    {"chalk", NULL, FOR_PLAYERS, chalk_command},
    {"replay", NULL, FOR_ANYONE, showing_command_replay},
    {"summary", "morgue", FOR_ANYONE, showing_command_summary},
    {"abandon", NULL, FOR_PLAYERS, errands_abandon},
    {"settings", "options", FOR_PLAYERS, panel_settings_command},
    {"set", NULL, FOR_PLAYERS, dials_command_set},
    {"bind", NULL, FOR_PLAYERS, rebind_command},
    {"register", NULL, FOR_GUESTS, preferences_register},
    {"code", NULL, FOR_GUESTS, preferences_code},
    {"key", NULL, FOR_SSH_PLAYERS, preferences_key},
    {"password", "passwd", FOR_PLAYERS, account_care_password},
    {"sshkeys", NULL, FOR_PLAYERS, panel_ssh_keys_command},
    {"erase", NULL, FOR_PLAYERS, account_care_erase},
    {"language", "lang", FOR_ANYONE, preferences_language},
    {"colour", "color", FOR_PLAYERS, preferences_colour},
    {"display", NULL, FOR_ANYONE, preferences_display},
    {"mail", NULL, FOR_PLAYERS, talk_command_mail},
    {"ignore", NULL, FOR_PLAYERS, talk_command_ignore},
    {"unignore", NULL, FOR_PLAYERS, talk_command_unignore},
    {"report", NULL, FOR_PLAYERS, talk_command_report},
    {"view", NULL, FOR_PLAYERS, town_options_view},
    {"zoom", NULL, FOR_PLAYERS, town_options_zoom},
    {"animation", NULL, FOR_PLAYERS, town_options_animation},
    {"camera", NULL, FOR_PLAYERS, town_options_camera},
    {"sound", NULL, FOR_PLAYERS, town_options_sound},
    {"mouse", NULL, FOR_PLAYERS, town_options_mouse},
    {"debug", NULL, FOR_PLAYERS, town_options_debug},
    {"edit", NULL, FOR_OPERATORS, town_tool_edit},
    {"rollback", NULL, FOR_OPERATORS, town_tool_rollback},
    {"help", "?", FOR_ANYONE, errands_help},
    {"logout", NULL, FOR_PLAYERS, errands_logout},
    {"quit", "exit", FOR_ANYONE, errands_quit},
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
static struct name latin_word(const struct session *session, const char *typed)
{
    struct name word = {""};
    for (size_t i = 0; i + 1 < sizeof word.text && *typed != '\0' && *typed != ' '; i++) {
        uint32_t place = key_place(tailor_key(session, (struct key){.code = text_next(&typed)}));
        word.text[i] = (char)(place < 0x80 ? place : '_');
    }
    return word;
}

bool commands_takes_mode(const char *name)
{
    for (const struct command *each = commands; each < commands + COUNT_OF(commands); each++) {
        if (strcmp(each->name, name) == 0) {
            return each->run == errands_delve || each->run == errands_top ||
                   each->run == errands_stats;
        }
    }
    return false;
}

int commands_list(const struct session *session, const char *typed,
                  const char *names[COMMANDS_MOST])
{
    struct name word = latin_word(session, typed);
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
    struct name word = latin_word(session, typed);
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
    if (command == NULL || watch_take_command(session, command->name, line)) {
        return;
    }
    struct rate rate = {config->limits.commands_per_minute, 60 * 1000,
                        config->limits.command_burst};
    const char *refusal = objection(session, command);
    if (refusal == NULL && command->run != errands_quit &&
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
