/* The hall behind a floor's exit. It is dug, and its event set up, when it is first entered. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_EVENT_HALL_H
#define ROGUEHOLD_DOMAIN_DUNGEON_EVENT_HALL_H

#include "turn.h"

/* How likely each event is at the run's depth, finales aside. */
void event_hall_weights(const struct rules *rules, const struct run *run,
                        int weights[HALL_EVENT_COUNT]);

/* Decides a new layout's event. */
void event_hall_draw(const struct rules *rules, struct run *run);

/* The hero has stepped on the floor's exit, or on the hall's door. */
void event_hall_enter(struct turn *turn);
void event_hall_leave(struct turn *turn);

/* The boss has died at this cell: the seals, marks and minions go, and the prizes fall. */
void event_hall_open(struct turn *turn, struct point grave);

/* The altars. */
void event_hall_offer_restoration(const struct rules *rules, const struct run *run,
                                  struct choice choice, struct choices *choices);
void event_hall_offer_blessings(const struct rules *rules, const struct run *run,
                                struct choice choice, struct choices *choices);
void event_hall_restore(struct turn *turn, const struct choice *choice);
void event_hall_bless(struct turn *turn, const struct choice *choice);

#endif
