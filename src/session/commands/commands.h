/* The commands. One table serves the command line, line mode, completion and the help. */
#ifndef ROGUEHOLD_SESSION_COMMANDS_COMMANDS_H
#define ROGUEHOLD_SESSION_COMMANDS_COMMANDS_H

#include "roguehold/base/catalog.h"

struct session;

enum {
    COMMANDS_ADMIN_MOST = 48,
    COMMANDS_MOST = 160 + COMMANDS_ADMIN_MOST,
};

enum audience {
    FOR_ANYONE,
    FOR_PLAYERS,
    FOR_GUESTS,
    FOR_SSH_PLAYERS,
    FOR_TOWN,
    FOR_OPERATORS,
    FOR_SCREEN_PLAYERS,

    /* In line mode only. These are play, and count as keys rather than against the commands' limit.
     */
    FOR_LINES,
    FOR_LINE_STRANGERS,
    FOR_LINE_PLAYERS,
    FOR_LINE_TOWN,
    FOR_LINE_DUNGEON,
};

struct command {
    const char *name;
    const char *alias; /* may be NULL */
    enum audience audience;
    bool (*run)(struct session *session, char *arguments); /* false for wrong usage */
};

/* The rows of admin_table.c have steps in place of `run`, and are never abbreviated. */
bool commands_is_admin(const struct session *session, const char *name);

/* Whether it is for operators, and this session is no operator's: no help or guess names it. */
bool commands_is_hidden(const struct session *session, const char *name);

/* NULL after the last. */
const struct command *commands_at(int index);

/* `line` is what follows the slash, and is cut up in place. */
void commands_run(struct session *session, char *line);

/* The same for a line with no slash, where "s" is south and not an alias of "say". */
void commands_run_bare(struct session *session, char *line);

/* How long until limits.commands_per_minute allows another. */
int64_t commands_wait_ms(const struct session *session);

/* The name of the command that a word stands for. If there is none: NULL, and the player is told.
 */
const char *commands_resolve(struct session *session, const char *typed, bool is_bare);

/* The same for a bare word, and without telling. */
const char *commands_meant(const struct session *session, const char *typed);

/* commands_words.c. The message "command.NAME.words", whose first is the one that is shown. */
struct phrase commands_words_of(const struct catalog *words, const char *name);

/* Each gives a command's name, or NULL. */
const char *commands_by_word(const struct session *session, const char *typed);
const char *commands_by_start(const struct session *session, const char *typed);

/* Tells a player in line mode that there is no such command, and what they may have meant. */
void commands_suggest(struct session *session, const char *typed);

/* The names of the commands open to this session that a line, so far typed, may turn out to be. */
int commands_list(const struct session *session, const char *typed,
                  const char *names[COMMANDS_MOST]);

bool commands_takes_mode(const char *name);

/* `part` is "usage" or "help". */
struct phrase commands_describe(const struct session *session, const char *name, const char *part);

/* Cuts the first word off `*rest`, and returns it; an empty string if there is none. */
char *commands_take_word(char **rest);

/* False, and `*number` as it was, unless the whole word is a number in the range. */
bool commands_read_number(const char *word, int lowest, int highest, int *number);

/* replay_panel.c. False means wrong usage. */
bool replay_panel_command_replay(struct session *session, char *arguments);
bool replay_panel_command_summary(struct session *session, char *arguments);

/* town_travel.c. False means wrong usage. */
bool town_travel_teleport(struct session *session, char *arguments);
bool town_travel_join(struct session *session, char *arguments);

/* preferences.c: the commands by which players set themselves up. False means wrong usage. */
bool preferences_language(struct session *session, char *arguments);
bool preferences_colour(struct session *session, char *arguments);
bool preferences_display(struct session *session, char *arguments);
bool preferences_register(struct session *session, char *arguments);
bool preferences_code(struct session *session, char *arguments);
bool preferences_key(struct session *session, char *arguments);

void preferences_set_language(struct session *session, const struct catalog *words);

#endif
