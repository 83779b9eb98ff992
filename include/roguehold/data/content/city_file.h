/* Reads, validates and writes city maps. docs/maps.md describes the format. */
#ifndef ROGUEHOLD_DATA_CONTENT_CITY_FILE_H
#define ROGUEHOLD_DATA_CONTENT_CITY_FILE_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"
#include "roguehold/domain/city/city.h"

/*
 * Fills an atlas from every JSON file in a directory; exactly one must be the starting city.
 * Release it with city_atlas_release(). After a fault the atlas is empty.
 */
bool city_file_load_all(const char *directory, struct city_atlas *atlas, struct fault *fault);

/* Appends the text of a file that would load as this very map. */
void city_file_print(const struct city *city, struct buffer *text);

/*
 * Replaces the city's file in the directory in one step, and keeps the old one as NAME.old.
 * It waits for the disk, so it is not for the event loop.
 */
bool city_file_save(const char *directory, const struct city *city, struct fault *fault);

#endif
