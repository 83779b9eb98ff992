/*
 * The townspeople, beasts, nodes and dropped things of one district, and what players do to them.
 * It is told the time, and tells a crowd which cells have changed.
 */
#ifndef ROGUEHOLD_DOMAIN_LIFE_LIFE_H
#define ROGUEHOLD_DOMAIN_LIFE_LIFE_H

#include "roguehold/domain/city/crowd.h"
#include "roguehold/domain/life/being.h"
#include "roguehold/domain/life/estate.h"

/* A player as life knows them, to be embedded in its owner, who sets the first three fields. */
struct visitor {
    int64_t id; /* the same on every visit, and not 0 */
    const struct figure *figure;
    struct estate *estate;
    int64_t ready_ms; /* for its next blow */
    LIST_ENTRY(visitor) in_life;
};

enum deed_kind {
    DEED_NOTICED, /* by the beast `id` */
    DEED_STRUCK,  /* it, for `amount` */
    DEED_SLEW,    /* it, for `amount` of renown */
    DEED_WOUNDED, /* by it, for `amount` */
    DEED_DEFEATED,
    DEED_GOT,     /* `amount` of the good `id` */
    DEED_NO_ROOM, /* for it */
    DEED_NO_TARGET,
    DEED_AT_PEACE, /* no blow is struck in town */
    DEED_KINDS
};

/* Something that a visitor did or suffered. */
struct deed {
    enum deed_kind kind;
    const char *id;
    int amount;
    struct point at;
};

/* Called at once, so it must not change the life. Waking the defeated in town is left to it. */
struct life_witness {
    void (*see)(void *context, struct visitor *visitor, const struct deed *deed);
    void *context;
};

/* All of these must outlive the life. */
struct life_setting {
    const struct lore *lore;
    const struct city *city;
    struct crowd *crowd;
    struct life_witness witness;
    uint64_t seed; /* of its luck; where things live depends on the map alone */
};

struct life *life_new(const struct life_setting *setting);
void life_free(struct life *life);

void life_join(struct life *life, struct visitor *visitor);
void life_part(struct life *life, struct visitor *visitor);

/* Lets what is near a visitor act. False if nothing is, so that no tick is needed until one moves.
 */
bool life_tick(struct life *life, int64_t now_ms);

/* Strikes the beast on `cell`, or with NULL the likeliest one in reach. False if no blow fell. */
bool life_attack(struct life *life, struct visitor *visitor, const struct point *cell,
                 int64_t now_ms);

/* Picks up or gathers what is on a cell in reach. False if there is nothing. */
bool life_collect(struct life *life, struct visitor *visitor, struct point cell, int64_t now_ms);

/* Puts up to `count` from a slot of the satchel on the ground. False if too much lies there. */
bool life_drop(struct life *life, struct visitor *visitor, int slot, int count, int64_t now_ms);

/* The being of that kind on a cell, even behind another; NULL if none. */
const struct being *life_find(const struct life *life, enum being_kind kind, struct point at);

/* The nearest being of that kind within `steps`, the one ahead first; NULL if none. */
const struct being *life_nearest(const struct life *life, enum being_kind kind,
                                 struct stance stance, int steps);

/* Who a being of the kind BEING_PERSON is. */
const struct person *life_person(const struct being *being);

#endif
