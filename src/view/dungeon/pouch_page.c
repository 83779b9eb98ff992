/* Keys, resources and blessings, and what the blessings and the weapon add up to. */
#include "column.h"
#include "describe.h"
#include "parts.h"
#include "roguehold/view/ui/widgets.h"

enum {
    PAGE_WIDTH = 59,
    GUTTER = 4,
};

static int count_blessings(const struct dungeon_scene *scene)
{
    int count = 0;
    for (int i = 0; i < scene->rules->deep.blessing_count; i++) {
        count += scene->sight->hero.blessings[i] > 0;
    }
    return count;
}

static void draw_blessings(const struct dungeon_scene *scene, struct column *column)
{
    const struct canvas *canvas = column->canvas;
    const struct deep_rules *deep = &scene->rules->deep;
    column_heading(column, "dungeon.pouch.blessings");
    for (int i = 0; i < deep->blessing_count; i++) {
        if (scene->sight->hero.blessings[i] > 0) {
            struct rect rest = column_named(
                column, &scene->theme->features[FEATURE_ALTAR_OF_BLESSING],
                catalog_say_in(canvas->words, "blessing", deep->blessings[i].id, NULL).text);
            column_count(canvas, rest, scene->sight->hero.blessings[i]);
        }
    }
    if (count_blessings(scene) == 0) {
        column_text(column, INK_FAINT, catalog_say(canvas->words, "dungeon.empty", NULL).text);
    }
}

/* One to a line. */
static struct phrase list_boons(const struct dungeon_scene *scene, const struct catalog *words)
{
    struct phrase lines = {""};
    for (int boon = 0; boon < BOON_COUNT; boon++) {
        int amount = hero_boon(scene->rules, &scene->sight->hero, (enum boon)boon);
        if (amount != 0) {
            describe_append(&lines, "\n", describe_boon(words, (enum boon)boon, amount, true));
        }
    }
    return lines;
}

void pouch_page_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                     struct rect area)
{
    struct phrase boons = list_boons(scene, canvas->words);
    int upper = 1 + int_max(1, int_max(scene->sight->hero.pouch.count, count_blessings(scene)));
    int lower = boons.text[0] != '\0' ? 2 + canvas_wrapped_height(boons.text, PAGE_WIDTH - 4) : 0;
    struct rect panel = widget_centre(area, PAGE_WIDTH, upper + lower + 4);
    struct rect inside =
        widget_panel(canvas, panel, catalog_say(canvas->words, "dungeon.pouch.title", NULL).text);
    int top = inside.y + (inside.h > upper + lower);
    int width = (inside.w - GUTTER) / 2;
    column_pouch(
        &(struct column){canvas, rect_overlap(inside, (struct rect){inside.x, top, width, upper})},
        scene->rules, &scene->sight->hero.pouch);
    draw_blessings(
        scene,
        &(struct column){canvas, rect_overlap(inside, (struct rect){inside.x + inside.w - width,
                                                                    top, width, upper})});
    if (lower > 0) {
        struct column below = {canvas, rect_overlap(inside, (struct rect){inside.x, top + upper + 1,
                                                                          inside.w, lower})};
        column_heading(&below, "dungeon.pouch.boons");
        column_paragraph(&below, INK_TEXT, boons.text);
    }
    widget_panel_footer(canvas, panel, catalog_say(canvas->words, "dungeon.close", NULL).text);
}
