/*
 * The readers of the files of etc/dungeon/. Their bounds are what keeps the engine's arithmetic
 * within an int and its arrays within their sizes.
 */
#ifndef ROGUEHOLD_DATA_CONTENT_CONTENT_PRIVATE_H
#define ROGUEHOLD_DATA_CONTENT_CONTENT_PRIVATE_H

#include "roguehold/data/json/reader.h"
#include "roguehold/domain/dungeon/rules.h"

void content_read_items(struct node root, struct rules *rules);
void content_read_monsters(struct node root, struct rules *rules);
void content_read_hero(struct node root, struct rules *rules);
void content_read_combat(struct node root, struct rules *rules);
void content_read_adaptation(struct node root, struct rules *rules);
void content_read_halls(struct node root, struct rules *rules);
void content_read_features(struct node root, struct rules *rules);
void content_read_adventurers(struct node root, struct rules *rules);
void content_read_cities(struct node root, struct rules *rules);
void content_read_floors(struct node root, struct rules *rules);
void content_read_modes(struct node root, struct rules *rules);

/* The list may be absent. */
void content_read_moves(struct node list, const struct rules *rules, struct monster_type *boss);

/* One of the rules_find_ functions. */
typedef int content_finder(const struct rules *rules, const char *id);

/* The id of a row that its table does not count yet, and which no earlier row may have. */
void content_new_id(struct node row, const struct rules *rules, content_finder *find,
                    char id[RULES_ID_SIZE]);

/* The index of the row that this id names; 0 after a fault. `noun` is for the message. */
int content_reference(struct node node, const struct rules *rules, content_finder *find,
                      const char *noun);

/* A plain number is a curve that never changes. */
struct curve content_curve(struct node node, int lowest);

struct range content_range(struct node node, int lowest, int highest);
void content_stats(struct node node, int lowest, int highest, int stats[STAT_COUNT]);
struct look content_look(struct node row);

/* An object of numbers by name. Any of them, or the whole object, may be left out for 0. */
void content_numbers(struct node object, const char *const *names, int count, int lowest,
                     int *numbers);

/* The first floor of a band of depths: 1 if `previous` is 0, and otherwise deeper than that. */
int content_band_start(struct node node, int previous);

#endif
