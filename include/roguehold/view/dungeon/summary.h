/* A finished run as a page of plain text: what other games call a morgue file. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_SUMMARY_H
#define ROGUEHOLD_VIEW_DUNGEON_SUMMARY_H

#include "roguehold/base/buffer.h"
#include "roguehold/domain/record.h"
#include "roguehold/view/dungeon/dungeon_view.h"

struct summary {
    const struct record *record;
    const struct catalog *words;
    const struct theme *theme;
    const struct dungeon_scene *scene; /* the run's last moment; NULL if it may not be shown */
    const struct events *last_events;
    bool is_spoken; /* for line mode: lines are not wrapped or aligned, and there is no map */
};

/* Each line ends in "\n". One that is not indented, after an empty one, is a heading. */
void summary_write(const struct summary *summary, struct buffer *out);

/* Draws that text from `*from`, a column and a line, which it keeps within the text. */
void summary_draw(const struct record *record, const char *text, struct point *from,
                  const struct canvas *canvas);

#endif
