/* What the commands that work everywhere mean in each place. */
#ifndef ROGUEHOLD_SESSION_LINES_LINES_PLACES_H
#define ROGUEHOLD_SESSION_LINES_LINES_PLACES_H

#include "lines_commands.h"

/* A `name` is as the player typed it, and may be empty. */
struct line_place {
    void (*look)(struct session *session, const char *name);
    void (*step)(struct session *session, enum direction direction, int steps);
    void (*run)(struct session *session, enum direction direction);
    void (*go)(struct session *session, const char *name);
    void (*explore)(struct session *session);
    void (*down)(struct session *session);
    void (*attack)(struct session *session, const char *name);
    void (*get)(struct session *session, const char *name);
    void (*exits)(struct session *session);
    void (*threats)(struct session *session);
    void (*things)(struct session *session);
    void (*map)(struct session *session, int columns);
};

extern const struct line_place lines_town, lines_dungeon;

/* False unless the word is one for a direction, in any language. */
bool lines_places_direction(const struct session *session, const char *word,
                            enum direction *direction);

/* Says that nothing of that name is known, or with no name the message `if_unnamed`. */
void lines_places_say_missing(struct session *session, const char *name, const char *if_unnamed);

/* lines_dungeon.c and lines_town.c: what has changed since the last prompt. */
void lines_dungeon_follow(struct session *session, bool has_arrived);
void lines_town_follow(struct session *session, bool has_arrived);

/* Both see to it that what comes of them is told. */
void lines_dungeon_act(struct session *session, struct action action);
void lines_dungeon_set_out(struct session *session, struct journey journey);

/* lines_fight.c */
void lines_fight_attack(struct session *session, const char *name);

/* lines_stroll.c: a city's steps, which take real time. */
void lines_stroll_step(struct session *session, enum direction direction, int steps);
void lines_stroll_run(struct session *session, enum direction direction);
void lines_stroll_go(struct session *session, const char *name);
void lines_stroll_explore(struct session *session);
void lines_stroll_attack(struct session *session, const char *name);
void lines_stroll_get(struct session *session, const char *name);

#endif
