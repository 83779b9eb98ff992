#include "roguehold/view/dungeon/ending.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "picture.h"
#include "roguehold/view/screens/night.h"
#include "roguehold/view/ui/widgets.h"
#include "view/dungeon/column.h"

enum {
    ACCOUNT_WIDTH = 33,
    ACCOUNT_HEIGHT = 21,
    GUTTER = 3,
    LANDSCAPE_MARGIN = 8, /* a narrower one is left dark */
};

/* The message "dungeon.GROUP.OUTCOME". */
static struct phrase say(const struct ending *ending, const struct canvas *canvas,
                         const char *group)
{
    const char *killer = ending->killer != NULL ? ending->killer : "";
    return catalog_say_in(
        canvas->words, group, ending->day_is_over ? "day_over" : outcome_names[ending->outcome],
        ARGS(ARG_TEXT("name", ending->name), ARG_NOUN("killer", "monster", killer),
             ARG_NUMBER("floor", ending->statistics.floor_reached),
             ARG_NUMBER("treasure", ending->statistics.treasure)));
}

/* Each line of the message is centred, and what is in emphasis is cut deeper. */
static void engrave(const struct ending *ending, const struct dungeon_theme *theme,
                    const struct canvas *canvas, struct point corner)
{
    struct rect area = PICTURE_INSCRIPTION;
    struct style style = theme->inks[DUNGEON_INK_ENGRAVING].style;
    struct style deep = {style.fg, style.bg, STYLE_BOLD};
    struct phrase epitaph = say(ending, canvas, "dungeon.epitaph");
    char *rest = epitaph.text;
    for (int row = 0; rest != NULL && row < area.h;) {
        const char *line = strsep(&rest, "\n");
        int width = int_min(text_width(line), area.w);
        struct rect place = {corner.x + area.x + (area.w - width) / 2, corner.y + area.y + row,
                             width, area.h - row};
        row += int_max(1, canvas_wrapped_with(canvas, place, style, deep, line));
    }
}

static void draw_account(const struct ending *ending, const struct canvas *canvas, struct rect area)
{
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, ending->seed);
    struct column column = {canvas, area};
    column_text(&column, ending->outcome == OUTCOME_DIED ? INK_BAD : INK_TITLE,
                say(ending, canvas, "dungeon.headline").text);
    column_paragraph(&column, INK_TEXT, say(ending, canvas, "dungeon.story").text);
    column_take(&column);
    column_heading(&column, "dungeon.sheet.run");
    column_statistics(&column, &ending->statistics);
    column_take(&column);
    if (ending->rank > 0) {
        column_number(&column, "dungeon.label.rank", INK_TITLE, ending->rank);
    }
    column_pair(&column, "dungeon.label.mode", INK_DIM,
                catalog_say_in(canvas->words, "mode", ending->mode, NULL).text);
    column_pair(&column, "dungeon.label.seed", INK_DIM,
                ending->seed_is_secret
                    ? catalog_say(canvas->words, "dungeon.secret_seed", NULL).text
                    : seed);
}

/* The last row of the account stays clear of the grass. */
static void draw_landscape(const struct dungeon_theme *theme, const struct canvas *canvas,
                           struct rect area)
{
    const struct ink *paints = theme->paints;
    const struct night night = {.star = paints[PAINT_STAR],
                                .peak = paints[PAINT_STONE],
                                .slope = paints[PAINT_SHADOW],
                                .grass = paints[PAINT_GRASS],
                                .meadow = paints[PAINT_GRASS_DARK],
                                .clearing = area,
                                .horizon = area.y + area.h};
    night_draw(&night, canvas);
}

void ending_draw(const struct ending *ending, const struct dungeon_theme *theme,
                 const struct canvas *canvas)
{
    struct rect body = {0, 0, canvas->grid->width, canvas->grid->height - 1};
    struct rect area = widget_centre(body, PICTURE_WIDTH + GUTTER + ACCOUNT_WIDTH, ACCOUNT_HEIGHT);
    struct point corner = {area.x, area.y};
    if (area.x >= LANDSCAPE_MARGIN) {
        draw_landscape(theme, canvas, area);
        corner.y += ACCOUNT_HEIGHT - PICTURE_HEIGHT + 2; /* to stand in the grass */
    }
    picture_draw(canvas, theme, corner, ending->outcome);
    if (ending->outcome == OUTCOME_DIED) {
        engrave(ending, theme, canvas, corner);
    }
    draw_account(ending, canvas,
                 (struct rect){area.x + PICTURE_WIDTH + GUTTER, area.y, ACCOUNT_WIDTH, area.h});
    widget_hints(canvas, catalog_say(canvas->words, "dungeon.hints.ending", NULL).text);
}

bool ending_is_dismissed_by(struct key key)
{
    return key.code == KEY_ENTER || key.code == KEY_ESCAPE;
}
