/* What the files of the dungeon's prose share. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_PROSE_PROSE_PARTS_H
#define ROGUEHOLD_VIEW_DUNGEON_PROSE_PROSE_PARTS_H

#include "roguehold/view/prose/prose_dungeon.h"

/* Tells of the things in sight that `told` has no bit for, and then gives a bit to each known one.
 */
void prose_sightings_news(struct prose *prose, const struct dungeon_scene *scene,
                          struct dungeon_told *told);

/* Takes the bits from the things in sight, so that they are told of again. */
void prose_sightings_forget(const struct sight *sight, struct dungeon_told *told);

/* "Sword: damage 4 to 9; 20% better than what you hold." */
struct phrase prose_item_line(const struct dungeon_scene *scene, const struct catalog *words,
                              struct item item);

#endif
