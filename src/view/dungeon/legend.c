/* Monsters come before all else, so that a heap of loot can never push one off the list. */
#include "column.h"
#include "describe.h"
#include "parts.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/dungeon/ids.h"
#include "roguehold/domain/dungeon/odds.h"
#include "roguehold/domain/dungeon/sight.h"
#include "roguehold/view/ui/widgets.h"

enum {
    BEING_ROWS = 2
};

struct legend {
    const struct dungeon_scene *scene;
    struct column *column;
    int unlisted;
    bool sees_exit, sees_way_back;
    bool is_full;
    bool is_counting; /* on a first pass, which draws nothing */
};

/* Players' names stand in for some adventurers', and sign the chalk. */
static uint64_t with_names(uint64_t stamp, const struct sight *sight)
{
    stamp = stamp_add(stamp, (uint64_t)sight->fallen.type);
    return stamp_add_text(stamp_add_text(stamp, sight->fallen.name.text), sight->chalker.text);
}

/* A row is kept for the count of what does not fit. */
static bool make_room(struct legend *legend, int rows)
{
    if (legend->is_counting) {
        legend->unlisted++;
        return false;
    }
    if (legend->is_full || legend->column->rest.h < rows + (legend->unlisted > 1)) {
        legend->is_full = true;
        return false;
    }
    legend->unlisted--;
    return true;
}

void legend_draw_foe_bar(const struct dungeon_scene *scene, const struct canvas *canvas,
                         struct rect row, const struct seen_monster *seen)
{
    const struct ink *ink = &scene->theme->inks[DUNGEON_INK_FOE];
    struct phrase state =
        catalog_say_in(canvas->words, "dungeon.state",
                       ids_name(scene->rules, IDS_MONSTER_STATE, (int)seen->state), NULL);
    struct phrase health =
        catalog_say(canvas->words, "dungeon.foe_health", ARGS(ARG_NUMBER("health", seen->health)));
    widget_bar(canvas, row.x, row.y, row.w, seen->health, seen->max_health, ink, state.text);
    if (text_width(state.text) + text_width(health.text) + 1 < row.w) {
        canvas_right(canvas, row.x, row.y, row.w, style_of(ink->style.fg), health.text);
    }
}

static void list_monster(struct legend *legend, const struct seen_monster *seen)
{
    static const enum ink_id inks[PERIL_COUNT] = {INK_GOOD, INK_TEXT, INK_WARNING, INK_BAD};
    const struct canvas *canvas = legend->column->canvas;
    const struct monster_type *type = &legend->scene->rules->monsters[seen->type];
    enum peril peril = odds_against(legend->scene->rules, &legend->scene->sight->hero, seen).peril;
    if (!column_renews(legend->column, BEING_ROWS,
                       STAMP(seen->type, peril, seen->state, seen->health, seen->max_health))) {
        return;
    }
    struct ink ink = column_ink_of(canvas, &type->look);
    ink.style.attributes = STYLE_BOLD;
    struct rect rest = column_named(legend->column, &ink,
                                    catalog_say_in(canvas->words, "monster", type->id, NULL).text);
    struct phrase word = catalog_say_in(canvas->words, "peril", peril_names[peril], NULL);
    if (text_width(word.text) <= rest.w && type->move_count == 0) {
        canvas_right(canvas, rest.x, rest.y, rest.w, canvas_style(canvas, inks[peril]), word.text);
    }
    struct rect row = column_take(legend->column);
    legend_draw_foe_bar(legend->scene, canvas, (struct rect){row.x + 2, row.y, row.w - 2, 1}, seen);
}

static void list_item(struct legend *legend, struct item item)
{
    const struct dungeon_scene *scene = legend->scene;
    bool is_weapon = scene->rules->items[item.type].kind == ITEM_WEAPON;
    if (!column_renews(legend->column, 1,
                       STAMP(item.type, is_weapon ? describe_gain(scene, item) : 0))) {
        return;
    }
    struct rect rest = column_item(legend->column, scene->rules, item);
    if (is_weapon) {
        backpack_draw_comparison(scene, legend->column->canvas, rest, item);
    }
}

/* One of eight points of the compass. The two cells must differ. */
static const char *bearing(struct point from, struct point to)
{
    static const char *const names[3][3] = {{"north_west", "north", "north_east"},
                                            {"west", NULL, "east"},
                                            {"south_west", "south", "south_east"}};
    int across = to.x - from.x;
    int down = to.y - from.y;
    int column = 2 * abs(across) >= abs(down) ? int_clamp(across, -1, 1) : 0;
    int row = 2 * abs(down) >= abs(across) ? int_clamp(down, -1, 1) : 0;
    return names[1 + row][1 + column];
}

/* What they think of the hero; or, for a call from out of sight, where it comes from. */
static struct phrase note_on(const struct dungeon_scene *scene, const struct catalog *words,
                             const struct seen_adventurer *seen)
{
    const struct sight *sight = scene->sight;
    if (!sight_is_lit(sight, seen->at)) {
        return catalog_say_in(words, "dungeon.bearing", bearing(sight->hero.at, seen->at), NULL);
    }
    const char *regard = temper_names[scene->rules->deep.adventurers[seen->type].temper];
    if (sight->reputation.outcast) {
        regard = "wary";
    } else if (sight->reputation.bonds[seen->type] == BOND_FRIEND) {
        regard = "friend";
    }
    return catalog_say_in(words, "dungeon.regard", regard, NULL);
}

