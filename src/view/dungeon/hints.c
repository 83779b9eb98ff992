/* The bottom row: first what can be done on this very cell, and then the keys that matter now. */
#include <string.h>

#include "describe.h"
#include "parts.h"
#include "roguehold/domain/dungeon/sight.h"
#include "roguehold/view/dungeon/inspect.h"
#include "roguehold/view/ui/widgets.h"

static bool is_within(const struct sight *sight, enum feature_kind kind, int steps)
{
    const struct seen_feature *feature = sight_find_feature(sight, kind);
    return feature != NULL && point_distance(feature->at, sight->hero.at) <= steps;
}

/* The id of a message in "dungeon.here", or NULL. */
static const char *chance_here(const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    static const enum feature_kind bumped[] = {FEATURE_CHEST, FEATURE_RESOURCE, FEATURE_PROP};
    if (sight->choices.count > 0) {
        return choice_kind_names[sight->choices.list[0].kind];
    }
    if (sight_has_foe_in_reach(sight)) {
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(bumped); i++) {
        if (is_within(sight, bumped[i], 1)) {
            return feature_kind_names[bumped[i]];
        }
    }
    if (is_within(sight, FEATURE_TELL, TELL_DISTANCE) &&
        sight_find_feature(sight, FEATURE_SECRET_PASSAGE) == NULL) {
        return "tell";
    }
    if (sight->in_hall && (sight_find_feature(sight, FEATURE_ALTAR_OF_RESTORATION) != NULL ||
                           sight_find_feature(sight, FEATURE_ALTAR_OF_BLESSING) != NULL)) {
        return "altar";
    }
    if (!sight->in_hall || sight_find_feature(sight, FEATURE_SEAL) != NULL) {
        return NULL;
    }
    return strcmp(describe_exit_id(scene), "last_exit") == 0 ? "last_hall" : "hall";
}

static const char *calm_situation(const struct rules *rules, const struct sight *sight)
{
    struct point exit;
    if (describe_has_better_weapon(rules, &sight->hero)) {
        return "unarmed";
    }
    if (sight_find_tile(sight, TILE_EXIT, &exit)) {
        return point_distance(exit, sight->hero.at) == 1 ? "at_exit" : "exit_known";
    }
    return systems_have(sight->systems, SYSTEM_PASSAGES) ? "explore_deep" : "explore";
}

/* There is no "more" prompt, so when a turn's news has overflowed the log, the hints say so. */
static const char *situation(const struct dungeon_scene *scene, bool overflowed)
{
    const struct sight *sight = scene->sight;
    if (grid_is_marked(&sight->grid, sight->hero.at)) {
        return "danger";
    }
    if (describe_needs_food(&sight->hero)) {
        return "hurt";
    }
    if (sight->monster_count > 0) {
        return overflowed ? "unread" : "fight";
    }
    return overflowed ? "unread_calm" : calm_situation(scene->rules, sight);
}

/* In a fight, a key is offered only if there is something to use it on. */
static void add_supplies(struct phrase *row, const struct pack *pack, const struct catalog *words)
{
    static const char *const hints[PACK_KINDS] = {
        [ITEM_FOOD] = "fight_food", [ITEM_ELIXIR] = "fight_elixir", [ITEM_SCROLL] = "fight_scroll"};
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        if (hints[kind] != NULL && pack->counts[kind] > 0) {
            describe_append(row, "  ", catalog_say_in(words, "dungeon.hints", hints[kind], NULL));
        }
    }
    describe_append(row, "  ", catalog_say(words, "dungeon.hints.fight_end", NULL));
}

static struct phrase hints_for_cursor(const struct dungeon_view *view,
                                      const struct dungeon_scene *scene,
                                      const struct catalog *words)
{
    struct inspection seen = inspect_cell(scene, words, view->cursor);
    struct phrase row = catalog_say(
        words, view->way.length > 0 ? "look.away" : "look.here",
        ARGS(ARG_TEXT("thing", seen.title.text), ARG_NUMBER("steps", view->way.length)));
    const char *keys = view->stance == STANCE_LOOK ? "look" : "point";
    describe_append(&row, "  ", catalog_say_in(words, "dungeon.hints", keys, NULL));
    return row;
}

static struct phrase hints_for_play(const struct pack *pack, const struct catalog *words,
                                    const char *here, const char *now)
{
    struct phrase row = {""};
    if (here != NULL) {
        row = catalog_say_in(words, "dungeon.here", here, NULL);
    }
    describe_append(&row, "  ", catalog_say_in(words, "dungeon.hints", now, NULL));
    if (strcmp(now, "fight") == 0) {
        add_supplies(&row, pack, words);
    }
    return row;
}

void hints_draw_for_map(const struct dungeon_view *view, const struct dungeon_scene *scene,
                        const struct canvas *canvas, bool overflowed)
{
    if (dungeon_view_has_cursor(view)) {
        widget_hints(canvas, hints_for_cursor(view, scene, canvas->words).text);
        return;
    }
    const struct pack *pack = &scene->sight->hero.pack;
    const char *going = view->is_travelling ? "travel" : view->stance == STANCE_RUN ? "run" : NULL;
    const char *here = going != NULL ? NULL : chance_here(scene);
    const char *now = going != NULL ? going : situation(scene, overflowed);
    uint64_t stamp = STAMP((intptr_t)here, (intptr_t)now, pack->counts[ITEM_FOOD] > 0,
                           pack->counts[ITEM_ELIXIR] > 0, pack->counts[ITEM_SCROLL] > 0);
    struct rect row = {0, canvas->grid->height - 1, canvas->grid->width, 1};
    if (patch_renews(canvas->grid, LANE_LEFT, row, stamp)) {
        widget_hints(canvas, hints_for_play(pack, canvas->words, here, now).text);
    }
}

struct phrase hints_for_page(const struct dungeon_view *view, const struct sight *sight,
                             const struct catalog *words)
{
    const char *backpack = sight->systems != 0 ? "backpack_deep" : "backpack";
    const char *const hints[] = {
        [PAGE_MENU] = sight->hero.pack.counts[view->menu] > 0 ? "menu" : backpack,
        [PAGE_BACKPACK] = backpack,
        [PAGE_CHARACTER] = sight->systems != 0 ? "character_deep" : "character",
        [PAGE_HISTORY] = "history",
        [PAGE_POUCH] = "pouch",
        [PAGE_CHOICES] = sight->choices.count > 0 ? "choices" : "no_choices",
    };
    return catalog_say_in(words, "dungeon.hints", hints[view->page], NULL);
}
