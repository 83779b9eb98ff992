#include "roguehold/view/dungeon/inspect.h"

#include "describe.h"
#include "roguehold/domain/dungeon/sight.h"

static void note(struct inspection *seen, const struct catalog *words, const char *id,
                 const struct arg *args)
{
    describe_append(&seen->notes, " ", catalog_say_in(words, "look.note", id, args));
}

/* From the content's own numbers, so that an operator's new monster needs no words but a name. */
static void note_traits(struct inspection *seen, const struct dungeon_scene *scene,
                        const struct catalog *words)
{
    const struct monster_type *type = &scene->rules->monsters[seen->monster->type];
    const struct traits *traits = &type->traits;
    int lead = hero_speed(scene->rules, &scene->sight->hero) - type->speed;
    const struct {
        bool applies;
        const char *id;
    } notes[] = {
        {seen->monster->fighter.sure_to_dodge, "dodges"},
        {seen->monster->fighter.sure_to_hit, "sure"},
        {type->move_count > 0, "boss"},
        {traits->drain > 0, "drains"},
        {traits->sleep_chance > 0, "sleep"},
        {traits->rests, "rests"},
        {traits->fade_chance > 0, "fades"},
        {traits->strides, "strides"},
        {lead > 0 && !traits->strides, "slower"},
        {lead < 0, "faster"},
    };
    for (int i = 0; i < COUNT_OF(notes); i++) {
        if (notes[i].applies) {
            note(seen, words, notes[i].id,
                 ARGS(ARG_NUMBER("amount", traits->drain),
                      ARG_NUMBER("chance", traits->sleep_chance)));
        }
    }
}

static void inspect_monster(struct inspection *seen, const struct dungeon_scene *scene,
                            const struct catalog *words)
{
    static const enum tone tones[PERIL_COUNT] = {TONE_GOOD, TONE_PLAIN, TONE_WARNING, TONE_BAD};
    seen->title =
        catalog_say_in(words, "monster", scene->rules->monsters[seen->monster->type].id, NULL);
    seen->odds = odds_against(scene->rules, &scene->sight->hero, seen->monster);
    seen->tone = tones[seen->odds.peril];
    seen->verdict = catalog_say_in(words, "look.verdict", peril_names[seen->odds.peril],
                                   ARGS(ARG_NUMBER("cost", seen->odds.cost)));
    note_traits(seen, scene, words);
}

static void compare_weapon(struct inspection *seen, const struct dungeon_scene *scene,
                           const struct catalog *words, struct item weapon)
{
    int64_t gain = describe_gain(scene, weapon);
    const char *verdict = gain > 0 ? "better" : gain < 0 ? "worse" : "same";
    struct phrase held = describe_item(scene, words, "dungeon.does", scene->sight->hero.weapon);
    seen->tone = gain > 0 ? TONE_GOOD : gain < 0 ? TONE_BAD : TONE_PLAIN;
    seen->verdict = catalog_say_in(words, "look.verdict", verdict,
                                   ARGS(ARG_NUMBER("percent", gain < 0 ? -gain : gain)));
    note(seen, words, "held", ARGS(ARG_TEXT("text", held.text)));
}

static void inspect_item(struct inspection *seen, const struct dungeon_scene *scene,
                         const struct catalog *words, struct item item)
{
    const struct item_type *type = &scene->rules->items[item.type];
    struct phrase does = describe_item(scene, words, "dungeon.does", item);
    describe_append(&does, "; ", describe_boons(words, type->boons, true));
    seen->title = catalog_say_in(words, "item", type->id, NULL);
    note(seen, words, "item", ARGS(ARG_TEXT("text", does.text)));
    if (type->kind == ITEM_WEAPON) {
        compare_weapon(seen, scene, words, item);
    }
    if ((int)type->kind < PACK_KINDS && !pack_has_room(&scene->sight->hero.pack, type->kind)) {
        note(seen, words, "no_room", NULL);
    }
}

