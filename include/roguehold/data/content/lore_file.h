/* Reads etc/life/ and etc/dialogues/. docs/life.md describes the files. */
#ifndef ROGUEHOLD_DATA_CONTENT_LORE_FILE_H
#define ROGUEHOLD_DATA_CONTENT_LORE_FILE_H

#include "roguehold/base/catalog.h"
#include "roguehold/domain/life/lore.h"

/*
 * Every name and line must be among `words`, the catalogue that all others fall back on.
 * NULL on a fault. Free with lore_free().
 */
struct lore *lore_file_load(const char *etc_directory, const struct catalog *words,
                            struct fault *fault);

#endif
