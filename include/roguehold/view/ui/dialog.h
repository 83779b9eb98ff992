/* Small things drawn over a screen: a few words in a box, a form, the command line. */
#ifndef ROGUEHOLD_VIEW_UI_DIALOG_H
#define ROGUEHOLD_VIEW_UI_DIALOG_H

#include "roguehold/term/editor.h"
#include "roguehold/view/ui/canvas.h"

enum {
    SCREEN_LEAST_COLUMNS = 80,
    SCREEN_LEAST_ROWS = 24,
    FORM_FIELDS_MOST = 3,
};

struct form_field {
    const char *label; /* a message's key */
    bool masked;
    struct editor editor;
};

struct form {
    const char *title; /* a message's key */
    struct form_field fields[FORM_FIELDS_MOST];
    int field_count;
    int shown; /* fields appear one by one, as they are reached */
    int focus;
    struct phrase advice; /* these two may be empty */
    struct phrase error;
};

/* `hints` replaces the bottom row, and may be NULL. */
void dialog_draw(const struct canvas *canvas, const char *title, const char *text,
                 const char *hints);

void dialog_draw_form(const struct canvas *canvas, const struct form *form);

/* Takes the bottom row. `suggestions`, unless empty, take the row above. */
void dialog_draw_prompt(const struct canvas *canvas, const char *label, const struct editor *editor,
                        const char *suggestions);

/* A whole frame, for a window smaller than the least. */
void dialog_draw_too_small(const struct canvas *canvas);

#endif
