/*
 * The names by which recordings and protocols know what a sight or an event holds as an index: the
 * rows of the content's tables, and the values of enumerations.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_IDS_H
#define ROGUEHOLD_DOMAIN_DUNGEON_IDS_H

#include "roguehold/domain/dungeon/event.h"
#include "roguehold/domain/dungeon/perception.h"

enum ids {
    IDS_NONE, /* a plain number */

    IDS_MODE,
    IDS_MONSTER,
    IDS_ITEM,
    IDS_BLESSING,
    IDS_HINT,
    IDS_PROP,
    IDS_TRAP,
    IDS_ADVENTURER,
    IDS_CITY,
    IDS_CHALK,
    IDS_MOVE, /* of all monsters together; see ids_move() */

    IDS_OUTCOME,
    IDS_SYSTEM,
    IDS_ITEM_KIND,
    IDS_FEATURE_KIND,
    IDS_LOCK,
    IDS_HALL_EVENT,
    IDS_HINDRANCE,
    IDS_MONSTER_STATE,
    IDS_ADVENTURER_STATE,
    IDS_BOND,
    IDS_EVENT,
};

/* NULL for an index that names nothing, such as RULES_NONE. */
const char *ids_name(const struct rules *rules, enum ids table, int index);

/* An index, or RULES_NONE. */
int ids_find(const struct rules *rules, enum ids table, const char *name);

static inline int ids_move(int monster, int move)
{
    return monster * BOSS_MOVES_MAX + move;
}

/* What the `type` of such a feature is. */
enum ids ids_of_feature(enum feature_kind kind);

/* Which of an event's fields mean something, and what. */
struct event_form {
    const char *name;
    bool has_monster, has_item;
    enum ids subject; /* IDS_NONE if it has none; for IDS_MOVE, a move of its monster */
    enum ids amount;
};

extern const struct event_form event_forms[EVENT_KIND_COUNT];

/*
 * Adds a row that has only a name and the look of a question mark, for something that other
 * content knew. Returns its index, or RULES_NONE if the table is full or cannot grow. Such rules
 * are good for drawing, and not for play.
 */
int ids_add_stand_in(struct rules *rules, enum ids table, const char *name);

#endif
