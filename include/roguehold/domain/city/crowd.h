/*
 * Who stands where in a city, and where that has changed.
 *
 * Each cell has its own list of figures, so looking at a window costs the same however many people
 * the city holds. Changes are numbered, and each cell remembers its latest: a viewer need only keep
 * one number to learn later whether its window is stale.
 */
#ifndef ROGUEHOLD_DOMAIN_CITY_CROWD_H
#define ROGUEHOLD_DOMAIN_CITY_CROWD_H

#include <sys/queue.h>

#include "roguehold/domain/city/city.h"

enum {
    FIGURE_NAME_BYTES = 96,
    FIGURE_COLOUR_BYTES = 32,
};

/* Someone as others see them. */
struct figure {
    char name[FIGURE_NAME_BYTES];
    char colour[FIGURE_COLOUR_BYTES]; /* an id that the theme knows, or empty */
    struct stance stance;
    struct point from; /* where its last step began, and when */
    int64_t moved_ms;
    LIST_ENTRY(figure) on_cell;
};

struct crowd;

/* The city must outlive the crowd. The crowd does not own its figures. */
struct crowd *crowd_new(const struct city *city);
void crowd_free(struct crowd *crowd);

/* A figure's stance must be on the map. While it is in a crowd, only crowd_move() changes it. */
void crowd_add(struct crowd *crowd, struct figure *figure);
void crowd_remove(struct crowd *crowd, struct figure *figure);
void crowd_move(struct crowd *crowd, struct figure *figure, struct stance stance);

/* Records that a cell on the map looks different for some other reason. */
void crowd_touch(struct crowd *crowd, struct point at);

/* Whoever came to a cell last, apart from `except` (which may be NULL); NULL if nobody. */
const struct figure *crowd_at(const struct crowd *crowd, struct point at,
                              const struct figure *except);

/* The column of the first figure in a row of cells on the map; the one past its end if none. */
int crowd_scan(const struct crowd *crowd, struct rect row);

/* The number of the latest change, and whether there has been one in a window since then. */
uint64_t crowd_version(const struct crowd *crowd);
bool crowd_changed(const struct crowd *crowd, struct rect window, uint64_t since);

#endif
