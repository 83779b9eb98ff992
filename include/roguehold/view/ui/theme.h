/* The inks that every screen shares, looked up once so that drawing is an array access. */
#ifndef ROGUEHOLD_VIEW_UI_THEME_H
#define ROGUEHOLD_VIEW_UI_THEME_H

#include "roguehold/base/fault.h"
#include "roguehold/base/palette.h"
#include "roguehold/view/ui/recolour.h"

/* In etc/theme/common.json, each under its name in lower case. */
enum ink_id {
    INK_SCREEN, /* its background is the screen's */
    INK_TEXT,
    INK_BRIGHT,
    INK_DIM,
    INK_FAINT,
    INK_TITLE,
    INK_EMPHASIS,
    INK_KEY,
    INK_GOOD,
    INK_BAD,
    INK_WARNING,
    INK_CHAT,
    INK_TELL,
    INK_NOTICE,
    INK_GOLD,
    INK_PANEL,    /* the frame's colour, and the background inside it */
    INK_SELECTED, /* the chosen row of a list; its glyph points at the row */
    INK_FIELD,    /* a line being typed; its glyph masks a password */
    INK_HINTS,    /* the bottom row */
    INK_RULE,     /* a line across */
    INK_DIVIDER,  /* a line down */
    INK_TOP_LEFT, /* a panel's four corners */
    INK_TOP_RIGHT,
    INK_BOTTOM_LEFT,
    INK_BOTTOM_RIGHT,
    INK_BAR_EMPTY,
    INK_BAR_HEALTH,
    INK_BAR_HURT,
    INK_BAR_DYING,
    INK_COUNT
};

struct theme {
    const struct palette *palette; /* must outlive the theme */
    struct ink inks[INK_COUNT];
    struct recolouring colourblind;
};

bool theme_bind(struct theme *theme, const struct palette *palette, struct fault *fault);

/* Looks up a screen's own inks. A fault names the theme's directory and the missing ink. */
bool theme_bind_inks(const struct palette *palette, const char *const *names, int count,
                     struct ink *inks, struct fault *fault);

/* An ink that content names, such as "green"; INK_TEXT if there is none. */
const struct ink *theme_named(const struct theme *theme, const char *name);

#endif
