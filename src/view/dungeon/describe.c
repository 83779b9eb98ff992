#include "describe.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "column.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/dungeon/odds.h"

struct signed_number describe_signed(int64_t number)
{
    struct signed_number result;
    snprintf(result.text, sizeof result.text, "%+" PRId64, number);
    return result;
}

static void append_text(struct phrase *list, const char *text)
{
    size_t length = strlen(list->text);
    text_copy(list->text + length, sizeof list->text - length, text);
}

void describe_append(struct phrase *list, const char *separator, struct phrase part)
{
    if (list->text[0] != '\0' && part.text[0] != '\0') {
        append_text(list, separator);
    }
    append_text(list, part.text);
}

static struct fighter wielding(const struct dungeon_scene *scene, struct item weapon)
{
    struct fighter fighter = hero_as_fighter(scene->rules, &scene->sight->hero);
    fighter.weapon = weapon;
    fighter.guard = 0;
    return fighter;
}

struct phrase describe_item(const struct dungeon_scene *scene, const struct catalog *words,
                            const char *group, struct item item)
{
    bool bare = item.type == RULES_NONE;
    const struct item_type *type =
        bare ? &(const struct item_type){.kind = ITEM_WEAPON} : &scene->rules->items[item.type];
    struct fighter fighter = wielding(scene, type->kind == ITEM_WEAPON ? item : NO_ITEM);
    struct range damage = combat_damage(scene->rules, &fighter);
    struct signed_number aim = describe_signed(type->accuracy);
    return catalog_say_in(words, group, item_kind_names[type->kind],
                          ARGS(ARG_NUMBER("value", item.value), ARG_NUMBER("turns", type->turns),
                               ARG_NOUN("stat", "dungeon.stat", stat_names[type->stat]),
                               ARG_NUMBER("lowest", damage.lowest),
                               ARG_NUMBER("highest", damage.highest), ARG_TEXT("aim", aim.text)));
}

int64_t describe_gain(const struct dungeon_scene *scene, struct item weapon)
{
    return odds_weapon_gain(scene->rules, &scene->sight->hero, weapon);
}

bool describe_has_better_weapon(const struct rules *rules, const struct hero *hero)
{
    for (int slot = 0; slot < hero->pack.counts[ITEM_WEAPON]; slot++) {
        if (odds_weapon_gain(rules, hero, hero->pack.items[ITEM_WEAPON][slot]) > 0) {
            return true;
        }
    }
    return false;
}

bool describe_needs_food(const struct hero *hero)
{
    return 2 * hero->health < hero->stats[STAT_MAX_HEALTH] && hero->pack.counts[ITEM_FOOD] > 0;
}

struct phrase describe_boon(const struct catalog *words, enum boon boon, int amount, bool explained)
{
    struct signed_number change = describe_signed(amount);
    struct signed_number against = describe_signed(-amount);
    return catalog_say_in(words, explained ? "boon.explained" : "boon.brief", boon_names[boon],
                          ARGS(ARG_NUMBER("amount", amount), ARG_TEXT("change", change.text),
                               ARG_TEXT("against", against.text)));
}

struct phrase describe_boons(const struct catalog *words, const int boons[BOON_COUNT],
                             bool explained)
{
    struct phrase list = {""};
    for (int boon = 0; boon < BOON_COUNT; boon++) {
        if (boons[boon] != 0) {
            describe_append(&list, explained ? "; " : ", ",
                            describe_boon(words, (enum boon)boon, boons[boon], explained));
        }
    }
    return list;
}

struct phrase describe_blessing(const struct catalog *words, const struct blessing_type *blessing)
{
    struct phrase list = {""};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (blessing->stats[stat] != 0) {
            describe_append(&list, "; ",
                            catalog_say(words, "dungeon.does.scroll",
                                        ARGS(ARG_NUMBER("value", blessing->stats[stat]),
                                             ARG_NOUN("stat", "dungeon.stat", stat_names[stat]))));
        }
    }
    describe_append(&list, "; ", describe_boons(words, blessing->boons, true));
    return list;
}

struct phrase describe_hindrance(const struct catalog *words, enum hindrance hindrance)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "event.cannot_%s", hindrance_names[hindrance]);
    return catalog_say(words, key, NULL);
}

const char *describe_trap_effect(const struct trap_type *trap)
{
    if (trap->warps || trap->alarms) {
        return trap->warps ? "warps" : "alarms";
    }
    if (trap->hold > 0) {
        return "holds";
    }
    return trap->drain > 0 ? "drains" : "hurts";
}

struct arg describe_adventurer_as(const struct dungeon_scene *scene, const char *label, int type)
{
    const struct fallen *fallen = &scene->sight->fallen;
    return fallen_is(fallen, type)
               ? ARG_TITLED(label, "fallen", "hero", fallen->name.text)
               : ARG_NOUN(label, "adventurer", scene->rules->deep.adventurers[type].id);
}

struct phrase describe_adventurer(const struct dungeon_scene *scene, const struct catalog *words,
                                  int type)
{
    return catalog_say(words, "legacy.who", ARGS(describe_adventurer_as(scene, "who", type)));
}

struct ink describe_feature_ink(const struct dungeon_scene *scene, const struct canvas *canvas,
                                const struct seen_feature *feature)
{
    const struct rules *rules = scene->rules;
    switch (feature->kind) {
    case FEATURE_TRAP:
        return column_ink_of(canvas, &rules->deep.traps[feature->type].look);
    case FEATURE_PROP:
        return column_ink_of(canvas, &rules->deep.props[feature->type].look);
    case FEATURE_RESOURCE:
        return column_ink_of(canvas, &rules->items[feature->type].look);
    case FEATURE_CHEST:
        return scene->theme->chests[feature->type];
    default:
        return scene->theme->features[feature->kind];
    }
}

struct phrase describe_feature(const struct dungeon_scene *scene, const struct catalog *words,
                               const struct seen_feature *feature)
{
    const struct rules *rules = scene->rules;
    switch (feature->kind) {
    case FEATURE_TRAP:
        return catalog_say_in(words, "trap", rules->deep.traps[feature->type].id, NULL);
    case FEATURE_PROP:
        return catalog_say_in(words, "prop", rules->deep.props[feature->type].id, NULL);
    case FEATURE_RESOURCE:
        return catalog_say_in(words, "item", rules->items[feature->type].id, NULL);
    case FEATURE_CHEST:
        return catalog_say_in(words, "chest", lock_names[feature->type], NULL);
    case FEATURE_WOUNDED:
        return catalog_say(words, "feature.wounded_adventurer",
                           ARGS(describe_adventurer_as(scene, "adventurer", feature->type)));
    case FEATURE_CHALK:
        return catalog_say(words, "feature.chalk",
                           ARGS(ARG_TEXT("name", scene->sight->chalker.text)));
    default:
        return catalog_say_in(words, "feature", feature_kind_names[feature->kind], NULL);
    }
}

bool describe_exit_is_door(const struct sight *sight)
{
    return systems_have(sight->systems, SYSTEM_HALLS) && !sight->in_hall;
}

const char *describe_exit_id(const struct dungeon_scene *scene)
{
    const struct mode *mode = &scene->rules->modes[scene->sight->mode];
    if (describe_exit_is_door(scene->sight)) {
        return "hall_door";
    }
    return !mode->endless && scene->sight->floor >= mode->last_floor ? "last_exit" : "exit";
}

struct phrase describe_exit(const struct dungeon_scene *scene, const struct catalog *words)
{
    return catalog_say_in(words, "dungeon", describe_exit_id(scene), NULL);
}
