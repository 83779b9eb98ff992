/* The settings screen: tabs, a list of rows with their values, and a few words on the chosen row.
 */
#ifndef ROGUEHOLD_VIEW_SCREENS_SETTINGS_PAGE_H
#define ROGUEHOLD_VIEW_SCREENS_SETTINGS_PAGE_H

#include "roguehold/view/screens/settings_spots.h"
#include "roguehold/view/ui/canvas.h"

enum {
    SETTINGS_TABS_MOST = 8,
    SETTINGS_CHOICES_MOST = 5,
};

struct settings_label {
    char text[128];
};

/* A row shows all its choices if they fit, or else a gauge if it has one, and then `value`. */
struct settings_row {
    struct settings_label name, value, remark;
    struct settings_label choices[SETTINGS_CHOICES_MOST];
    int choice_count, chosen;
    int gauge, gauge_most;
    bool turns;  /* Left and Right change it */
    bool is_dim; /* it cannot be used */
    bool is_changed;
    uint32_t swatch; /* a colour to show beside the value; 0 for none */
};

struct settings_page {
    struct settings_label tabs[SETTINGS_TABS_MOST];
    int tab_count, tab;
    int row_count, row;
    void (*describe)(const void *context, int index, struct settings_row *row);
    const void *context;
    int value_width; /* that long names must leave free; may be 0 */
    bool has_sample; /* of glyphs and colours, to judge the terminal by */
    struct phrase note;
    enum ink_id note_ink;
    struct phrase hints;
    struct settings_spots *spots; /* filled as it is drawn; may be NULL */
};

struct settings_label settings_label_of(const char *text);

/* `*top` is the first row in sight, and is moved to keep the chosen one there. */
void settings_page_draw(const struct settings_page *page, int *top, const struct canvas *canvas);

#endif
