/* What a player can do. An action is atomic: a prompt belongs to the view. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_ACTION_H
#define ROGUEHOLD_DOMAIN_DUNGEON_ACTION_H

#include <stddef.h>

#include "roguehold/base/geometry.h"
#include "roguehold/domain/dungeon/choice.h"
#include "roguehold/domain/name.h"

/* The numbers are stored in journals: add new kinds at the end. */
enum action_kind {
    ACTION_WAIT,
    ACTION_MOVE, /* or attack, smash, open or gather what stands there */
    ACTION_USE,  /* wield, eat, drink or read */
    ACTION_ABANDON,
    ACTION_SEARCH, /* for the secret passage and traps; takes a turn */
    ACTION_CHOOSE, /* one of the sight's choices */

    /* No player takes these. The server does, to bring in what other players have left. */
    ACTION_FALLEN, /* someone on this floor bears the name of a hero who died near this depth */
    ACTION_CHALK   /* there is advice on the ground beside the hero */
};

enum {
    ACTION_OWN_KINDS = ACTION_CHOOSE + 1,
    ACTION_KIND_COUNT = ACTION_CHALK + 1,
    ACTION_BYTES_MAX = 3 + NAME_BYTES
};

struct action {
    enum action_kind kind;
    enum direction direction; /* ACTION_MOVE */
    enum item_kind item_kind; /* ACTION_USE */
    int slot;                 /* ACTION_USE: from 0, in the backpack's order */
    enum choice_kind choice;  /* ACTION_CHOOSE */
    int subject;              /* ACTION_CHOOSE: 0 to UINT16_MAX; ACTION_CHALK: into deep.chalks */
    struct name name;         /* ACTION_FALLEN and ACTION_CHALK: the other player's */
};

static inline struct action action_choose(const struct choice *choice)
{
    return (struct action){
        .kind = ACTION_CHOOSE, .choice = choice->kind, .subject = choice->subject};
}

/* Whether the fields that its kind uses are in range. */
bool action_is_valid(struct action action);

/* Returns the number of bytes written: at least 1, or 0 for an action that is not valid. */
size_t action_pack(struct action action, uint8_t bytes[ACTION_BYTES_MAX]);

/*
 * Reads the action at the front of `bytes`, so packed actions need no separator. Returns the number
 * of bytes that it took, or 0 if they are not a whole, valid action.
 */
size_t action_unpack(const uint8_t *bytes, size_t length, struct action *action);

#endif
