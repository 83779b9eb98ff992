/*
 * The tracks of a frame. Stored replays hold their names, so a track may be added and never
 * renamed. What is read goes into a zeroed moment, and within the bounds that the views rely on.
 */

#include "reel_private.h"

enum {
    NUMBER_MOST = 100 * AMOUNT_MAX /* more than any stat, and safe to multiply by a percentage */
};

static void pass_count(struct reel *reel, const char *group, int *count, int most)
{
    reel_int(reel, group, "count", count, 0, most);
}

static void pass_place(struct reel *reel, const char *group, const struct grid *grid,
                       struct point *at)
{
    reel_int(reel, group, "x", &at->x, 0, grid->width - 1);
    reel_int(reel, group, "y", &at->y, 0, grid->height - 1);
}

/* For what must be something: a name that cannot be placed becomes the table's first. */
static int pass_some(struct reel *reel, const char *group, const char *field, enum ids table,
                     int index)
{
    return int_max(0, reel_id(reel, group, field, table, index));
}

static void pass_item(struct reel *reel, const char *group, struct item *item, int least_type)
{
    item->type = int_max(least_type, reel_id(reel, group, "item", IDS_ITEM, item->type));
    reel_int(reel, group, "value", &item->value, 0, AMOUNT_MAX);
}

static void pass_health(struct reel *reel, const char *group, int *health, int *most)
{
    reel_int(reel, group, "max_health", most, 1, AMOUNT_MAX);
    reel_int(reel, group, "health", health, 0, *most);
}

static void pass_belongings(struct reel *reel, struct hero *hero)
{
    pass_item(reel, "wielded", &hero->weapon, RULES_NONE);
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        pass_count(reel, item_kind_names[kind], &hero->pack.counts[kind], PACK_SLOTS);
        for (int i = 0; i < hero->pack.counts[kind]; i++) {
            pass_item(reel, item_kind_names[kind], &hero->pack.items[kind][i], 0);
        }
    }
    pass_count(reel, "pouch", &hero->pouch.count, POUCH_SLOTS);
    for (int i = 0; i < hero->pouch.count; i++) {
        pass_item(reel, "pouch", &hero->pouch.items[i], 0);
    }
}

/* An array by the index of a table is stored as a list of those in it that are not 0. */
static void pass_tally(struct reel *reel, const char *group, enum ids table, int *amounts, int size,
                       int most)
{
    int listed[DEEP_TYPES_MAX] = {0};
    int count = 0;
    for (int i = 0; i < size; i++) {
        if (amounts[i] != 0) {
            listed[count++] = i;
        }
    }
    pass_count(reel, group, &count, size);
    for (int i = 0; i < count; i++) {
        int index = reel_id(reel, group, "id", table, listed[i]);
        int unplaced = 0;
        reel_int(reel, group, "amount", index != RULES_NONE ? &amounts[index] : &unplaced, 0, most);
    }
}

static void pass_hero(struct reel *reel, const struct grid *grid, struct hero *hero)
{
    pass_place(reel, "hero", grid, &hero->at);
    pass_health(reel, "hero", &hero->health, &hero->stats[STAT_MAX_HEALTH]);
    reel_int(reel, "hero", "agility", &hero->stats[STAT_AGILITY], 1, AMOUNT_MAX);
    reel_int(reel, "hero", "strength", &hero->stats[STAT_STRENGTH], 1, AMOUNT_MAX);
    reel_int(reel, "hero", "purse", &hero->purse, 0, TOTAL_MAX);
    pass_belongings(reel, hero);
    pass_tally(reel, "blessing", IDS_BLESSING, hero->blessings, DEEP_TYPES_MAX, AMOUNT_MAX);
    pass_count(reel, "effect", &hero->effect_count, HERO_EFFECTS_MAX);
    for (int i = 0; i < hero->effect_count; i++) {
        struct effect *effect = &hero->effects[i];
        effect->item = pass_some(reel, "effect", "item", IDS_ITEM, effect->item);
        reel_int(reel, "effect", "amount", &effect->amount, 0, AMOUNT_MAX);
        reel_int(reel, "effect", "turns", &effect->turns_total, 1, NUMBER_MOST);
        reel_int(reel, "effect", "turns_left", &effect->turns_left, 0, effect->turns_total);
    }
}

static void pass_monster(struct reel *reel, const struct grid *grid, struct seen_monster *monster)
{
    struct fighter *fighter = &monster->fighter;
    monster->type = pass_some(reel, "monster", "id", IDS_MONSTER, monster->type);
    pass_place(reel, "monster", grid, &monster->at);
    pass_health(reel, "monster", &monster->health, &monster->max_health);
    monster->state = (enum monster_state)pass_some(reel, "monster", "state", IDS_MONSTER_STATE,
                                                   (int)monster->state);
    reel_int(reel, "monster", "agility", &fighter->agility, 1, AMOUNT_MAX);
    reel_int(reel, "monster", "speed", &fighter->speed, 0, AMOUNT_MAX);
    reel_int(reel, "monster", "strength", &fighter->strength, 1, AMOUNT_MAX);
    reel_bool(reel, "monster", "sure_to_hit", &fighter->sure_to_hit);
    reel_bool(reel, "monster", "sure_to_dodge", &fighter->sure_to_dodge);
    fighter->weapon = NO_ITEM;
}

