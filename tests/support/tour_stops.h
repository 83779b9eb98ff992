/* Ways to lead the visitor to a screen, and the part of the tour that needs a hero. */
#ifndef ROGUEHOLD_TESTS_TOUR_STOPS_H
#define ROGUEHOLD_TESTS_TOUR_STOPS_H

#include "support/tour.h"

#define ESC "\033"
#define DOWN "\033[B"
#define END "\033[F"

/* The visitor presses the keys. A stop then looks, and a visit also needs a panel to be open. */
void tour_type(struct tour *tour, const char *keys);
void tour_stop(struct tour *tour, const char *keys, const char *name);
void tour_visit(struct tour *tour, const char *keys, const char *name);

/* Presses the keys again and again, with a glance each time. */
void tour_vary(struct tour *tour, const char *keys, int times, const char *name);

void tour_delve(struct tour *tour, struct session *session);
struct run *tour_run_of(const struct session *session);

/* In this order, from the town. */
void tour_see_the_dungeon(struct tour *tour);
void tour_see_the_shops_and_the_end(struct tour *tour);

#endif
