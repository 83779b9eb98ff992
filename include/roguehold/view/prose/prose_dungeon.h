/* The dungeon in words: what a screen shows of the same scene, by direction and distance. */
#ifndef ROGUEHOLD_VIEW_PROSE_PROSE_DUNGEON_H
#define ROGUEHOLD_VIEW_PROSE_PROSE_DUNGEON_H

#include "roguehold/view/dungeon/dungeon_view.h"
#include "roguehold/view/dungeon/ending.h"
#include "roguehold/view/prose/naming.h"
#include "roguehold/view/prose/prose.h"
#include "roguehold/view/prose/spot.h"

/* What a player has been told, so that only what differs is told next. Zeroed, it is nothing. */
struct dungeon_told {
    int floor, layout;
    enum spot_kind spot;
    struct rect room;
    int way_count;
    uint64_t beings, choices;                            /* stamps */
    uint8_t things[GRID_HEIGHT_MAX][GRID_WIDTH_MAX / 8]; /* a bit for each cell that had one */
};

/* prose_scene.c: all that the hero sees. */
void prose_dungeon_look(struct prose *prose, const struct dungeon_scene *scene);

/* Only what has changed, which it notes. A corridor is described only with `has_paused`. */
void prose_dungeon_news(struct prose *prose, const struct dungeon_scene *scene,
                        struct dungeon_told *told, bool has_paused);

void prose_dungeon_exits(struct prose *prose, const struct dungeon_scene *scene);

/* prose_sightings.c. Both return how many they told of. */
int prose_dungeon_beings(struct prose *prose, const struct dungeon_scene *scene, bool in_full);
int prose_dungeon_things(struct prose *prose, const struct dungeon_scene *scene);

enum sighting_kind {
    SIGHTING_MONSTER = 1,
    SIGHTING_ADVENTURER = 2,
    SIGHTING_WAY = 4, /* the stairs, or either side of a hall's door */
    SIGHTING_FEATURE = 8,
    SIGHTING_ITEM = 16,
    SIGHTING_ANY = 31,
};

/* Where the thing is that a player has named, among those of the `kinds`. False if there is none.
 */
bool prose_dungeon_find(const struct dungeon_scene *scene, const struct catalog *words,
                        const char *typed, unsigned kinds, struct point *at);

/* prose_examine.c: what is on a cell, and what would come of dealing with it. */
void prose_dungeon_examine(struct prose *prose, const struct dungeon_scene *scene, struct point at);

/* prose_map.c: no wider than `columns`. */
void prose_dungeon_map(struct prose *prose, const struct dungeon_scene *scene, int columns);

/* prose_hero.c */
void prose_hero_sheet(struct prose *prose, const struct dungeon_scene *scene);
void prose_hero_pack(struct prose *prose, const struct dungeon_scene *scene);
void prose_hero_pocket(struct prose *prose, const struct dungeon_scene *scene, enum item_kind kind);
void prose_hero_item(struct prose *prose, const struct dungeon_scene *scene, struct item item);
void prose_hero_statistics(struct prose *prose, const struct statistics *statistics);
void prose_hero_ending(struct prose *prose, const struct ending *ending);

/* prose_choices.c: those on the spot, numbered from 1; and those of one counter in a city. */
void prose_choices(struct prose *prose, const struct dungeon_scene *scene);
void prose_counter(struct prose *prose, const struct dungeon_scene *scene, enum choice_kind kind);

#endif
