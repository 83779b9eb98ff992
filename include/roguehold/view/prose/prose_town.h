/* A city in words: where one stands, what is about, and one's own belongings. */
#ifndef ROGUEHOLD_VIEW_PROSE_PROSE_TOWN_H
#define ROGUEHOLD_VIEW_PROSE_PROSE_TOWN_H

#include "roguehold/domain/city/scene.h"
#include "roguehold/domain/life/being.h"
#include "roguehold/domain/life/estate.h"
#include "roguehold/view/prose/naming.h"
#include "roguehold/view/prose/prose.h"

enum {
    PROSE_TOWN_ANYWHERE = 2 * CITY_SIDE_MOST,
    TOWN_BEINGS_MOST = 256,
};

/* prose_town.c */
void prose_town_look(struct prose *prose, const struct scene *scene);

/* One sentence: the ground, the zone and the nearest landmark. */
void prose_town_position(struct prose *prose, const struct scene *scene);
void prose_town_exits(struct prose *prose, const struct scene *scene);
void prose_town_places(struct prose *prose, const struct scene *scene);
void prose_town_map(struct prose *prose, const struct scene *scene, int columns);

/* Those of one kind within so many steps. Returns how many. */
int prose_town_beings(struct prose *prose, const struct scene *scene, enum being_kind kind,
                      int steps);
void prose_town_examine(struct prose *prose, const struct scene *scene, const struct being *being);
void prose_town_landmark(struct prose *prose, const struct scene *scene,
                         const struct landmark *landmark);

/* What keeps one from stepping on a cell: "wall", "deep water". */
struct phrase prose_town_obstacle(const struct catalog *words, const struct city *city,
                                  struct point at);

/* town_search.c. `kinds` has a bit for each enum being_kind. Nearest first. */
int town_search_beings(const struct scene *scene, unsigned kinds, int steps,
                       const struct being *found[TOWN_BEINGS_MOST]);

/* What a player has named, or NULL. With no name, the nearest within `sight` steps. */
const struct being *town_search_being(const struct scene *scene, const struct catalog *words,
                                      const char *typed, unsigned kinds, int sight);
const struct landmark *town_search_landmark(const struct city *city, const struct catalog *words,
                                            const char *typed);

/* Where to walk for a landmark: into its house, or into its gate or its coach. */
struct point town_search_goal(const struct city *city, const struct landmark *landmark);

/* The nearest cell that is well outside the town; `from` if there is none. */
struct point town_search_wilds(const struct city *city, struct point from);

/* prose_estate.c */
void prose_estate_standing(struct prose *prose, const struct lore *lore,
                           const struct estate *estate);
void prose_estate_satchel(struct prose *prose, const struct estate *estate);
void prose_estate_good(struct prose *prose, const struct lore *lore, const struct stack *stack);

#endif
