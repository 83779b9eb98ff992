/* Reads and validates city maps. docs/town.md describes the format. */
#ifndef ROGUEHOLD_DATA_CITY_FILE_H
#define ROGUEHOLD_DATA_CITY_FILE_H

#include "roguehold/base/fault.h"
#include "roguehold/domain/city/city.h"

/*
 * Fills an atlas from every JSON file in a directory; exactly one must be the starting city.
 * Release it with city_atlas_release(). After a fault the atlas is empty.
 */
bool city_file_load_all(const char *directory, struct city_atlas *atlas, struct fault *fault);

#endif
