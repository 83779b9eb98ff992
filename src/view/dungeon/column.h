/* Writes rows from the top of an area downwards. Rows past its bottom are left out. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_COLUMN_H
#define ROGUEHOLD_VIEW_DUNGEON_COLUMN_H

#include "roguehold/domain/dungeon/hero.h"
#include "roguehold/domain/dungeon/statistics.h"
#include "roguehold/term/patch.h"
#include "roguehold/view/ui/canvas.h"

struct column {
    const struct canvas *canvas;
    struct rect rest; /* what has not been written yet */
};

/* Takes the next row for the caller to draw in; it has no width if there is none. */
struct rect column_take(struct column *column);

/* For the sidebar: whether its next rows must be drawn (see patch.h). If not, it passes them. */
bool column_renews(struct column *column, int rows, uint64_t stamp);

/* For the sidebar, at its end: the rest is blank. */
void column_finish(struct column *column);

void column_text(struct column *column, enum ink_id ink, const char *text);
void column_paragraph(struct column *column, enum ink_id ink, const char *text);

/* The message `key`, with a rule to the end of the row. */
void column_heading(struct column *column, const char *key);

/* The message `key` on the left, and a value on the right. */
void column_pair(struct column *column, const char *key, enum ink_id ink, const char *value);
void column_number(struct column *column, const char *key, enum ink_id ink, int64_t number);

/* A glyph and a name. Returns what is left of the row. */
struct rect column_named(struct column *column, const struct ink *ink, const char *name);

/* The wielded weapon, or bare hands, and the damage that the fighter deals: two rows. */
void column_weapon(struct column *column, const struct rules *rules, const struct fighter *fighter);

/* An item's glyph and name, or bare hands. Returns what is left of the row. */
struct rect column_item(struct column *column, const struct rules *rules, struct item item);

void column_health(struct column *column, const struct hero *hero);

/* How many there are of something, at the right of what is left of its row. */
void column_count(const struct canvas *canvas, struct rect area, int count);

/* A heading, and a row for each key and resource. */
void column_pouch(struct column *column, const struct rules *rules, const struct pouch *pouch);

void column_statistics(struct column *column, const struct statistics *statistics);

/* How a monster or an item is drawn. */
struct ink column_ink_of(const struct canvas *canvas, const struct look *look);

#endif
