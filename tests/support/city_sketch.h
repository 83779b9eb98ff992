/* Small cities for tests. */
#ifndef ROGUEHOLD_TESTS_CITY_SKETCH_H
#define ROGUEHOLD_TESTS_CITY_SKETCH_H

#include "roguehold/domain/city/city.h"

/*
 * From rows that each end in a line feed: `#` wall, `T` tree, `+` door, `>` gate, `~` water,
 * `=` bridge, `@` the spawn point (facing north), and grass for the rest, which a digit raises
 * to that height. All of it is wilds, and it has been surveyed. Free with city_free().
 */
struct city *city_sketch(const char *rows);

#define assert_point(actual, wanted_x, wanted_y)                                                   \
    do {                                                                                           \
        struct point found = (actual);                                                             \
        assert_int_equal(found.x, (wanted_x));                                                     \
        assert_int_equal(found.y, (wanted_y));                                                     \
    } while (0)

#endif
