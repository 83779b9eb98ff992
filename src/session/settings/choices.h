/*
 * A row of the table of preferences as a dial with numbered positions, whatever its kind, so that
 * the settings screen and /set treat them all alike. Each function needs a player.
 */
#ifndef ROGUEHOLD_SESSION_SETTINGS_CHOICES_H
#define ROGUEHOLD_SESSION_SETTINGS_CHOICES_H

#include "roguehold/domain/preferences.h"
#include "roguehold/view/screens/settings_page.h"

struct session;

struct choice_mark {
    struct settings_label word;  /* as /set takes it */
    struct settings_label label; /* in the player's language */
};

int choices_count(const struct session *session, const struct preference *row);
struct choice_mark choices_mark(const struct session *session, const struct preference *row,
                                int at);
int choices_position(const struct session *session, const struct preference *row);

/* By word or by label; -1 if there is no such position. */
int choices_find(const struct session *session, const struct preference *row, const char *typed);

void choices_turn_to(struct session *session, const struct preference *row, int at);
void choices_reset(struct session *session, const struct preference *row);

/* `part` is "name" or "help". */
struct phrase choices_describe(const struct session *session, const struct preference *row,
                               const char *part);

/* The commands /set and /settings. False means wrong usage. */
bool choices_command_set(struct session *session, char *arguments);
bool panel_settings_command(struct session *session, char *arguments);

/*
 * What may follow "/set ", so far `typed`: the settings or the values that its last word begins,
 * with commas between. `*last` is set to that word, within `typed`.
 */
struct phrase choices_candidates(const struct session *session, const char *typed,
                                 const char **last);

/* Says every preference and its value. */
void choices_say_all(struct session *session);

#endif
