/* Each row, or group of rows, first gives the stamp of all that it shows: see patch.h. */
#include "column.h"
#include "parts.h"
#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"

static struct phrase name_of_place(const struct dungeon_scene *scene, const struct catalog *words)
{
    const struct sight *sight = scene->sight;
    const char *band =
        sight->in_hall ? "hall" : rules_band(scene->rules, sight->mode, sight->floor);
    return band != NULL ? catalog_say_in(words, "band", band, NULL) : (struct phrase){""};
}

/* Two rows: the second names the place, until the numbers grow too long to share the first. */
static void draw_progress(struct column *column, const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    const struct canvas *canvas = column->canvas;
    struct phrase floor =
        catalog_say(canvas->words, "dungeon.floor", ARGS(ARG_NUMBER("floor", sight->floor)));
    struct phrase turn =
        catalog_say(canvas->words, "dungeon.turn", ARGS(ARG_NUMBER("turn", sight->turn)));
    struct style dim = canvas_style(canvas, INK_DIM);
    bool shares = text_width(floor.text) + text_width(turn.text) < column->rest.w;
    if (column_renews(column, 1, STAMP(sight->floor, sight->turn))) {
        struct rect row = column_take(column);
        canvas_text(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_BRIGHT), floor.text);
        canvas_right(canvas, row.x, row.y, row.w, dim, shares ? turn.text : "");
    }
    if (shares && column_renews(column, 1, STAMP(sight->mode, sight->floor, sight->in_hall))) {
        column_text(column, INK_DIM, name_of_place(scene, canvas->words).text);
    } else if (!shares && column_renews(column, 1, STAMP(sight->turn))) {
        struct rect row = column_take(column);
        canvas_right(canvas, row.x, row.y, row.w, dim, turn.text);
    }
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

static void draw_number(struct column *column, const char *key, enum ink_id ink, int64_t number)
{
    if (column_renews(column, 1, STAMP((intptr_t)key, ink, number))) {
        column_number(column, key, ink, number);
    }
}

static void draw_message(struct column *column, enum ink_id ink, const char *key, int count)
{
    if (column_renews(column, 1, STAMP((intptr_t)key, count))) {
        column_text(column, ink,
                    catalog_say(column->canvas->words, key, ARGS(ARG_NUMBER("count", count))).text);
    }
}

static void draw_stats(struct column *column, const struct dungeon_scene *scene)
{
    const struct hero *hero = &scene->sight->hero;
    draw_number(column, "dungeon.label.treasure", INK_GOLD, scene->sight->statistics.treasure);
    if (systems_have(scene->sight->systems, SYSTEM_SAFE_PLACES)) {
        draw_number(column, "dungeon.label.purse", INK_GOLD, hero->purse);
    }
    draw_number(column, "dungeon.label.strength", ink_of_stat(scene, STAT_STRENGTH),
                hero->stats[STAT_STRENGTH]);
    draw_number(column, "dungeon.label.agility", ink_of_stat(scene, STAT_AGILITY),
                hero->stats[STAT_AGILITY]);
    struct fighter fighter = hero_as_fighter(scene->rules, hero);
    struct range damage = combat_damage(scene->rules, &fighter);
    if (column_renews(column, 2, STAMP(damage.lowest, damage.highest, fighter.weapon.type))) {
        column_weapon(column, scene->rules, &fighter);
    }
}

static void draw_effect(struct column *column, const struct dungeon_scene *scene,
                        const struct effect *effect)
{
    if (!column_renews(
            column, 1,
            STAMP(effect->item, effect->amount, effect->turns_left, effect->turns_total))) {
        return;
    }
    const char *stat = stat_names[scene->rules->items[effect->item].stat];
    struct phrase label = catalog_say(
        column->canvas->words, "dungeon.effect",
        ARGS(ARG_NUMBER("amount", effect->amount), ARG_NOUN("stat", "dungeon.stat", stat)));
    struct rect row = column_take(column);
    widget_bar(column->canvas, row.x, row.y, row.w, effect->turns_left, effect->turns_total,
               &scene->theme->inks[DUNGEON_INK_EFFECT], label.text);
}

static void draw_keys(struct column *column, const struct dungeon_scene *scene)
{
    const struct pouch *pouch = &scene->sight->hero.pouch;
    int keys = 0;
    for (int i = 0; i < pouch->count; i++) {
        keys +=
            scene->rules->items[pouch->items[i].type].kind == ITEM_KEY ? pouch->items[i].value : 0;
    }
    if (keys > 0) {
        draw_number(column, "dungeon.label.keys", INK_BRIGHT, keys);
    }
}

/* What the hero has learnt of this floor. */
static void draw_findings(struct column *column, const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    const struct catalog *words = column->canvas->words;
    if (sight->countdown > 0 && column_renews(column, 1, STAMP(sight->countdown))) {
        struct rect row = column_take(column);
        widget_bar(
            column->canvas, row.x, row.y, row.w, sight->countdown, scene->rules->deep.wounded.turns,
            &scene->theme->inks[DUNGEON_INK_COUNTDOWN],
            catalog_say(words, "dungeon.countdown", ARGS(ARG_NUMBER("turns", sight->countdown)))
                .text);
    }
    if (sight->hall_entered && !sight->in_hall) {
        draw_message(column, INK_DIM, "dungeon.hall_spent", 0);
    } else if (sight->hint.type != RULES_NONE && !sight->in_hall &&
               column_renews(column, 1, STAMP(sight->hint.type, sight->hint.claim))) {
        column_text(
            column, INK_NOTICE,
            catalog_say(
                words, "dungeon.hinted",
                ARGS(ARG_NOUN("hall", "hall", hall_event_names[sight->hint.claim]),
                     ARG_NUMBER("chance", scene->rules->deep.hints[sight->hint.type].truth_chance)))
                .text);
    }
    if (sight->picked_clean && !sight->in_hall) { /* a hall has loot of its own */
        draw_message(column, INK_DIM, "dungeon.picked_clean", 0);
    }
}

void sidebar_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area)
{
    const struct hero *hero = &scene->sight->hero;
    struct column column = {canvas, area};
    if (column_renews(&column, 1, stamp_add_text(0, scene->name))) {
        column_text(&column, INK_TITLE, scene->name);
    }
    if (column_renews(&column, 1, STAMP(hero->health, hero->stats[STAT_MAX_HEALTH]))) {
        column_health(&column, hero);
    }
    draw_progress(&column, scene);
    draw_stats(&column, scene);
    draw_keys(&column, scene);
    for (int i = 0; i < hero->effect_count; i++) {
        draw_effect(&column, scene, &hero->effects[i]);
    }
    draw_findings(&column, scene);
    if (scene->watchers > 0) {
        draw_message(&column, INK_NOTICE, "watch.count", scene->watchers);
    }
    if (column_renews(&column, 1, 0)) {
        column_take(&column);
    }
    legend_draw(scene, &column);
    column_finish(&column);
}
