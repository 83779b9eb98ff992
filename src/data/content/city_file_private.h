/* What the reading and the writing of a map file share. */
#ifndef ROGUEHOLD_DATA_CONTENT_CITY_FILE_PRIVATE_H
#define ROGUEHOLD_DATA_CONTENT_CITY_FILE_PRIVATE_H

#include "roguehold/data/content/city_file.h"
#include "roguehold/data/json/reader.h"

enum {
    CITY_FILE_FORMAT = 1,
    CITY_FILE_NOISE = '.', /* in a row of heights: whatever the relief gives */
};

#define CITY_FILE_DIGITS "0123456789abcdef"

_Static_assert(sizeof CITY_FILE_DIGITS == CITY_HEIGHT_MOST + 2, "every height has its digit");

/* Reads the ground, the objects and the heights. The city must have its size and its relief. */
void city_file_read_layers(struct node root, struct city *city);

#endif
