/* What an action led to, as far as the hero perceived it. The view finds the words. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_EVENT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_EVENT_H

#include "roguehold/base/geometry.h"
#include "roguehold/domain/dungeon/pack.h"
#include "roguehold/domain/name.h"

/* Beside each kind, the fields that it fills. The others mean nothing. */
enum event_kind {
    /* Why an action was refused. */
    EVENT_BLOCKED,          /* at: the wall */
    EVENT_NO_SUCH_ITEM,     /* amount: the enum item_kind asked for */
    EVENT_TOO_MANY_EFFECTS, /* item: the elixir, which stays in the pack */

    EVENT_HERO_HITS,       /* monster, at, amount: damage */
    EVENT_HERO_MISSES,     /* monster, at */
    EVENT_FIRST_BLOW_LOST, /* monster, at: a miss at a kind that always dodges the first blow */
    EVENT_MONSTER_SLAIN,   /* monster, at, item: the treasure that it dropped, perhaps worth 0 */
    EVENT_MONSTER_HITS,    /* monster, at, amount: damage */
    EVENT_MONSTER_MISSES,  /* monster, at */
    EVENT_DRAINED,         /* monster, at, amount: maximum health lost */
    EVENT_PUT_TO_SLEEP,    /* monster, at */
    EVENT_WOKE,

    EVENT_MONSTER_NOTICES,  /* monster, at: it starts to chase */
    EVENT_MONSTER_RESTS,    /* monster, at: and its next blow cannot miss */
    EVENT_MONSTER_VANISHES, /* monster, at */
    EVENT_MONSTER_APPEARS,  /* monster, at */
    EVENT_MONSTER_UNMASKED, /* monster, at, item: what it passed for */

    EVENT_PICKED_UP,   /* item, at; treasure too */
    EVENT_PACK_FULL,   /* item, at: it stays on the floor */
    EVENT_WIELDED,     /* item */
    EVENT_DROPPED,     /* item, at: where the old weapon fell */
    EVENT_ATE,         /* item, amount: health really restored */
    EVENT_DRANK,       /* item, amount: by how much its stat rose */
    EVENT_READ,        /* item, amount: likewise */
    EVENT_EFFECT_ENDS, /* item: the elixir, amount: by how much its stat fell */

    EVENT_DESCENDED, /* amount: the new floor. Earlier events' places are on the old one. */
    EVENT_HARDER,    /* amount: the new level of adaptation */
    EVENT_EASIER,    /* amount: likewise */
    EVENT_DIED,      /* monster, at: the killer */
    EVENT_WON,       /* amount: the hoard */
    EVENT_ABANDONED,

    /* More refusals. */
    EVENT_ASKS,      /* at: an altar, a lock or a wounded adventurer; see the sight's choices */
    EVENT_CANNOT,    /* amount: the enum hindrance */
    EVENT_SEALED,    /* at: the hall's door or stairs */
    EVENT_SHELTERED, /* at: the monster; no blow crosses the edge of a safe place */

    EVENT_HALL_ENTERED,    /* subject: the enum hall_event; HALL_NOTHING on coming back */
    EVENT_HALL_LEFT,       /* back to the floor */
    EVENT_BOSS_APPEARS,    /* monster, at: and the door seals */
    EVENT_BOSS_WARNS,      /* monster, at, subject: its move, amount: turns until it lands */
    EVENT_BOSS_HITS,       /* monster, at, subject: its move, amount: damage */
    EVENT_BOSS_MISSES,     /* monster, at, subject: its move */
    EVENT_BOSS_HEALS,      /* monster, at, amount */
    EVENT_MINION_RISES,    /* monster, at */
    EVENT_HALL_OPENS,      /* the boss is dead, and its minions with it */
    EVENT_RESTORED,        /* amount: health, from an altar */
    EVENT_BLESSED,         /* subject: the blessing */
    EVENT_MONSTER_STUNNED, /* monster, at */
    EVENT_THIRST_SLAKED,   /* amount: health, from BOON_THIRST */

