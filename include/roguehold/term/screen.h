/*
 * What one terminal shows, and the bytes that change it into the next frame.
 *
 * Everything that these functions add to `out` must reach the terminal, in order. To skip frames
 * for a slow client, do not render them. A zeroed screen is ready for use, in ASCII and 16 colours.
 */
#ifndef ROGUEHOLD_TERM_SCREEN_H
#define ROGUEHOLD_TERM_SCREEN_H

#include "roguehold/base/buffer.h"
#include "roguehold/term/grid.h"
#include "roguehold/term/profile.h"

enum {
    PEN_CASE_BITS = 10
};

/*
 * Pairs of colours that were lately fitted to 256 or 16. A game has few, and fitting one takes
 * longer than sending it. A zeroed case is empty, and the screens of one thread may share one.
 */
struct pen_case {
    struct pen_slot {
        uint64_t recipe;
        uint32_t fg, bg;
    } slots[1 << PEN_CASE_BITS];
};

struct screen {
    struct profile profile;
    struct pen_case *pens; /* may be NULL */
    int width, height;
    struct cell *shown;        /* the last frame; NULL when the next must be painted whole */
    struct row_stamps *stamps; /* see patch.h */
    bool is_stamped;           /* they are those of what is shown */
    struct style pen;          /* the terminal's current style, in the colours of its depth */
    struct point at;           /* the terminal's cursor; a coordinate is -1 when it is not known */
    size_t most_bytes;         /* a frame stops within a few rows after this many; 0 for no limit */
    int first_row;             /* where the last frame stopped, so that every row gets its turn */
    bool cursor_shown;
    bool reports_mouse;
};

/* Takes over the terminal: alternate screen, no cursor, no wrapping, pastes marked. */
void screen_enter(struct screen *screen, struct buffer *out);

/* Gives the terminal back as it was found. */
void screen_leave(struct screen *screen, struct buffer *out);

/* Asks the terminal to report the mouse, or to stop. Adds nothing if it does so already. */
void screen_set_mouse(struct screen *screen, bool reports, struct buffer *out);

/*
 * Adds nothing if nothing changed. A frame of a new size is painted whole. False if it stopped at
 * `most_bytes`: the terminal then needs another frame, the same or a newer one.
 */
bool screen_render(struct screen *screen, const struct cell_grid *frame, struct buffer *out);

/* Both make the next frame a full repaint. */
void screen_forget(struct screen *screen);
void screen_set_profile(struct screen *screen, struct profile profile);

void screen_bell(struct buffer *out);

void screen_release(struct screen *screen);

#endif