static void list_adventurer(struct legend *legend, const struct seen_adventurer *seen)
{
    const struct dungeon_scene *scene = legend->scene;
    const struct canvas *canvas = legend->column->canvas;
    const struct adventurer_type *type = &scene->rules->deep.adventurers[seen->type];
    struct phrase note = note_on(scene, canvas->words, seen);
    uint64_t stamp = STAMP(seen->type, seen->state, seen->health, seen->max_health);
    if (!column_renews(legend->column, BEING_ROWS,
                       stamp_add_text(with_names(stamp, scene->sight), note.text))) {
        return;
    }
    struct ink ink = column_ink_of(canvas, &type->look);
    struct rect rest = column_named(legend->column, &ink,
                                    describe_adventurer(scene, canvas->words, seen->type).text);
    canvas_right(canvas, rest.x, rest.y, rest.w, canvas_style(canvas, INK_DIM), note.text);
    struct rect row = column_take(legend->column);
    widget_bar(
        canvas, row.x + 2, row.y, row.w - 2, seen->health, seen->max_health,
        &scene->theme->inks[DUNGEON_INK_ALLY],
        catalog_say_in(canvas->words, "dungeon.state", adventurer_state_names[seen->state], NULL)
            .text);
}

static void list_ways(struct legend *legend)
{
    const struct dungeon_theme *theme = legend->scene->theme;
    const struct catalog *words = legend->column->canvas->words;
    bool is_door = describe_exit_is_door(legend->scene->sight);
    if (legend->sees_exit && make_room(legend, 1) &&
        column_renews(legend->column, 1, STAMP((intptr_t)describe_exit_id(legend->scene)))) {
        column_named(legend->column,
                     is_door ? &theme->inks[DUNGEON_INK_HALL_DOOR]
                             : &theme->sceneries[0].tiles[LIGHT_NEAR][TILE_EXIT],
                     describe_exit(legend->scene, words).text);
    }
    if (legend->sees_way_back && make_room(legend, 1) &&
        column_renews(legend->column, 1, STAMP(0))) {
        column_named(legend->column, &theme->inks[DUNGEON_INK_WAY_BACK],
                     catalog_say(words, "dungeon.way_back", NULL).text);
    }
}

/* Lists the props, or all the rest. Features that are alike share one row. */
static void list_features(struct legend *legend, bool props)
{
    const struct dungeon_scene *scene = legend->scene;
    const struct canvas *canvas = legend->column->canvas;
    const struct seen_feature *features = scene->sight->features;
    for (int i = 0; i < scene->sight->feature_count; i++) {
        bool wanted = (features[i].kind == FEATURE_PROP) == props &&
                      sight_is_lit(scene->sight, features[i].at);
        for (int k = 0; wanted && k < i; k++) {
            wanted = features[k].kind != features[i].kind || features[k].type != features[i].type ||
                     !sight_is_lit(scene->sight, features[k].at);
        }
        if (wanted && make_room(legend, 1) &&
            column_renews(legend->column, 1,
                          with_names(STAMP(features[i].kind, features[i].type), scene->sight))) {
            struct ink ink = describe_feature_ink(scene, canvas, &features[i]);
            column_named(legend->column, &ink,
                         describe_feature(scene, canvas->words, &features[i]).text);
        }
    }
}

static void list_all(struct legend *legend)
{
    const struct sight *sight = legend->scene->sight;
    for (int i = 0; i < sight->monster_count; i++) {
        if (make_room(legend, BEING_ROWS)) {
            list_monster(legend, &sight->monsters[i]);
        }
    }
    for (int i = 0; i < sight->adventurer_count; i++) {
        if (make_room(legend, BEING_ROWS)) {
            list_adventurer(legend, &sight->adventurers[i]);
        }
    }
    list_ways(legend);
    list_features(legend, false);
    for (int i = 0; i < sight->item_count; i++) {
        if (sight_is_lit(sight, sight->items[i].at) && make_room(legend, 1)) {
            list_item(legend, sight->items[i].item);
        }
    }
    list_features(legend, true);
}

void legend_draw(const struct dungeon_scene *scene, struct column *column)
{
    struct legend legend = {
        .scene = scene,
        .column = column,
        .sees_exit = sight_shows_tile(scene->sight, TILE_EXIT),
        .sees_way_back = scene->sight->in_hall && sight_shows_tile(scene->sight, TILE_DOOR),
        .is_counting = true,
    };
    list_all(&legend);
    legend.is_counting = false;
    if (column_renews(column, 1, STAMP(0))) {
        column_heading(column, "dungeon.in_sight");
    }
    list_all(&legend);
    if (legend.unlisted > 0 && column_renews(column, 1, STAMP(legend.unlisted))) {
        column_text(column, INK_DIM,
                    catalog_say(column->canvas->words, "dungeon.more",
                                ARGS(ARG_NUMBER("count", legend.unlisted)))
                        .text);
    }
}
