#include "roguehold/data/runs/run_json.h"

#include <string.h>

#include "roguehold/base/digest.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/json/document.h"
#include "run_json_form.h"

static const char snapshot_name[] = "snapshot";

static void form_total(struct form object, const char *key, int *total)
{
    form_int(form_key(object, key), total, 0, TOTAL_MAX);
}

static void form_statistics(struct form object, int depth, struct statistics *statistics)
{
    form_total(object, "treasure", &statistics->treasure);
    form_int(form_key(object, "floor_reached"), &statistics->floor_reached, depth, DEPTH_MAX);
    form_total(object, "monsters_slain", &statistics->monsters_slain);
    form_total(object, "food_eaten", &statistics->food_eaten);
    form_total(object, "elixirs_drunk", &statistics->elixirs_drunk);
    form_total(object, "scrolls_read", &statistics->scrolls_read);
    form_total(object, "blows_dealt", &statistics->blows_dealt);
    form_total(object, "blows_taken", &statistics->blows_taken);
    form_total(object, "cells_walked", &statistics->cells_walked);
    form_total(object, "turns", &statistics->turns);
}

static void form_adaptation(struct form object, struct adaptation *adaptation)
{
    int levels = object.rules->adaptation.levels;
    form_int(form_key(object, "level"), &adaptation->level, -levels, levels);
    adaptation->shortage = (enum item_kind)form_choice(
        form_key(object, "shortage"), (int)adaptation->shortage, item_kind_names, PACK_KINDS);
    form_int(form_key(object, "judged_depth"), &adaptation->judged_depth, 0, DEPTH_MAX);
    form_total(object, "health_lost", &adaptation->ordeal.health_lost);
    form_total(object, "food_used", &adaptation->ordeal.food_used);
    form_total(object, "close_calls", &adaptation->ordeal.close_calls);
}

static void form_item_of_kind(struct field field, enum item_kind kind, struct item *item)
{
    form_item(form_object(field), item);
    form_require(field, field.parent.rules->items[item->type].kind == kind, item_kind_names[kind]);
}

static void form_pack(struct form object, struct pack *pack)
{
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        struct form list =
            form_list(form_key(object, item_kind_names[kind]), &pack->counts[kind], 0, PACK_SLOTS);
        for (int slot = 0; slot < pack->counts[kind]; slot++) {
            form_item_of_kind(form_at(list, slot), (enum item_kind)kind, &pack->items[kind][slot]);
        }
    }
}

static void form_effects(struct field field, struct hero *hero)
{
    struct form list = form_list(field, &hero->effect_count, 0, HERO_EFFECTS_MAX);
    for (int i = 0; i < hero->effect_count; i++) {
        struct form object = form_object(form_at(list, i));
        struct effect *effect = &hero->effects[i];
        form_id(form_key(object, "item"), IDS_ITEM, &effect->item);
        form_require(form_key(object, "item"), list.rules->items[effect->item].kind == ITEM_ELIXIR,
                     item_kind_names[ITEM_ELIXIR]);
        form_int(form_key(object, "amount"), &effect->amount, 0, AMOUNT_MAX);
        form_int(form_key(object, "turns_total"), &effect->turns_total, 1, AMOUNT_MAX);
        form_int(form_key(object, "turns_left"), &effect->turns_left, 1, effect->turns_total);
    }
}

static void form_hero(struct form object, struct run *run)
{
    struct hero *hero = &run->hero;
    bool dead = run->outcome == OUTCOME_DIED;
    form_place(object, &run->floor.grid, &hero->at);
    form_stats(form_key(object, "stats"), hero->stats);
    form_int(form_key(object, "health"), &hero->health, dead ? 0 : 1,
             dead ? 0 : hero->stats[STAT_MAX_HEALTH]);
    form_total(object, "purse", &hero->purse);
    if (form_optional(form_key(object, "weapon"), hero->weapon.type != RULES_NONE)) {
        form_item_of_kind(form_key(object, "weapon"), ITEM_WEAPON, &hero->weapon);
    } else {
        hero->weapon = NO_ITEM;
    }
    form_pack(form_object(form_key(object, "pack")), &hero->pack);
    form_effects(form_key(object, "effects"), hero);
}

