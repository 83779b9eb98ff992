/*
 * The readers of the files of etc/dungeon/. Their bounds are what keeps the engine's arithmetic
 * within an int and its arrays within their sizes.
 */
#ifndef ROGUEHOLD_DATA_CONTENT_PRIVATE_H
#define ROGUEHOLD_DATA_CONTENT_PRIVATE_H

#include "roguehold/data/reader.h"
#include "roguehold/domain/dungeon/rules.h"

void content_read_items(struct node root, struct rules *rules);
void content_read_monsters(struct node root, struct rules *rules);
void content_read_hero(struct node root, struct rules *rules);
void content_read_combat(struct node root, struct rules *rules);
void content_read_adaptation(struct node root, struct rules *rules);
void content_read_floors(struct node root, struct rules *rules);
void content_read_modes(struct node root, struct rules *rules);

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

#endif
