/*
 * A row of the table of preferences as a dial with numbered positions, whatever its kind, so that
 * the settings screen and /set treat them all alike. Each function needs a player.
 */
#ifndef ROGUEHOLD_SESSION_DIALS_H
#define ROGUEHOLD_SESSION_DIALS_H

#include "roguehold/domain/preferences.h"
#include "roguehold/view/settings_page.h"

struct session;

struct dial_mark {
    struct settings_label word;  /* as /set takes it */
    struct settings_label label; /* in the player's language */
};

int dials_count(const struct session *session, const struct preference *row);
struct dial_mark dials_mark(const struct session *session, const struct preference *row, int at);
int dials_position(const struct session *session, const struct preference *row);

/* By word or by label; -1 if there is no such position. */
int dials_find(const struct session *session, const struct preference *row, const char *typed);

void dials_turn_to(struct session *session, const struct preference *row, int at);
void dials_reset(struct session *session, const struct preference *row);

/* `part` is "name" or "help". */
struct phrase dials_describe(const struct session *session, const struct preference *row,
                             const char *part);

/* The commands /set and /settings. False means wrong usage. */
bool dials_command_set(struct session *session, char *arguments);
bool panel_settings_command(struct session *session, char *arguments);

/*
 * What may follow "/set ", so far `typed`: the settings or the values that its last word begins,
 * with commas between. `*last` is set to that word, within `typed`.
 */
struct phrase dials_candidates(const struct session *session, const char *typed, const char **last);

/* Says every preference and its value. */
void dials_say_all(struct session *session);

#endif
