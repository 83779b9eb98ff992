/* The hero in words: the sheet, the backpack, and the end of a run. */
#include <inttypes.h>
#include <stdio.h>

#include "prose_parts.h"
#include "view/dungeon/describe.h"

/* What it does, with a weapon's boons and how it compares with the one in hand. */
static struct phrase about_item(const struct dungeon_scene *scene, const struct catalog *words,
                                struct item item, bool compares)
{
    struct phrase text = describe_item(scene, words, "lines.does", item);
    if (item.type == RULES_NONE || scene->rules->items[item.type].kind != ITEM_WEAPON) {
        return text;
    }
    int accuracy = scene->rules->items[item.type].accuracy;
    if (accuracy != 0) {
        describe_append(&text, ", ",
                        catalog_say(words, "lines.accuracy",
                                    ARGS(ARG_TEXT("aim", describe_signed(accuracy).text))));
    }
    describe_append(&text, "; ", describe_boons(words, scene->rules->items[item.type].boons, true));
    int64_t gain = describe_gain(scene, item);
    if (compares) {
        describe_append(&text, "; ",
                        catalog_say_in(words, "lines.gain",
                                       gain > 0   ? "better"
                                       : gain < 0 ? "worse"
                                                  : "same",
                                       ARGS(ARG_NUMBER("percent", gain < 0 ? -gain : gain))));
    }
    return text;
}

struct phrase prose_item_line(const struct dungeon_scene *scene, const struct catalog *words,
                              struct item item)
{
    return catalog_say(words, "lines.item",
                       ARGS(ARG_NOUN("item", "item", scene->rules->items[item.type].id),
                            ARG_TEXT("does", about_item(scene, words, item, true).text)));
}

void prose_hero_item(struct prose *prose, const struct dungeon_scene *scene, struct item item)
{
    prose_add(prose, TONE_PLAIN, prose_item_line(scene, prose->words, item).text);
}

void prose_hero_pocket(struct prose *prose, const struct dungeon_scene *scene, enum item_kind kind)
{
    const struct pack *pack = &scene->sight->hero.pack;
    for (int slot = 0; slot < pack->counts[kind]; slot++) {
        prose_numbered(prose, slot + 1,
                       prose_item_line(scene, prose->words, pack->items[kind][slot]).text);
    }
}

static void tell_weapon(struct prose *prose, const struct dungeon_scene *scene)
{
    struct item weapon = scene->sight->hero.weapon;
    bool is_bare = weapon.type == RULES_NONE;
    prose_say(prose, TONE_PLAIN, is_bare ? "lines.pack.bare" : "lines.pack.wielded",
              ARGS(ARG_NOUN("item", "item", is_bare ? "" : scene->rules->items[weapon.type].id),
                   ARG_TEXT("does", about_item(scene, prose->words, weapon, false).text)));
}

/* Items of one type are counted, not repeated. */
static void list_pocket(struct prose *prose, const struct dungeon_scene *scene, enum item_kind kind)
{
    const struct pack *pack = &scene->sight->hero.pack;
    int counts[RULES_ITEMS_MAX] = {0};
    struct prose_list list = {0};
    for (int slot = 0; slot < pack->counts[kind]; slot++) {
        counts[pack->items[kind][slot].type]++;
    }
    for (int slot = 0; slot < pack->counts[kind]; slot++) {
        int type = pack->items[kind][slot].type;
        prose_list_count(&list, prose->words, "item", scene->rules->items[type].id, counts[type]);
        counts[type] = 0;
    }
    prose_say_list(prose, "lines.pack.pocket", item_kind_names[kind], &list);
}

void prose_hero_pack(struct prose *prose, const struct dungeon_scene *scene)
{
    const struct pouch *pouch = &scene->sight->hero.pouch;
    struct prose_list list = {0};
    tell_weapon(prose, scene);
    size_t before = prose->lines.length;
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        list_pocket(prose, scene, (enum item_kind)kind);
    }
    for (int i = 0; i < pouch->count; i++) {
        prose_list_count(&list, prose->words, "item", scene->rules->items[pouch->items[i].type].id,
                         pouch->items[i].value);
    }
    prose_say_list(prose, "lines.pack.pocket", "pouch", &list);
    if (prose->lines.length == before) {
        prose_go_on(prose, "lines.pack.empty", NULL);
    }
}

void prose_hero_statistics(struct prose *prose, const struct statistics *statistics)
{
    struct arg args[STATISTIC_COUNT + 1] = {0};
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        args[i] = ARG_NUMBER(statistic_names[i], statistics_get(statistics, i));
    }
    prose_say(prose, TONE_PLAIN, "lines.sheet.statistics", args);
}