/* The most items that may yet be added to the floor's list. */
static int count_droppable(const struct rules *rules, const struct run *run)
{
    const struct floor *floor = &run->floor;
    int count = run->hero.pack.counts[ITEM_WEAPON] + (run->hero.weapon.type != RULES_NONE);
    bool has_prizes = systems_have(run->systems, SYSTEM_HALLS) && floor->hall.room.w == 0;
    count += has_prizes; /* its boss's loot */
    for (int i = 0; i < floor->monster_count; i++) {
        const struct monster *monster = &floor->monsters[i];
        count += run->systems == 0 || monster->loot > 0;
        has_prizes |= rules->monsters[monster->type].move_count > 0;
    }
    for (int i = 0; i < floor->feature_count; i++) {
        const struct feature *feature = &floor->features[i];
        count += feature->item.type != RULES_NONE || feature->kind == FEATURE_WOUNDED;
    }
    return count + (has_prizes ? HALL_PRIZES_MAX : 0);
}

/* What no single field can show. */
static void require_agreement(struct form root, const struct run *run)
{
    form_require(form_key(root, "killer"),
                 (run->killer != RULES_NONE) == (run->outcome == OUTCOME_DIED),
                 "a monster if the hero died, and otherwise null");
    form_require(form_key(root, "hero"),
                 floor_monster_at(&run->floor, run->hero.at) < 0 &&
                     floor_adventurer_at(&run->floor, run->hero.at) < 0,
                 "a cell to itself");
    int droppable = count_droppable(root.rules, run);
    form_require(form_key(root, "floor"), run->floor.item_count + droppable <= FLOOR_ITEMS_MAX,
                 "room among the items for all that may yet be dropped");
}

static void form_run(struct form root, struct run *run)
{
    int version = RUN_JSON_VERSION;
    form_int(form_key(root, "version"), &version, 1, RUN_JSON_VERSION);
    form_id(form_key(root, "mode"), IDS_MODE, &run->mode);
    form_uint64(form_key(root, "seed"), &run->seed);
    form_uint64(form_key(root, "dice"), &run->dice.state);
    form_int(form_key(root, "depth"), &run->depth, 1, DEPTH_MAX);
    form_int(form_key(root, "ticks"), &run->ticks, 0, TURN_TICKS - 1);
    run->outcome = (enum outcome)form_choice(form_key(root, "outcome"), (int)run->outcome,
                                             outcome_names, OUTCOME_COUNT);
    form_optional_monster_type(form_key(root, "killer"), &run->killer);
    form_statistics(form_object(form_key(root, "statistics")), run->depth, &run->statistics);
    form_adaptation(form_object(form_key(root, "adaptation")), &run->adaptation);
    bool deep = form_present(form_key(root, "deep"), run->systems != 0);
    form_floor(form_object(form_key(root, "floor")), deep, &run->floor);
    form_hero(form_object(form_key(root, "hero")), run);
    if (deep) {
        form_deep(form_object(form_key(root, "deep")), run);
    }
    require_agreement(root, run);
}

json_t *run_json_encode(const struct rules *rules, const struct run *run)
{
    char *text = run_json_print(rules, run);
    json_t *json = memory_require(json_loads(text, JSON_REJECT_DUPLICATES, NULL));
    free(text);
    return json;
}

bool run_json_decode(const struct rules *rules, json_t *json, struct run *run, struct fault *fault)
{
    struct run loaded = {.trade.city = RULES_NONE};
    struct reader reader;
    form_run((struct form){rules, .in = reader_start(&reader, snapshot_name, json, fault)},
             &loaded);
    if (!reader_finish(&reader)) {
        return false;
    }
    run_look(rules, &loaded);
    *run = loaded;
    return true;
}

char *run_json_print(const struct rules *rules, const struct run *run)
{
    /* A form takes pointers that it could read into, so it gets a copy. */
    struct run copy = *run;
    struct draft draft = {0};
    int root = draft_object((struct draft_place){.draft = &draft});
    form_run((struct form){rules, &draft, .out = root}, &copy);
    return draft_finish(&draft);
}

bool run_json_parse(const struct rules *rules, const char *text, struct run *run,
                    struct fault *fault)
{
    json_t *json = document_parse_json(snapshot_name, text, fault);
    bool sound = json != NULL && run_json_decode(rules, json, run, fault);
    json_decref(json);
    return sound;
}

void run_json_hash(const struct rules *rules, const struct run *run, char hash[RUN_HASH_SIZE])
{
    char *text = run_json_print(rules, run);
    struct digest digest = digest_of(text);
    memcpy(hash, digest.text, RUN_HASH_SIZE);
    free(text);
}
