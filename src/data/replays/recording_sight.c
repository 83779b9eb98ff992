/*
 * The tracks of a frame. Stored replays hold their names, so a track may be added and never
 * renamed. What is read goes into a zeroed moment, and within the bounds that the views rely on.
 */

#include "recording_private.h"

enum {
    NUMBER_MOST = 100 * AMOUNT_MAX /* more than any stat, and safe to multiply by a percentage */
};

static void pass_count(struct recording *recording, const char *group, int *count, int most)
{
    recording_int(recording, group, "count", count, 0, most);
}

static void pass_place(struct recording *recording, const char *group, const struct grid *grid,
                       struct point *at)
{
    recording_int(recording, group, "x", &at->x, 0, grid->width - 1);
    recording_int(recording, group, "y", &at->y, 0, grid->height - 1);
}

/* For what must be something: a name that cannot be placed becomes the table's first. */
static int pass_some(struct recording *recording, const char *group, const char *field,
                     enum ids table, int index)
{
    return int_max(0, recording_id(recording, group, field, table, index));
}

static void pass_item(struct recording *recording, const char *group, struct item *item,
                      int least_type)
{
    item->type = int_max(least_type, recording_id(recording, group, "item", IDS_ITEM, item->type));
    recording_int(recording, group, "value", &item->value, 0, AMOUNT_MAX);
}

static void pass_health(struct recording *recording, const char *group, int *health, int *most)
{
    recording_int(recording, group, "max_health", most, 1, AMOUNT_MAX);
    recording_int(recording, group, "health", health, 0, *most);
}

static void pass_belongings(struct recording *recording, struct hero *hero)
{
    pass_item(recording, "wielded", &hero->weapon, RULES_NONE);
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        pass_count(recording, item_kind_names[kind], &hero->pack.counts[kind], PACK_SLOTS);
        for (int i = 0; i < hero->pack.counts[kind]; i++) {
            pass_item(recording, item_kind_names[kind], &hero->pack.items[kind][i], 0);
        }
    }
    pass_count(recording, "pouch", &hero->pouch.count, POUCH_SLOTS);
    for (int i = 0; i < hero->pouch.count; i++) {
        pass_item(recording, "pouch", &hero->pouch.items[i], 0);
    }
}

/* An array by the index of a table is stored as a list of those in it that are not 0. */
static void pass_tally(struct recording *recording, const char *group, enum ids table, int *amounts,
                       int size, int most)
{
    int listed[DEEP_TYPES_MAX] = {0};
    int count = 0;
    for (int i = 0; i < size; i++) {
        if (amounts[i] != 0) {
            listed[count++] = i;
        }
    }
    pass_count(recording, group, &count, size);
    for (int i = 0; i < count; i++) {
        int index = recording_id(recording, group, "id", table, listed[i]);
        int unplaced = 0;
        recording_int(recording, group, "amount", index != RULES_NONE ? &amounts[index] : &unplaced,
                      0, most);
    }
}

static void pass_hero(struct recording *recording, const struct grid *grid, struct hero *hero)
{
    pass_place(recording, "hero", grid, &hero->at);
    pass_health(recording, "hero", &hero->health, &hero->stats[STAT_MAX_HEALTH]);
    recording_int(recording, "hero", "agility", &hero->stats[STAT_AGILITY], 1, AMOUNT_MAX);
    recording_int(recording, "hero", "strength", &hero->stats[STAT_STRENGTH], 1, AMOUNT_MAX);
    recording_int(recording, "hero", "purse", &hero->purse, 0, TOTAL_MAX);
    pass_belongings(recording, hero);
    pass_tally(recording, "blessing", IDS_BLESSING, hero->blessings, DEEP_TYPES_MAX, AMOUNT_MAX);
    pass_count(recording, "effect", &hero->effect_count, HERO_EFFECTS_MAX);
    for (int i = 0; i < hero->effect_count; i++) {
        struct effect *effect = &hero->effects[i];
        effect->item = pass_some(recording, "effect", "item", IDS_ITEM, effect->item);
        recording_int(recording, "effect", "amount", &effect->amount, 0, AMOUNT_MAX);
        recording_int(recording, "effect", "turns", &effect->turns_total, 1, NUMBER_MOST);
        recording_int(recording, "effect", "turns_left", &effect->turns_left, 0,
                      effect->turns_total);
    }
}

