/*
 * What life's sources share.
 *
 * A life has a fixed number of dwellers. One that is present is in its cell's list, which is kept
 * in the order of the kinds; one that is absent is in none, and waits to return or to be reused.
 */
#ifndef ROGUEHOLD_DOMAIN_LIFE_LIFE_PRIVATE_H
#define ROGUEHOLD_DOMAIN_LIFE_LIFE_PRIVATE_H

#include "roguehold/base/rng.h"
#include "roguehold/domain/life/life.h"

struct dweller {
    struct being being;
    struct dweller *behind; /* the next on its cell */
    struct point home; /* it never goes farther than LORE_CHASE_MOST from here on either axis */
    struct point goal;
    int64_t due_ms; /* for its next act or its return; an item's, for its end */

    const struct person *person;
    const struct patrol *patrol;
    int stop; /* of its route */

    const struct beast_kind *beast;
    struct visitor *prey;

    const struct node_kind *node;

    int64_t dropped_by; /* the id of a visitor */
};

struct life {
    const struct lore *lore;
    const struct city *city;
    struct crowd *crowd;
    struct life_witness witness;
    struct rng luck;
    uint64_t city_version; /* for which everyone stands on open ground */

    struct dweller *dwellers;
    int count;
    struct dweller **cells; /* the foremost on each, by city_index() */
    LIST_HEAD(, visitor) visitors;
};

/* life.c */
struct dweller *life_dweller(const struct life *life, enum being_kind kind, struct point at);
void life_show(struct life *life, struct dweller *dweller, struct point at);
void life_hide(struct life *life, struct dweller *dweller);
void life_face(struct life *life, struct dweller *dweller, struct point target);
void life_report(const struct life *life, struct visitor *visitor, struct deed deed);

/* settle.c: makes the dwellers, and moves those whose ground has changed under them. */
void settle_all(struct life *life);
void settle_again(struct life *life);

/* Whether that kind may be there: people keep to the town, beasts and nodes to the wilds. */
bool settle_suits(const struct life *life, enum being_kind kind, struct point at);

/* Moves `at` to the nearest cell within `steps` that suits the kind and holds none of it. */
bool settle_near(const struct life *life, enum being_kind kind, struct point *at, int steps);

/* wayfinding.c: the first step of a shortest way; false if there is none, or nowhere to go. */
bool wayfinding_first_step(const struct life *life, const struct dweller *dweller,
                           struct point goal, enum direction *direction);

/* Takes that step, unless one of its own kind is in the way. */
bool wayfinding_advance(struct life *life, struct dweller *dweller, struct point goal,
                        int64_t now_ms);

/* One tick of a dweller who is present, given the nearest visitor. */
void townsfolk_act(struct life *life, struct dweller *dweller, struct visitor *nearest,
                   int64_t now_ms);
void beast_act(struct life *life, struct dweller *dweller, struct visitor *nearest, int64_t now_ms);

/* beast.c: every beast that chases this visitor gives up. */
void beast_call_off(struct life *life, const struct visitor *visitor);

/* spoils.c: rolls the yields into the satchel. What does not fit falls on the ground at `at`. */
void spoils_grant(struct life *life, struct visitor *visitor, const struct yields *yields,
                  struct point at, int64_t now_ms);

#endif
