/* The parts that screens are made of. */
#ifndef ROGUEHOLD_VIEW_UI_WIDGETS_H
#define ROGUEHOLD_VIEW_UI_WIDGETS_H

#include "roguehold/term/editor.h"
#include "roguehold/view/ui/canvas.h"

/* A rectangle of this size in the middle of `outer`, cut down to fit it. */
struct rect widget_centre(struct rect outer, int width, int height);

/* Dims what is drawn in `area`, for a panel to stand out from it. */
void widget_shade(const struct canvas *canvas, struct rect area);

/*
 * A filled frame with `title` (or NULL) in its top edge. Returns the room inside: two columns in
 * from each side, and one row from the top and the bottom.
 */
struct rect widget_panel(const struct canvas *canvas, struct rect area, const char *title);

/* Puts a few words, such as "Esc close", in the bottom edge of the panel at `area`. */
void widget_panel_footer(const struct canvas *canvas, struct rect area, const char *text);

/* Marks `area` as the chosen one of a list, before its text is drawn. Takes its first cell. */
void widget_selection(const struct canvas *canvas, struct rect area);

/*
 * A row filled in proportion with the background of `ink`, under `label` (or NULL). It is empty
 * only at 0 and full only at `most`.
 */
void widget_bar(const struct canvas *canvas, int x, int y, int width, int value, int most,
                const struct ink *ink, const char *label);

/* A bar that turns from INK_BAR_HEALTH to INK_BAR_HURT to INK_BAR_DYING as it falls. */
void widget_health_bar(const struct canvas *canvas, int x, int y, int width, int health, int most,
                       const char *label);

enum field_flag {
    FIELD_FOCUSED = 1, /* it shows the terminal's cursor */
    FIELD_MASKED = 2,
};

/* The editor's line, scrolled so that its cursor is in sight. */
void widget_field(const struct canvas *canvas, int x, int y, int width, const struct editor *editor,
                  unsigned flags);

/*
 * Fills the bottom row with hints such as "`i` backpack  `?` help": keys in emphasis, two spaces
 * between hints. If the row is too short, whole hints are left out, but never the last.
 */
void widget_hints(const struct canvas *canvas, const char *hints);

#endif