static void pass_monster(struct recording *recording, const struct grid *grid,
                         struct seen_monster *monster)
{
    struct fighter *fighter = &monster->fighter;
    monster->type = pass_some(recording, "monster", "id", IDS_MONSTER, monster->type);
    pass_place(recording, "monster", grid, &monster->at);
    pass_health(recording, "monster", &monster->health, &monster->max_health);
    monster->state = (enum monster_state)pass_some(recording, "monster", "state", IDS_MONSTER_STATE,
                                                   (int)monster->state);
    recording_int(recording, "monster", "agility", &fighter->agility, 1, AMOUNT_MAX);
    recording_int(recording, "monster", "speed", &fighter->speed, 0, AMOUNT_MAX);
    recording_int(recording, "monster", "strength", &fighter->strength, 1, AMOUNT_MAX);
    recording_bool(recording, "monster", "sure_to_hit", &fighter->sure_to_hit);
    recording_bool(recording, "monster", "sure_to_dodge", &fighter->sure_to_dodge);
    fighter->weapon = NO_ITEM;
}

static void pass_beings(struct recording *recording, struct sight *sight)
{
    pass_count(recording, "monster", &sight->monster_count, SIGHT_MONSTERS_MAX);
    for (int i = 0; i < sight->monster_count; i++) {
        pass_monster(recording, &sight->grid, &sight->monsters[i]);
    }
    recording_name(recording, "fallen", "name", &sight->fallen.name);
    enum ids table = sight->fallen.name.text[0] != '\0' ? IDS_ADVENTURER : IDS_NONE;
    sight->fallen.type = pass_some(recording, "fallen", "id", table, sight->fallen.type);
    pass_count(recording, "ally", &sight->adventurer_count, SIGHT_ADVENTURERS_MAX);
    for (int i = 0; i < sight->adventurer_count; i++) {
        struct seen_adventurer *ally = &sight->adventurers[i];
        ally->type = pass_some(recording, "ally", "id", IDS_ADVENTURER, ally->type);
        pass_place(recording, "ally", &sight->grid, &ally->at);
        pass_health(recording, "ally", &ally->health, &ally->max_health);
        ally->state = (enum adventurer_state)pass_some(recording, "ally", "state",
                                                       IDS_ADVENTURER_STATE, (int)ally->state);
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
static void pass_things(struct recording *recording, struct sight *sight)
{
    sort_things(sight, NULL);
    pass_count(recording, "item", &sight->item_count, SIGHT_ITEMS_MAX);
    for (int i = 0; i < sight->item_count; i++) {
        pass_item(recording, "item", &sight->items[i].item, 0);
        pass_place(recording, "item", &sight->grid, &sight->items[i].at);
    }
    pass_count(recording, "feature", &sight->feature_count, SIGHT_FEATURES_MAX);
    for (int i = 0; i < sight->feature_count; i++) {
        struct seen_feature *thing = &sight->features[i];
        thing->kind = (enum feature_kind)pass_some(recording, "feature", "kind", IDS_FEATURE_KIND,
                                                   (int)thing->kind);
        thing->type =
            pass_some(recording, "feature", "id", ids_of_feature(thing->kind), thing->type);
        pass_place(recording, "feature", &sight->grid, &thing->at);
    }
    recording_name(recording, "chalk", "name", &sight->chalker);
    sort_things(sight, &sight->hero.at);
}

static void pass_floor(struct recording *recording, struct sight *sight)
{
    struct rect *area = &sight->area;
    recording_grid(recording, &sight->grid);
    recording_int(recording, "area", "x", &area->x, 0, sight->grid.width - 1);
    recording_int(recording, "area", "y", &area->y, 0, sight->grid.height - 1);
    recording_int(recording, "area", "width", &area->w, 1, sight->grid.width - area->x);
    recording_int(recording, "area", "height", &area->h, 1, sight->grid.height - area->y);
    recording_int(recording, "floor", "depth", &sight->floor, 1, DEPTH_MAX);
    recording_int(recording, "floor", "layout", &sight->layout, 1, NUMBER_MOST);
    recording_bool(recording, "floor", "in_hall", &sight->in_hall);
    recording_bool(recording, "floor", "hall_entered", &sight->hall_entered);
    recording_bool(recording, "floor", "unlocked", &sight->unlocked);
    recording_bool(recording, "floor", "picked_clean", &sight->picked_clean);
    recording_int(recording, "floor", "countdown", &sight->countdown, 0, AMOUNT_MAX);
    recording_int(recording, "floor", "danger_turns", &sight->danger_turns, 0, AMOUNT_MAX);
    sight->hint.type = recording_id(recording, "hint", "id", IDS_HINT, sight->hint.type);
    sight->hint.claim = (enum hall_event)pass_some(recording, "hint", "claim", IDS_HALL_EVENT,
                                                   (int)sight->hint.claim);
}

static void pass_standing(struct recording *recording, struct sight *sight)
{
    int systems[SYSTEM_COUNT];
    for (int i = 0; i < SYSTEM_COUNT; i++) {
        systems[i] = systems_have(sight->systems, (enum system)i);
    }
    pass_tally(recording, "system", IDS_SYSTEM, systems, SYSTEM_COUNT, 1);
    for (int i = 0; i < SYSTEM_COUNT; i++) {
        sight->systems |= (unsigned)systems[i] << i;
    }
    int bonds[DEEP_TYPES_MAX];
    for (int i = 0; i < DEEP_TYPES_MAX; i++) {
        bonds[i] = (int)sight->reputation.bonds[i];
    }
    pass_tally(recording, "bond", IDS_ADVENTURER, bonds, DEEP_TYPES_MAX, BOND_DEAD);
    for (int i = 0; i < DEEP_TYPES_MAX; i++) {
        sight->reputation.bonds[i] = (enum bond)bonds[i];
    }
    recording_bool(recording, "run", "outcast", &sight->reputation.outcast);
}

static void pass_run(struct recording *recording, struct sight *sight)
{
    int levels = recording->rules->adaptation.levels;
    sight->mode = pass_some(recording, "run", "mode", IDS_MODE, sight->mode);
    sight->outcome =
        (enum outcome)pass_some(recording, "run", "outcome", IDS_OUTCOME, (int)sight->outcome);
    sight->killer = recording_id(recording, "run", "killer", IDS_MONSTER, sight->killer);
    sight->city = recording_id(recording, "run", "city", IDS_CITY, sight->city);
    recording_int(recording, "run", "adaptation", &sight->adaptation, -levels, levels);
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        recording_int(recording, "run", statistic_names[i], statistics_at(&sight->statistics, i), 0,
                      TOTAL_MAX);
    }
    sight->turn = sight->statistics.turns;
    pass_standing(recording, sight);
}

/* False if it cannot be told, because something in it has a name that cannot be placed. */
static bool pass_event(struct recording *recording, const struct grid *grid, struct event *event)
{
    int kind = recording_id(recording, "event", "kind", IDS_EVENT, (int)event->kind);
    event->kind = (enum event_kind)int_max(0, kind);
    const struct event_form *form = &event_forms[event->kind];
    /* Every event has every track, so that one of an unknown kind leaves the others in step. */
    event->monster = recording_id(recording, "event", "monster",
                                  form->has_monster ? IDS_MONSTER : IDS_NONE, event->monster);
    event->item.type = recording_id(recording, "event", "item",
                                    form->has_item ? IDS_ITEM : IDS_NONE, event->item.type);
    event->subject =
        form->subject == IDS_MOVE
            ? recording_move(recording, "event", "subject", event->monster, event->subject)
            : recording_id(recording, "event", "subject", form->subject, event->subject);
    int named = recording_id(recording, "event", "about", form->amount, event->amount);
    recording_int(recording, "event", "amount", &event->amount, -TOTAL_MAX, TOTAL_MAX);
    event->amount = form->amount != IDS_NONE ? named : event->amount;
    recording_int(recording, "event", "value", &event->item.value, 0, TOTAL_MAX);
    recording_name(recording, "event", "name", &event->name);
    pass_place(recording, "event", grid, &event->at);
    return kind != RULES_NONE && (!form->has_monster || event->monster != RULES_NONE) &&
           (!form->has_item || event->item.type != RULES_NONE) &&
           (form->subject == IDS_NONE || event->subject != RULES_NONE) &&
           (form->amount == IDS_NONE || named != RULES_NONE);
}

static void pass_events(struct recording *recording, const struct grid *grid, struct events *events)
{
    int count = events->count;
    pass_count(recording, "event", &count, EVENTS_MAX);
    for (int i = 0; i < count; i++) {
        struct event event = recording->reading != NULL ? (struct event){0} : events->list[i];
        if (pass_event(recording, grid, &event) && recording->reading != NULL) {
            events_add(events, event);
        }
    }
}

void recording_moment(struct recording *recording, struct moment *moment)
{
    struct sight *sight = &moment->sight;
    pass_run(recording, sight);
    pass_floor(recording, sight);
    pass_hero(recording, &sight->grid, &sight->hero);
    pass_beings(recording, sight);
    pass_things(recording, sight);
    pass_events(recording, &sight->grid, &moment->events);
}
