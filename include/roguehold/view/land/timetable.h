/* The board at the coach stop: every city, and whether one may go there. */
#ifndef ROGUEHOLD_VIEW_LAND_TIMETABLE_H
#define ROGUEHOLD_VIEW_LAND_TIMETABLE_H

#include "roguehold/domain/city/city.h"
#include "roguehold/view/ui/canvas.h"

struct timetable_row {
    const char *city; /* its name is the noun "city.ID" */
    bool is_here, is_open;
};

struct timetable {
    struct timetable_row rows[CITY_ATLAS_MOST];
    int count;
    int chosen;
};

void timetable_draw(const struct timetable *table, const struct canvas *canvas);

/* The row that is drawn at a cell of a screen of this size; -1 if there is none. */
int timetable_row_at(const struct timetable *table, struct rect screen, struct point at);

#endif