    EVENT_FOUND_NOTHING, /* by searching */
    EVENT_PASSAGE_FOUND, /* at */
    EVENT_PASSAGE_TAKEN, /* amount: the floor. Earlier events' places are on the old layout. */
    EVENT_HINT_READ,     /* subject: into deep.hints, amount: the enum hall_event that it claims */
    EVENT_PICKED_CLEAN,  /* amount: the floor; on taking the last of it, and on each return */
    EVENT_SAFE_PLACE_FOUND,   /* at */
    EVENT_SAFE_PLACE_GRANTED, /* at */
    EVENT_MONSTER_GIVES_UP,   /* monster, at: it lost the hero at a safe place, and healed */

    EVENT_SMASHED,     /* subject: the prop, at; EVENT_PICKED_UP follows if it held something */
    EVENT_OPENED,      /* at: a chest without a lock; likewise */
    EVENT_UNLOCKED,    /* at; likewise */
    EVENT_LOCK_PICKED, /* at; likewise */
    EVENT_LOCK_JAMMED, /* at */
    EVENT_GATHERED,    /* item, at */

    EVENT_TRAP_SPOTTED,  /* subject: the trap, at */
    EVENT_TRAP_DISARMED, /* subject, at */
    EVENT_TRAP_SPRUNG,   /* subject, at, amount: health lost, perhaps 0 */

    /* In all of these, subject is into deep.adventurers. A fallen hero has a name too. */
    EVENT_ADVENTURER_SWAPS,  /* at: the hero walked into them, and they changed places */
    EVENT_ADVENTURER_JOINS,  /* at */
    EVENT_ADVENTURER_CALLS,  /* at: heard even out of sight */
    EVENT_ADVENTURER_THANKS, /* at: now a friend, who shows the hero the floor's secrets */
    EVENT_ADVENTURER_HITS,   /* monster, at: the monster, amount: damage */
    EVENT_ADVENTURER_SLAYS,  /* monster, at: the monster */
    EVENT_ADVENTURER_HURT,   /* monster, at: the adventurer, amount: damage */
    EVENT_ADVENTURER_DIES,   /* monster, at: the adventurer */
    EVENT_ADVENTURER_LEAVES, /* at, amount: FEATURE_SECRET_PASSAGE or FEATURE_SAFE_PLACE */
    EVENT_WOUNDED_SEEN,      /* at, amount: the turns that they have left */
    EVENT_WOUNDED_TENDED,    /* at, item: the food; EVENT_PICKED_UP follows with the gift */
    EVENT_WOUNDED_KILLED,    /* at; EVENT_PICKED_UP follows */
    EVENT_WOUNDED_DIED,      /* at */

    EVENT_TELEPORTED, /* subject: into deep.cities. The hero is now there. */
    EVENT_BOUGHT,     /* item, amount: the price */
    EVENT_SOLD,       /* item, amount: the price */
    EVENT_HEALED,     /* amount: health */
    EVENT_CRAFTED,    /* item */
    EVENT_GAVE,       /* item: the resource and how many, subject: into deep.cities */
    EVENT_RETURNED,   /* amount: the floor that the portal led to */

    EVENT_CHALK_READ /* subject: into deep.chalks, at, name: who wrote it */
};

enum {
    EVENT_KIND_COUNT = EVENT_CHALK_READ + 1,
    EVENTS_MAX = 64
};

struct event {
    enum event_kind kind;
    int monster; /* into rules->monsters */
    struct item item;
    int amount;
    struct point at;
    int subject;
    struct name name; /* of another player; usually empty */
};

/* In order. If there are too many, the last slot holds the latest, so an ending is never lost. */
struct events {
    struct event list[EVENTS_MAX];
    int count;
};

void events_add(struct events *events, struct event event);

#endif