static void pass_beings(struct reel *reel, struct sight *sight)
{
    pass_count(reel, "monster", &sight->monster_count, SIGHT_MONSTERS_MAX);
    for (int i = 0; i < sight->monster_count; i++) {
        pass_monster(reel, &sight->grid, &sight->monsters[i]);
    }
    reel_name(reel, "fallen", "name", &sight->fallen.name);
    enum ids table = sight->fallen.name.text[0] != '\0' ? IDS_ADVENTURER : IDS_NONE;
    sight->fallen.type = pass_some(reel, "fallen", "id", table, sight->fallen.type);
    pass_count(reel, "ally", &sight->adventurer_count, SIGHT_ADVENTURERS_MAX);
    for (int i = 0; i < sight->adventurer_count; i++) {
        struct seen_adventurer *ally = &sight->adventurers[i];
        ally->type = pass_some(reel, "ally", "id", IDS_ADVENTURER, ally->type);
        pass_place(reel, "ally", &sight->grid, &ally->at);
        pass_health(reel, "ally", &ally->health, &ally->max_health);
        ally->state = (enum adventurer_state)pass_some(reel, "ally", "state", IDS_ADVENTURER_STATE,
                                                       (int)ally->state);
    }
}

static int rank_of(struct point at, const struct point *hero)
{
    int distance = hero != NULL ? point_distance(at, *hero) : 0;
    return (distance * GRID_HEIGHT_MAX + at.y) * GRID_WIDTH_MAX + at.x;
}

/* Nearest to `hero` first, or in reading order for NULL. What shares a cell keeps its order. */
static void sort_things(struct sight *sight, const struct point *hero)
{
    for (int i = 1; i < sight->item_count; i++) {
        struct seen_item item = sight->items[i];
        int to = i;
        for (; to > 0 && rank_of(sight->items[to - 1].at, hero) > rank_of(item.at, hero); to--) {
            sight->items[to] = sight->items[to - 1];
        }
        sight->items[to] = item;
    }
    for (int i = 1; i < sight->feature_count; i++) {
        struct seen_feature thing = sight->features[i];
        int to = i;
        for (; to > 0 && rank_of(sight->features[to - 1].at, hero) > rank_of(thing.at, hero);
             to--) {
            sight->features[to] = sight->features[to - 1];
        }
        sight->features[to] = thing;
    }
}

/* They are stored in reading order, which does not change as the hero walks. */
static void pass_things(struct reel *reel, struct sight *sight)
{
    sort_things(sight, NULL);
    pass_count(reel, "item", &sight->item_count, SIGHT_ITEMS_MAX);
    for (int i = 0; i < sight->item_count; i++) {
        pass_item(reel, "item", &sight->items[i].item, 0);
        pass_place(reel, "item", &sight->grid, &sight->items[i].at);
    }
    pass_count(reel, "feature", &sight->feature_count, SIGHT_FEATURES_MAX);
    for (int i = 0; i < sight->feature_count; i++) {
        struct seen_feature *thing = &sight->features[i];
        thing->kind = (enum feature_kind)pass_some(reel, "feature", "kind", IDS_FEATURE_KIND,
                                                   (int)thing->kind);
        thing->type = pass_some(reel, "feature", "id", ids_of_feature(thing->kind), thing->type);
        pass_place(reel, "feature", &sight->grid, &thing->at);
    }
    reel_name(reel, "chalk", "name", &sight->chalker);
    sort_things(sight, &sight->hero.at);
}

static void pass_floor(struct reel *reel, struct sight *sight)
{
    struct rect *area = &sight->area;
    reel_grid(reel, &sight->grid);
    reel_int(reel, "area", "x", &area->x, 0, sight->grid.width - 1);
    reel_int(reel, "area", "y", &area->y, 0, sight->grid.height - 1);
    reel_int(reel, "area", "width", &area->w, 1, sight->grid.width - area->x);
    reel_int(reel, "area", "height", &area->h, 1, sight->grid.height - area->y);
    reel_int(reel, "floor", "depth", &sight->floor, 1, DEPTH_MAX);
    reel_int(reel, "floor", "layout", &sight->layout, 1, NUMBER_MOST);
    reel_bool(reel, "floor", "in_hall", &sight->in_hall);
    reel_bool(reel, "floor", "hall_entered", &sight->hall_entered);
    reel_bool(reel, "floor", "unlocked", &sight->unlocked);
    reel_bool(reel, "floor", "picked_clean", &sight->picked_clean);
    reel_int(reel, "floor", "countdown", &sight->countdown, 0, AMOUNT_MAX);
    reel_int(reel, "floor", "danger_turns", &sight->danger_turns, 0, AMOUNT_MAX);
    sight->hint.type = reel_id(reel, "hint", "id", IDS_HINT, sight->hint.type);
    sight->hint.claim =
        (enum hall_event)pass_some(reel, "hint", "claim", IDS_HALL_EVENT, (int)sight->hint.claim);
}