static void inspect_feature(struct inspection *seen, const struct dungeon_scene *scene,
                            const struct catalog *words, const struct seen_feature *feature)
{
    seen->title = describe_feature(scene, words, feature);
    if (feature->kind == FEATURE_TRAP) {
        const struct trap_type *trap = &scene->rules->deep.traps[feature->type];
        seen->notes = catalog_say_in(words, "look.trap", describe_trap_effect(trap),
                                     ARGS(ARG_NUMBER("percent", trap->damage)));
    } else if (feature->kind == FEATURE_CHEST) {
        seen->notes = catalog_say_in(words, "look.chest", lock_names[feature->type], NULL);
    } else {
        seen->notes =
            catalog_say_in(words, "look.feature", feature_kind_names[feature->kind], NULL);
    }
}

static void inspect_adventurer(struct inspection *seen, const struct dungeon_scene *scene,
                               const struct catalog *words, const struct seen_adventurer *who)
{
    seen->title = describe_adventurer(scene, words, who->type);
    note(seen, words, "adventurer",
         ARGS(ARG_NUMBER("health", who->health), ARG_NUMBER("most", who->max_health)));
}

static void inspect_ground(struct inspection *seen, const struct dungeon_scene *scene,
                           const struct catalog *words, struct point at)
{
    static const char *const tiles[TILE_COUNT] = {"rock",     "wall", "floor", "door",
                                                  "corridor", NULL,   "safe"};
    const struct sight *sight = scene->sight;
    enum tile tile = grid_tile(&sight->grid, at);
    if (tile == TILE_EXIT) {
        seen->title = describe_exit(scene, words);
        note(seen, words, describe_exit_id(scene), NULL);
    } else if (sight_is_way_out(sight, at)) {
        seen->title = catalog_say(words, "dungeon.way_back", NULL);
        note(seen, words, "way_back", NULL);
    } else {
        bool is_known = grid_visibility(&sight->grid, at) != CELL_UNKNOWN;
        seen->title = catalog_say_in(words, "look.tile", is_known ? tiles[tile] : "unknown", NULL);
    }
}

struct inspection inspect_cell(const struct dungeon_scene *scene, const struct catalog *words,
                               struct point at)
{
    const struct sight *sight = scene->sight;
    const struct seen_adventurer *adventurer = sight_adventurer_at(sight, at);
    const struct seen_item *item = sight_item_at(sight, at);
    const struct seen_feature *feature = sight_feature_at(sight, at);
    struct inspection seen = {.monster = sight_monster_at(sight, at)};
    if (seen.monster != NULL) {
        inspect_monster(&seen, scene, words);
    } else if (adventurer != NULL) {
        inspect_adventurer(&seen, scene, words, adventurer);
    } else if (item != NULL) {
        inspect_item(&seen, scene, words, item->item);
    } else if (feature != NULL) {
        inspect_feature(&seen, scene, words, feature);
    } else if (point_equal(at, sight->hero.at)) {
        seen.title = catalog_say(words, "look.tile.hero", NULL);
    } else {
        inspect_ground(&seen, scene, words, at);
    }
    if (grid_is_marked(&sight->grid, at)) {
        note(&seen, words, "marked", NULL);
    }
    return seen;
}

struct phrase inspect_range(const struct catalog *words, struct range range)
{
    return catalog_say(
        words, range.lowest == range.highest ? "look.number" : "dungeon.range",
        ARGS(ARG_NUMBER("lowest", range.lowest), ARG_NUMBER("highest", range.highest)));
}

static struct phrase say_blows(const struct catalog *words, const char *key,
                               const struct blow_odds *blows)
{
    struct phrase damage = inspect_range(words, blows->damage);
    struct phrase to_kill = inspect_range(words, blows->to_kill);
    return catalog_say(words, key,
                       ARGS(ARG_NUMBER("chance", blows->chance), ARG_TEXT("damage", damage.text),
                            ARG_TEXT("blows", to_kill.text),
                            ARG_NUMBER("most", blows->to_kill.highest)));
}

struct phrase inspect_odds(const struct catalog *words, const struct odds *odds)
{
    struct phrase text = say_blows(words, "look.your_blows", &odds->hero);
    describe_append(&text, " ", say_blows(words, "look.its_blows", &odds->foe));
    return text;
}
