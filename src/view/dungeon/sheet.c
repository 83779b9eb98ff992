/* The character sheet. */
#include "column.h"
#include "parts.h"
#include "roguehold/view/ui/widgets.h"

enum {
    SHEET_WIDTH = 59,
    SHEET_HEIGHT = 20,
    GUTTER = 4,
};

static void draw_hero(struct column *column, const struct dungeon_scene *scene)
{
    const struct catalog *words = column->canvas->words;
    const struct hero *hero = &scene->sight->hero;
    struct fighter fighter = hero_as_fighter(scene->rules, hero);
    const char *mode = scene->rules->modes[scene->sight->mode].id;
    column_heading(column, "dungeon.sheet.hero");
    column_pair(column, "dungeon.label.mode", INK_BRIGHT,
                catalog_say_in(words, "mode", mode, NULL).text);
    column_number(column, "dungeon.label.health", INK_BRIGHT, hero->health);
    column_number(column, "dungeon.label.max_health", INK_BRIGHT, hero->stats[STAT_MAX_HEALTH]);
    column_number(column, "dungeon.label.strength", INK_BRIGHT, hero->stats[STAT_STRENGTH]);
    column_number(column, "dungeon.label.agility", INK_BRIGHT, hero->stats[STAT_AGILITY]);
    column_pair(
        column, "dungeon.label.speed", INK_BRIGHT,
        catalog_say(words, "dungeon.percent", ARGS(ARG_NUMBER("number", fighter.speed))).text);
    column_number(column, "dungeon.label.purse", INK_GOLD, hero->purse);
    column_weapon(column, scene->rules, &fighter);
}

/* "gentler · · ◆ · · harsher" */
static void draw_scale(struct column *column, const struct dungeon_scene *scene)
{
    const struct canvas *canvas = column->canvas;
    struct style dim = canvas_style(canvas, INK_DIM);
    struct rect row = column_take(column);
    struct rect clip = grid_clip(canvas->grid, row);
    int x = row.x + 1 +
            canvas_text(canvas, row.x, row.y, row.w, dim,
                        catalog_say(canvas->words, "dungeon.sheet.gentler", NULL).text);
    int levels = scene->rules->adaptation.levels;
    for (int level = -levels; level <= levels; level++, x += 2) {
        bool here = level == scene->sight->adaptation;
        canvas_put(canvas, x, row.y,
                   &scene->theme->inks[here ? DUNGEON_INK_NEEDLE : DUNGEON_INK_NOTCH]);
    }
    canvas_text(canvas, x, row.y, row.x + row.w - x, dim,
                catalog_say(canvas->words, "dungeon.sheet.harsher", NULL).text);
    canvas->grid->clip = clip;
}

static void draw_adaptation(struct column *column, const struct dungeon_scene *scene)
{
    int level = scene->sight->adaptation;
    const char *verdict = level > 0 ? "harder" : level < 0 ? "easier" : "even";
    column_heading(column, "dungeon.sheet.adaptation");
    if (scene->rules->modes[scene->sight->mode].adapts) {
        draw_scale(column, scene);
    } else {
        verdict = "fixed";
    }
    column_paragraph(column, INK_TEXT,
                     catalog_say_in(column->canvas->words, "dungeon.sheet", verdict,
                                    ARGS(ARG_NUMBER("level", abs(level)),
                                         ARG_NUMBER("levels", scene->rules->adaptation.levels)))
                         .text);
}

void sheet_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area)
{
    struct rect panel = widget_centre(area, SHEET_WIDTH, SHEET_HEIGHT);
    struct rect inside = widget_panel(canvas, panel, scene->name);
    int width = (inside.w - GUTTER) / 2;
    struct column left = {canvas, {inside.x, inside.y + 1, width, inside.h - 1}};
    struct column right = left;
    right.rest.x += inside.w - width;
    draw_hero(&left, scene);
    column_heading(&right, "dungeon.sheet.run");
    column_statistics(&right, &scene->sight->statistics);
    column_take(&right);

    struct column below = {canvas, {inside.x, right.rest.y, inside.w, right.rest.h}};
    draw_adaptation(&below, scene);
    widget_panel_footer(canvas, panel, catalog_say(canvas->words, "dungeon.close", NULL).text);
}
