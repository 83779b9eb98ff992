/* One action in progress: what every rule needs at hand, and how it reports. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_TURN_H
#define ROGUEHOLD_DOMAIN_DUNGEON_TURN_H

#include "roguehold/domain/dungeon/run.h"

struct turn {
    const struct rules *rules;
    struct run *run;
    struct events *events;
    bool hero_asleep; /* the sleep is over before the action is, so the run need not store it */
};

void turn_report(struct turn *turn, struct event event);

/* Says why the action is refused, and returns false. */
bool turn_refuse(struct turn *turn, enum hindrance hindrance);

/* Reports something about a monster, but only if the hero can see it. */
void turn_report_monster(struct turn *turn, enum event_kind kind, const struct monster *monster,
                         int amount);

/* Game time passes for the hero alone: the count of turns grows, elixirs wear off, and the wounded
 * weaken. */
void turn_advance_clock(struct turn *turn, int ticks);

/* The hero has spent this long: the monsters act, and the clock moves on. Not in a city, where no
 * time passes. */
void turn_pass(struct turn *turn, int ticks);

#endif
