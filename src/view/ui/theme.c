#include "roguehold/view/ui/theme.h"

static const char *const ink_names[INK_COUNT] = {
    [INK_SCREEN] = "screen",
    [INK_TEXT] = "text",
    [INK_BRIGHT] = "bright",
    [INK_DIM] = "dim",
    [INK_FAINT] = "faint",
    [INK_TITLE] = "title",
    [INK_EMPHASIS] = "emphasis",
    [INK_KEY] = "key",
    [INK_GOOD] = "good",
    [INK_BAD] = "bad",
    [INK_WARNING] = "warning",
    [INK_CHAT] = "chat",
    [INK_TELL] = "tell",
    [INK_NOTICE] = "notice",
    [INK_GOLD] = "gold",
    [INK_PANEL] = "panel",
    [INK_SELECTED] = "selected",
    [INK_FIELD] = "field",
    [INK_HINTS] = "hints",
    [INK_RULE] = "rule",
    [INK_DIVIDER] = "divider",
    [INK_BAR_EMPTY] = "bar_empty",
    [INK_BAR_HEALTH] = "bar_health",
    [INK_BAR_HURT] = "bar_hurt",
    [INK_BAR_DYING] = "bar_dying",
    [INK_TOP_LEFT] = "top_left",
    [INK_TOP_RIGHT] = "top_right",
    [INK_BOTTOM_LEFT] = "bottom_left",
    [INK_BOTTOM_RIGHT] = "bottom_right",
};

bool theme_bind_inks(const struct palette *palette, const char *const *names, int count,
                     struct ink *inks, struct fault *fault)
{
    for (int i = 0; i < count; i++) {
        const struct ink *ink = palette_find(palette, names[i]);
        if (ink == NULL) {
            return fault_set(fault, "%s/*.json: no file defines the ink \"%s\"",
                             palette->origin != NULL ? palette->origin : "theme", names[i]);
        }
        inks[i] = *ink;
    }
    return true;
}

bool theme_bind(struct theme *theme, const struct palette *palette, struct fault *fault)
{
    theme->palette = palette;
    return theme_bind_inks(palette, ink_names, INK_COUNT, theme->inks, fault) &&
           recolour_bind(&theme->colourblind, palette, fault);
}

const struct ink *theme_named(const struct theme *theme, const char *name)
{
    const struct ink *ink = palette_find(theme->palette, name);
    return ink != NULL ? ink : &theme->inks[INK_TEXT];
}
