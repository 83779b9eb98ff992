/* What an action led to, as far as the hero perceived it. The view finds the words. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_EVENT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_EVENT_H

#include "roguehold/base/geometry.h"
#include "roguehold/domain/dungeon/pack.h"

/* Beside each kind, the fields that it fills. The others mean nothing. */
enum event_kind {
    /* Why an action was refused. */
    EVENT_BLOCKED,          /* at: the wall */
    EVENT_NO_SUCH_ITEM,     /* amount: the enum item_kind asked for */
    EVENT_TOO_MANY_EFFECTS, /* item: the elixir, which stays in the pack */

    EVENT_HERO_HITS,       /* monster, at, amount: damage */
    EVENT_HERO_MISSES,     /* monster, at */
    EVENT_FIRST_BLOW_LOST, /* monster, at: a miss at a kind that always dodges the first blow */
    EVENT_MONSTER_SLAIN,   /* monster, at, item: the treasure that it dropped */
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
    EVENT_ABANDONED
};

enum {
    EVENT_KIND_COUNT = EVENT_ABANDONED + 1,
    EVENTS_MAX = 64
};

struct event {
    enum event_kind kind;
    int monster; /* into rules->monsters */
    struct item item;
    int amount;
    struct point at;
};

/* In order. If there are too many, the last slot holds the latest, so an ending is never lost. */
struct events {
    struct event list[EVENTS_MAX];
    int count;
};

void events_add(struct events *events, struct event event);

#endif
