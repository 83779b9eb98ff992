#include "column.h"
#include "parts.h"
#include "roguehold/base/text.h"
#include "roguehold/view/widgets.h"

static void draw_health(struct column *column, const struct hero *hero)
{
    int most = hero->stats[STAT_MAX_HEALTH];
    struct rect row = column_take(column);
    struct phrase label =
        catalog_say(column->canvas->words, "dungeon.health",
                    ARGS(ARG_NUMBER("health", hero->health), ARG_NUMBER("most", most)));
    widget_health_bar(column->canvas, row.x, row.y, row.w, hero->health, most, label.text);
}

/* Two rows: the second is a gap, until the numbers grow too long to share the first. */
static void draw_progress(struct column *column, const struct sight *sight)
{
    const struct canvas *canvas = column->canvas;
    struct phrase floor =
        catalog_say(canvas->words, "dungeon.floor", ARGS(ARG_NUMBER("floor", sight->floor)));
    struct phrase turn =
        catalog_say(canvas->words, "dungeon.turn", ARGS(ARG_NUMBER("turn", sight->turn)));
    struct rect first = column_take(column);
    struct rect second = column_take(column);
    int used = canvas_text(canvas, first.x, first.y, first.w, canvas_style(canvas, INK_BRIGHT),
                           floor.text);
    struct rect row = used + text_width(turn.text) < first.w ? first : second;
    canvas_right(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_DIM), turn.text);
}

/* A stat that an elixir has raised stands out. */
static enum ink_id ink_of_stat(const struct dungeon_scene *scene, enum stat_kind stat)
{
    const struct hero *hero = &scene->sight->hero;
    for (int i = 0; i < hero->effect_count; i++) {
        if (scene->rules->items[hero->effects[i].item].stat == stat) {
            return INK_NOTICE;
        }
    }
    return INK_BRIGHT;
}

static void draw_stats(struct column *column, const struct dungeon_scene *scene)
{
    const struct hero *hero = &scene->sight->hero;
    struct fighter fighter = hero_as_fighter(scene->rules, hero);
    column_number(column, "dungeon.label.treasure", INK_GOLD, scene->sight->statistics.treasure);
    column_number(column, "dungeon.label.strength", ink_of_stat(scene, STAT_STRENGTH),
                  hero->stats[STAT_STRENGTH]);
    column_number(column, "dungeon.label.agility", ink_of_stat(scene, STAT_AGILITY),
                  hero->stats[STAT_AGILITY]);
    column_weapon(column, scene->rules, &fighter);
}

static void draw_effect(struct column *column, const struct dungeon_scene *scene,
                        const struct effect *effect)
{
    const char *stat = stat_names[scene->rules->items[effect->item].stat];
    struct phrase label = catalog_say(
        column->canvas->words, "dungeon.effect",
        ARGS(ARG_NUMBER("amount", effect->amount), ARG_NOUN("stat", "dungeon.stat", stat)));
    struct rect row = column_take(column);
    widget_bar(column->canvas, row.x, row.y, row.w, effect->turns_left, effect->turns_total,
               &scene->theme->inks[DUNGEON_INK_EFFECT], label.text);
}

void sidebar_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area)
{
    const struct hero *hero = &scene->sight->hero;
    struct column column = {canvas, area};
    column_text(&column, INK_TITLE, scene->name);
    draw_health(&column, hero);
    draw_progress(&column, scene->sight);
    draw_stats(&column, scene);
    for (int i = 0; i < hero->effect_count; i++) {
        draw_effect(&column, scene, &hero->effects[i]);
    }
    column_take(&column);
    legend_draw(scene, canvas, column.rest);
}
