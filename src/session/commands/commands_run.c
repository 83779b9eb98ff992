/* Finds the command that a line names, and runs it if the session may. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "session/admin/admin_game.h"
#include "session/session.h"
#include "session/watch/watch.h"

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

static const char *objection_of_lines(const struct session *session, enum audience audience)
{
    const struct player *player = session->player;
    if (session->lines == NULL) {
        return "lines.mode.needs_lines";
    }
    if (audience == FOR_LINES || audience == FOR_LINE_STRANGERS) {
        return audience == FOR_LINE_STRANGERS && player != NULL ? "lines.mode.needs_title" : NULL;
    }
    if (player == NULL) {
        return "command.needs_login";
    }
    if (audience == FOR_LINE_TOWN && player->whereabouts != PLAYER_IN_TOWN) {
        return "command.needs_town";
    }
    return audience == FOR_LINE_DUNGEON && player->whereabouts != PLAYER_IN_DUNGEON
               ? "lines.mode.needs_dungeon"
               : NULL;
}

/* The message that says why this session may not run the command, or NULL if it may. */
static const char *objection(const struct session *session, const struct command *command)
{
    const struct player *player = session->player;
    if (command->audience >= FOR_LINES) {
        return objection_of_lines(session, command->audience);
    }
    if (command->audience == FOR_SCREEN_PLAYERS && session->lines != NULL) {
        return "lines.needs_screen";
    }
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
        uint32_t place =
            key_place(personalise_key(session, (struct key){.code = text_next(&typed)}));
        word.text[i] = (char)(place < 0x80 ? place : '_');
    }
    return word;
}

int commands_list(const struct session *session, const char *typed,
                  const char *names[COMMANDS_MOST])
{
    struct name word = latin_word(session, typed);
    size_t compared = strlen(word.text) + (strchr(typed, ' ') != NULL);
    int count = 0;
    for (int i = 0; commands_at(i) != NULL; i++) {
        if (strncmp(commands_at(i)->name, word.text, compared) == 0 &&
            objection(session, commands_at(i)) == NULL) {
            names[count++] = commands_at(i)->name;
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

/* By its name or its alias; NULL if there is none. */
static const struct command *find(const struct session *session, const char *typed)
{
    struct name word = latin_word(session, typed);
    const struct command *each;
    for (int i = 0; (each = commands_at(i)) != NULL; i++) {
        if (strcmp(each->name, word.text) == 0 ||
            (each->alias != NULL && strcmp(each->alias, word.text) == 0)) {
            break;
        }
    }
    return each;
}

bool commands_is_admin(const struct session *session, const char *name)
{
    return find(session, name)->run == NULL;
}

static bool is_hidden(const struct session *session, const struct command *command)
{
    return command->audience == FOR_OPERATORS && objection(session, command) != NULL;
}

bool commands_is_hidden(const struct session *session, const char *name)
{
    return is_hidden(session, find(session, name));
}

static const char *identify(const struct session *session, const char *typed, bool is_bare)
{
    const struct command *exact = find(session, typed);
    if (exact != NULL && !is_hidden(session, exact) &&
        (!is_bare || strcmp(exact->name, typed) == 0)) {
        return exact->name;
    }
    const char *name = commands_by_word(session, typed);
    if (name == NULL && exact != NULL) {
        return exact->name;
    }
    return name == NULL && session->lines != NULL ? commands_by_start(session, typed) : name;
}

const char *commands_meant(const struct session *session, const char *typed)
{
    return identify(session, typed, true);
}

static void say_unknown(struct session *session, const char *typed)
{
    struct name word = latin_word(session, typed);
    struct text_guess guess = {.word = word.text};
    for (int i = 0; commands_at(i) != NULL; i++) {
        if (commands_at(i)->audience < FOR_LINES && !is_hidden(session, commands_at(i))) {
            text_guess_offer(&guess, commands_at(i)->name);
        }
    }
    struct name shown;
    text_copy(shown.text, sizeof shown.text, typed);
    session_say(session, TONE_WARNING,
                text_guess_is_close(&guess) ? "command.misspelt" : "command.unknown",
                ARGS(ARG_TEXT("typed", shown.text), ARG_TEXT("guess", guess.best)));
}

const char *commands_resolve(struct session *session, const char *typed, bool is_bare)
{
    const char *name = identify(session, typed, is_bare);
    if (name == NULL) {
        (session->lines != NULL ? commands_suggest : say_unknown)(session, typed);
    }
    return name;
}

static struct rate command_rate(const struct session *session)
{
    const struct config *config = session->hall->config;
    return (struct rate){config->limits.commands_per_minute, 60 * 1000,
                         config->limits.command_burst};
}

int64_t commands_wait_ms(const struct session *session)
{
    return rate_wait(&session->command_meter, command_rate(session), clock_ms());
}

static void run(struct session *session, char *line, bool is_bare)
{
    const char *name = commands_resolve(session, commands_take_word(&line), is_bare);
    const struct command *command = name != NULL ? find(session, name) : NULL;
    /* An operator who watches is just the one who may have to step in. */
    bool moves_nobody =
        command != NULL && (command->run == NULL || command->run == admin_game_command);
    if (command == NULL || (!moves_nobody && watch_take_command(session, name, line))) {
        return;
    }
    const char *refusal = objection(session, command);
    if (refusal == NULL && command->audience < FOR_LINES && strcmp(name, "quit") != 0 &&
        !rate_take(&session->command_meter, command_rate(session), clock_ms())) {
        refusal = "command.too_fast";
    }
    if (refusal != NULL) {
        session_say(session, TONE_WARNING, refusal, NULL);
    } else if (command->run == NULL) {
        admin_game_run(session, admin_command_find(name), line);
    } else if (!command->run(session, line)) {
        session_say(session, TONE_WARNING, "command.usage_is",
                    ARGS(ARG_TEXT("usage", commands_describe(session, name, "usage").text)));
    }
}

void commands_run(struct session *session, char *line)
{
    run(session, line, false);
}

void commands_run_bare(struct session *session, char *line)
{
    run(session, line, true);
}
