/* What things are called, how they are drawn, and what they would do for the hero. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_DESCRIBE_H
#define ROGUEHOLD_VIEW_DUNGEON_DESCRIBE_H

#include "roguehold/view/dungeon/dungeon_view.h"

struct signed_number {
    char text[24];
};

struct signed_number describe_signed(int64_t number);

/* Adds a part to a list, after `separator` unless it is the first. An empty part adds nothing. */
void describe_append(struct phrase *list, const char *separator, struct phrase part);

/* `group` holds a message for each kind of item. NO_ITEM is bare hands. */
struct phrase describe_item(const struct dungeon_scene *scene, const struct catalog *words,
                            const char *group, struct item item);

/* By how many percent a weapon outdoes the one in hand, in damage over a fight. */
int64_t describe_gain(const struct dungeon_scene *scene, struct item weapon);

bool describe_has_better_weapon(const struct rules *rules, const struct hero *hero);

/* Whether it is hurt enough to be reminded of the food that it has. */
bool describe_needs_food(const struct hero *hero);

/* Those that are not 0: in a word or two each, or else explained. */
struct phrase describe_boons(const struct catalog *words, const int boons[BOON_COUNT],
                             bool explained);
struct phrase describe_boon(const struct catalog *words, enum boon boon, int amount,
                            bool explained);

struct phrase describe_blessing(const struct catalog *words, const struct blessing_type *blessing);

struct phrase describe_hindrance(const struct catalog *words, enum hindrance hindrance);

/* The word that picks a trap's messages: what it does besides hurting, if anything. */
const char *describe_trap_effect(const struct trap_type *trap);

/* An adventurer as a message's argument, by a fallen hero's name if they bear one. */
struct arg describe_adventurer_as(const struct dungeon_scene *scene, const char *label, int type);
struct phrase describe_adventurer(const struct dungeon_scene *scene, const struct catalog *words,
                                  int type);

struct ink describe_feature_ink(const struct dungeon_scene *scene, const struct canvas *canvas,
                                const struct seen_feature *feature);
struct phrase describe_feature(const struct dungeon_scene *scene, const struct catalog *words,
                               const struct seen_feature *feature);

/* Whether TILE_EXIT is here the door of a hall, and not the stairs. */
bool describe_exit_is_door(const struct sight *sight);

/* What it is, in "dungeon" and "look.note": "hall_door", "exit", or the "last_exit" that wins. */
const char *describe_exit_id(const struct dungeon_scene *scene);
struct phrase describe_exit(const struct dungeon_scene *scene, const struct catalog *words);

#endif
