/* The slash commands. One table serves running them, completing them and the help. */
#ifndef ROGUEHOLD_SESSION_COMMANDS_H
#define ROGUEHOLD_SESSION_COMMANDS_H

#include "roguehold/base/catalog.h"

struct session;

enum {
    COMMANDS_MOST = 64
};

/* `line` is what follows the slash, and is cut up in place. */
void commands_run(struct session *session, char *line);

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

/* showing.c. False means wrong usage. */
bool showing_command_replay(struct session *session, char *arguments);
bool showing_command_summary(struct session *session, char *arguments);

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