static void tell_powers(struct prose *prose, const struct dungeon_scene *scene)
{
    const struct rules *rules = scene->rules;
    const struct hero *hero = &scene->sight->hero;
    for (const struct effect *each = hero->effects; each < hero->effects + hero->effect_count;
         each++) {
        prose_say(prose, TONE_PLAIN, "lines.sheet.effect",
                  ARGS(ARG_NOUN("stat", "dungeon.stat", stat_names[rules->items[each->item].stat]),
                       ARG_NUMBER("amount", each->amount), ARG_NUMBER("turns", each->turns_left)));
    }
    struct prose_list blessings = {0};
    for (int i = 0; i < rules->deep.blessing_count; i++) {
        prose_list_count(&blessings, prose->words, "blessing", rules->deep.blessings[i].id,
                         hero->blessings[i]);
    }
    prose_say_list(prose, "lines.sheet", "blessings", &blessings);
    struct prose_list boons = {0};
    for (int boon = 0; blessings.count > 0 && boon < BOON_COUNT; boon++) {
        int amount = hero_boon(rules, hero, (enum boon)boon);
        if (amount != 0) {
            prose_list_add(&boons, describe_boon(prose->words, (enum boon)boon, amount, true).text);
        }
    }
    prose_say_list(prose, "lines.sheet", "boons", &boons);
}

static void tell_depth(struct prose *prose, const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    if (sight->adaptation != 0) {
        prose_say(prose, TONE_PLAIN,
                  sight->adaptation > 0 ? "dungeon.sheet.harder" : "dungeon.sheet.easier",
                  ARGS(ARG_NUMBER("level", abs(sight->adaptation)),
                       ARG_NUMBER("levels", scene->rules->adaptation.levels)));
    }
    if (sight->hint.type != RULES_NONE && !sight->hall_entered) {
        const struct hint_type *hint = &scene->rules->deep.hints[sight->hint.type];
        prose_say(prose, TONE_PLAIN, "event.hint_read",
                  ARGS(ARG_NOUN("subject", "hint", hint->id),
                       ARG_NOUN("hall", "hall", hall_event_names[sight->hint.claim]),
                       ARG_NUMBER("chance", hint->truth_chance)));
    }
    if (sight->picked_clean) {
        prose_say(prose, TONE_PLAIN, "event.picked_clean",
                  ARGS(ARG_NUMBER("amount", sight->floor)));
    }
}

void prose_hero_sheet(struct prose *prose, const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    const struct hero *hero = &sight->hero;
    const struct arg *args =
        ARGS(ARG_TEXT("name", scene->name),
             ARG_NOUN("mode", "mode", scene->rules->modes[sight->mode].id),
             ARG_NUMBER("floor", sight->floor), ARG_NUMBER("turn", sight->turn),
             ARG_NUMBER("health", hero->health), ARG_NUMBER("most", hero->stats[STAT_MAX_HEALTH]),
             ARG_NUMBER("strength", hero->stats[STAT_STRENGTH]),
             ARG_NUMBER("agility", hero->stats[STAT_AGILITY]),
             ARG_NUMBER("speed", hero_speed(scene->rules, hero)), ARG_NUMBER("purse", hero->purse));
    prose_heading(prose, catalog_say(prose->words, "lines.sheet.heading", args).text);
    prose_say(prose, TONE_PLAIN, "lines.sheet.body", args);
    tell_weapon(prose, scene);
    tell_powers(prose, scene);
    prose_hero_statistics(prose, &sight->statistics);
    tell_depth(prose, scene);
}

void prose_hero_ending(struct prose *prose, const struct ending *ending)
{
    const struct catalog *words = prose->words;
    const char *id = ending->day_is_over ? "day_over" : outcome_names[ending->outcome];
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, ending->seed);
    const struct arg *args =
        ARGS(ARG_TEXT("name", ending->name), ARG_NOUN("mode", "mode", ending->mode),
             ARG_NOUN("killer", "monster", ending->killer != NULL ? ending->killer : ""),
             ARG_NUMBER("floor", ending->statistics.floor_reached),
             ARG_NUMBER("rank", ending->rank), ARG_TEXT("seed", seed));
    prose_heading(prose, catalog_say_in(words, "dungeon.headline", id, args).text);
    prose_add(prose, TONE_PLAIN, catalog_say_in(words, "dungeon.story", id, args).text);
    prose_hero_statistics(prose, &ending->statistics);
    prose_say(prose, TONE_PLAIN, ending->rank > 0 ? "lines.ending.rank" : "lines.ending.unranked",
              args);
    if (!ending->seed_is_secret) {
        prose_go_on(prose, "lines.ending.seed", args);
    }
}
