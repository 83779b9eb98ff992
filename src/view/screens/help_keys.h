/* The help's page of keys: groups of them, which flow through two columns a sheet. */
#ifndef ROGUEHOLD_VIEW_SCREENS_HELP_KEYS_H
#define ROGUEHOLD_VIEW_SCREENS_HELP_KEYS_H

#include "roguehold/view/screens/help.h"

int help_keys_sheets(const struct help *help, struct rect area);
void help_keys_draw(const struct help *help, const struct canvas *canvas, struct rect area);

/* A term in emphasis, and its meaning from `term_width` on, or from where a longer term ends. */
void help_keys_draw_entry(const struct canvas *canvas, struct rect row, int term_width,
                          const char *term, const char *meaning);

#endif