static void pass_standing(struct reel *reel, struct sight *sight)
{
    int systems[SYSTEM_COUNT];
    for (int i = 0; i < SYSTEM_COUNT; i++) {
        systems[i] = systems_have(sight->systems, (enum system)i);
    }
    pass_tally(reel, "system", IDS_SYSTEM, systems, SYSTEM_COUNT, 1);
    for (int i = 0; i < SYSTEM_COUNT; i++) {
        sight->systems |= (unsigned)systems[i] << i;
    }
    int bonds[DEEP_TYPES_MAX];
    for (int i = 0; i < DEEP_TYPES_MAX; i++) {
        bonds[i] = (int)sight->reputation.bonds[i];
    }
    pass_tally(reel, "bond", IDS_ADVENTURER, bonds, DEEP_TYPES_MAX, BOND_DEAD);
    for (int i = 0; i < DEEP_TYPES_MAX; i++) {
        sight->reputation.bonds[i] = (enum bond)bonds[i];
    }
    reel_bool(reel, "run", "outcast", &sight->reputation.outcast);
}

static void pass_run(struct reel *reel, struct sight *sight)
{
    int levels = reel->rules->adaptation.levels;
    sight->mode = pass_some(reel, "run", "mode", IDS_MODE, sight->mode);
    sight->outcome =
        (enum outcome)pass_some(reel, "run", "outcome", IDS_OUTCOME, (int)sight->outcome);
    sight->killer = reel_id(reel, "run", "killer", IDS_MONSTER, sight->killer);
    sight->city = reel_id(reel, "run", "city", IDS_CITY, sight->city);
    reel_int(reel, "run", "adaptation", &sight->adaptation, -levels, levels);
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        reel_int(reel, "run", statistic_names[i], statistics_at(&sight->statistics, i), 0,
                 TOTAL_MAX);
    }
    sight->turn = sight->statistics.turns;
    pass_standing(reel, sight);
}

/* False if it cannot be told, because something in it has a name that cannot be placed. */
static bool pass_event(struct reel *reel, const struct grid *grid, struct event *event)
{
    int kind = reel_id(reel, "event", "kind", IDS_EVENT, (int)event->kind);
    event->kind = (enum event_kind)int_max(0, kind);
    const struct event_form *form = &event_forms[event->kind];
    /* Every event has every track, so that one of an unknown kind leaves the others in step. */
    event->monster = reel_id(reel, "event", "monster", form->has_monster ? IDS_MONSTER : IDS_NONE,
                             event->monster);
    event->item.type =
        reel_id(reel, "event", "item", form->has_item ? IDS_ITEM : IDS_NONE, event->item.type);
    event->subject = form->subject == IDS_MOVE
                         ? reel_move(reel, "event", "subject", event->monster, event->subject)
                         : reel_id(reel, "event", "subject", form->subject, event->subject);
    int named = reel_id(reel, "event", "about", form->amount, event->amount);
    reel_int(reel, "event", "amount", &event->amount, -TOTAL_MAX, TOTAL_MAX);
    event->amount = form->amount != IDS_NONE ? named : event->amount;
    reel_int(reel, "event", "value", &event->item.value, 0, TOTAL_MAX);
    reel_name(reel, "event", "name", &event->name);
    pass_place(reel, "event", grid, &event->at);
    return kind != RULES_NONE && (!form->has_monster || event->monster != RULES_NONE) &&
           (!form->has_item || event->item.type != RULES_NONE) &&
           (form->subject == IDS_NONE || event->subject != RULES_NONE) &&
           (form->amount == IDS_NONE || named != RULES_NONE);
}

static void pass_events(struct reel *reel, const struct grid *grid, struct events *events)
{
    int count = events->count;
    pass_count(reel, "event", &count, EVENTS_MAX);
    for (int i = 0; i < count; i++) {
        struct event event = reel->reading != NULL ? (struct event){0} : events->list[i];
        if (pass_event(reel, grid, &event) && reel->reading != NULL) {
            events_add(events, event);
        }
    }
}

void reel_moment(struct reel *reel, struct moment *moment)
{
    struct sight *sight = &moment->sight;
    pass_run(reel, sight);
    pass_floor(reel, sight);
    pass_hero(reel, &sight->grid, &sight->hero);
    pass_beings(reel, sight);
    pass_things(reel, sight);
    pass_events(reel, &sight->grid, &moment->events);
}
