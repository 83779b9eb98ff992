/*
 * A run built from a few rows of map text, with the content of etc/.
 *
 *     struct scene scene;
 *     SCENE(&scene, "#######",
 *                   "#@.z..+,,",
 *                   "#######");
 *     scene_play(&scene, "dd.");
 *
 * `#` is wall, space rock, `.` room, `+` door, `,` corridor, `>` the exit, `_` safe and `@` the
 * hero. A monster's or an item's glyph is the first of the content that has it, as found on floor
 * 1; a mimic passes for food. Whatever is on the picture's edge is walled in. A scene owns no
 * memory.
 */
#ifndef ROGUEHOLD_TESTS_SCENE_H
#define ROGUEHOLD_TESTS_SCENE_H

#include "roguehold/domain/dungeon/perception.h"
#include "roguehold/domain/dungeon/run.h"

struct scene {
    struct rules rules; /* its own copy, which a test may change */
    struct run run;
    struct events events; /* of the last action */
    struct sight sight;   /* after the last action */
};

#define SCENE(scene, ...) scene_build((scene), (const char *const[]){__VA_ARGS__, NULL})
void scene_build(struct scene *scene, const char *const *rows);

/* The same in the campaign. Each monster carries SCENE_LOOT; features are added by hand. */
#define DEEP_SCENE(scene, ...) scene_build_deep((scene), (const char *const[]){__VA_ARGS__, NULL})
void scene_build_deep(struct scene *scene, const char *const *rows);

enum {
    SCENE_LOOT = 10
};

/* A real first floor of the classic mode instead. */
void scene_start(struct scene *scene, uint64_t seed);

/* A real floor of any mode. */
void scene_start_in(struct scene *scene, const char *mode, uint64_t seed, int depth);

/* Starts again under the scene's rules as they are now, which saves loading them. */
void scene_restart(struct scene *scene, uint64_t seed, int depth);

/* Refreshes `sight`, after a test has changed the run by hand. */
void scene_look(struct scene *scene);

bool scene_apply(struct scene *scene, struct action action);

/* Keys as a player types them: `w a s d .`, `f` to search, or one of `h j k e` and a digit. False
 * if refused. */
bool scene_play(struct scene *scene, const char *keys);

/* The last action's first event of this kind, or NULL. */
const struct event *scene_event(const struct scene *scene, enum event_kind kind);

struct item scene_item(const struct scene *scene, const char *id, int value);

/* Puts an item in the backpack. */
void scene_give(struct scene *scene, const char *id, int value);

struct monster_type *scene_type(struct scene *scene, const char *id);

/* Gives the hero and every monster so much health that no fight ends. */
void scene_toughen(struct scene *scene);

/* Any action but abandoning; mostly steps. */
struct action scene_random_action(struct rng *rng);

/* The same, but also searching and choosing, from what is listed or at random. */
struct action scene_random_deep_action(const struct scene *scene, struct rng *rng);

/* Adds a feature that holds nothing. The test may change the rest, and then look again. */
struct feature *scene_feature(struct scene *scene, enum feature_kind kind, int type,
                              struct point at);

struct adventurer *scene_adventurer(struct scene *scene, enum temper temper, struct point at);

/* The first of this kind that the hero sees, or NULL. */
const struct seen_feature *scene_seen(const struct scene *scene, enum feature_kind kind);
const struct choice *scene_choice(const struct scene *scene, enum choice_kind kind);

/* Takes the first choice of this kind, which must be listed. False if it is refused. */
bool scene_choose(struct scene *scene, enum choice_kind kind);

/* Puts the hero beside a cell, and walks or bumps into it. False if refused or hemmed in. */
bool scene_approach(struct scene *scene, struct point cell);

/* Walks into the floor's own feature of this kind, found out if it was hidden. */
bool scene_visit(struct scene *scene, enum feature_kind kind);

struct depth_record *scene_record(struct scene *scene);

#endif
