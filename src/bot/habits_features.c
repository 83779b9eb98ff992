/* What stands on a floor, and the others who walk it. */
#include "habits.h"
#include "roguehold/domain/dungeon/sight.h"
#include "route.h"

enum {
    SPARE_FOOD_PERCENT = 200, /* the reserves above which a food can go to the wounded */
    HELPER_PERCENT = 120,     /* and those above which a call is answered */
    SAFE_DISARMING = 50,      /* percent */
    SEARCHES_MOST = 12,
};

static const struct choice *offered(const struct sight *sight, enum choice_kind kind)
{
    for (int i = 0; i < sight->choices.count; i++) {
        const struct choice *choice = &sight->choices.list[i];
        if (choice->kind == kind && choice->hindrance == HINDRANCE_NONE) {
            return choice;
        }
    }
    return NULL;
}

static bool choose(struct thought *thought, const struct choice *choice)
{
    if (choice != NULL) {
        thought->action = action_choose(choice);
    }
    return choice != NULL;
}

static bool has_key(const struct thought *thought)
{
    const struct pouch *pouch = &thought->sight->hero.pouch;
    for (int i = 0; i < pouch->count; i++) {
        if (thought->rules->items[pouch->items[i].type].kind == ITEM_KEY &&
            pouch->items[i].value > 0) {
            return true;
        }
    }
    return false;
}

static bool can_spare_food(const struct thought *thought)
{
    return thought->sight->hero.pack.counts[ITEM_FOOD] > 0 &&
           habits_reserves(thought) > SPARE_FOOD_PERCENT;
}

/* Whatever this wants must be used up by walking into it, or by the choices below. */
bool habits_wants_feature(const struct thought *thought, const struct seen_feature *feature)
{
    const struct sight *sight = thought->sight;
    switch (feature->kind) {
    case FEATURE_PROP:
    case FEATURE_RESOURCE:
    case FEATURE_ALTAR_OF_BLESSING:
        return true;
    case FEATURE_CHEST:
        return feature->type != LOCK_STRONG || has_key(thought);
    case FEATURE_HINT:
        return sight->hint.type == RULES_NONE;
    case FEATURE_WOUNDED:
        return can_spare_food(thought);
    case FEATURE_ALTAR_OF_RESTORATION:
        return sight->hero.health < sight->hero.stats[STAT_MAX_HEALTH];
    default:
        return false;
    }
}

/* In tenths of a point of strength. */
static int worth_of(const struct blessing_type *blessing)
{
    static const int stats[STAT_COUNT] = {
        [STAT_MAX_HEALTH] = 2, [STAT_AGILITY] = 11, [STAT_STRENGTH] = 10};
    static const int boons[BOON_COUNT] = {
        [BOON_GUARD] = 4, [BOON_STUN] = 3, [BOON_THIRST] = 25, [BOON_APPETITE] = 1};
    int worth = 0;
    for (int i = 0; i < STAT_COUNT; i++) {
        worth += stats[i] * blessing->stats[i];
    }
    for (int i = 0; i < BOON_COUNT; i++) {
        worth += boons[i] * blessing->boons[i];
    }
    return worth;
}

static const struct choice *best_blessing(const struct thought *thought)
{
    const struct blessing_type *blessings = thought->rules->deep.blessings;
    const struct choice *best = NULL;
    for (int i = 0; i < thought->sight->choices.count; i++) {
        const struct choice *choice = &thought->sight->choices.list[i];
        if (choice->kind == CHOICE_BLESSING && choice->hindrance == HINDRANCE_NONE &&
            (best == NULL ||
             worth_of(&blessings[choice->type]) > worth_of(&blessings[best->type]))) {
            best = choice;
        }
    }
    return best;
}

/* A lock is picked before a key is spent on it: a failure costs only the key. */
bool habits_take_what_is_offered(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    const struct choice *disarming = offered(sight, CHOICE_DISARM);
    return choose(thought, offered(sight, CHOICE_RESTORE)) ||
           choose(thought, best_blessing(thought)) ||
           choose(thought, offered(sight, CHOICE_PICK_LOCK)) ||
           choose(thought, offered(sight, CHOICE_UNLOCK)) ||
           (can_spare_food(thought) && choose(thought, offered(sight, CHOICE_TEND))) ||
           (disarming != NULL && disarming->amount >= SAFE_DISARMING && choose(thought, disarming));
}

bool habits_answer_a_call(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    for (int i = 0; i < sight->adventurer_count && habits_reserves(thought) > HELPER_PERCENT; i++) {
        const struct seen_adventurer *caller = &sight->adventurers[i];
        if (caller->state == ADVENTURER_CALLING && point_distance(sight->hero.at, caller->at) > 1) {
            return route_step_to(sight, caller->at, &thought->action);
        }
    }
    return false;
}

bool habits_go_and_choose(struct thought *thought, enum feature_kind feature,
                          enum choice_kind choice)
{
    const struct seen_feature *place = sight_find_feature(thought->sight, feature);
    return choose(thought, offered(thought->sight, choice)) ||
           (place != NULL && route_step_to(thought->sight, place->at, &thought->action));
}

bool habits_take_the_passage(struct thought *thought)
{
    if (habits_go_and_choose(thought, FEATURE_SECRET_PASSAGE, CHOICE_PASSAGE)) {
        return true;
    }
    const struct seen_feature *tell = sight_find_feature(thought->sight, FEATURE_TELL);
    if (tell == NULL || thought->bot->memory.searches >= SEARCHES_MOST) {
        return false;
    }
    thought->action = (struct action){.kind = ACTION_SEARCH};
    return point_equal(tell->at, thought->sight->hero.at) ||
           route_step_to(thought->sight, tell->at, &thought->action);
}
