#include "roguehold/bot/journey.h"

#include "journey_news.h"
#include "roguehold/domain/dungeon/odds.h"
#include "roguehold/domain/dungeon/paths.h"
#include "roguehold/domain/dungeon/sight.h"
#include "route.h"

enum {
    STEPS_MOST = PATHS_CELLS /* so that it ends, whatever keeps getting in its way */
};

const char *const halt_names[HALT_REASON_COUNT] = {
    "none",    "arrived",    "news",    "hurt",   "monster", "barred",      "hunted",
    "feature", "exit_found", "at_exit", "altar",  "trap",    "marked",      "fork",
    "wall",    "explored",   "no_exit", "no_way", "no_foe",  "interrupted", "paused"};

/* Each of these fills in the action and gives HALT_NONE, or else says why there is no step. */
typedef enum halt_reason chooser(const struct rules *rules, struct journey *journey,
                                 const struct sight *sight, struct action *action);

/* A weapon that is no better is left, or the hero would go back for each one that it dropped. */
static bool is_worth_fetching(const struct rules *rules, const struct hero *hero, struct item item)
{
    enum item_kind kind = rules->items[item.type].kind;
    return (int)kind >= PACK_KINDS ||
           (pack_has_room(&hero->pack, kind) &&
            (kind != ITEM_WEAPON || odds_weapon_gain(rules, hero, item) > 0));
}

static bool is_free_to_take(const struct sight *sight, const struct seen_feature *feature)
{
    return feature->kind == FEATURE_PROP || feature->kind == FEATURE_RESOURCE ||
           (feature->kind == FEATURE_CHEST && feature->type == LOCK_NONE) ||
           (feature->kind == FEATURE_HINT && sight->hint.type == RULES_NONE);
}

/* Walking into one only opens its choices. */
static bool is_useful_altar(const struct hero *hero, const struct seen_feature *feature)
{
    return feature->kind == FEATURE_ALTAR_OF_BLESSING ||
           (feature->kind == FEATURE_ALTAR_OF_RESTORATION &&
            hero->health < hero->stats[STAT_MAX_HEALTH]);
}

static enum halt_reason explore(const struct rules *rules, struct journey *journey,
                                const struct sight *sight, struct action *action)
{
    (void)journey;
    struct route_goals goals = {.unexplored = true};
    for (int i = 0; i < sight->item_count; i++) {
        if (is_worth_fetching(rules, &sight->hero, sight->items[i].item)) {
            goals.places[goals.place_count++] = sight->items[i].at;
        }
    }
    for (int i = 0; i < sight->feature_count; i++) {
        const struct seen_feature *feature = &sight->features[i];
        if (is_free_to_take(sight, feature) || is_useful_altar(&sight->hero, feature)) {
            goals.places[goals.place_count++] = feature->at;
        }
    }
    return route_step(sight, &goals, action) ? HALT_NONE : HALT_EXPLORED;
}

static enum halt_reason go_to_cell(const struct rules *rules, struct journey *journey,
                                   const struct sight *sight, struct action *action)
{
    (void)rules;
    uint8_t first;
    if (point_equal(sight->hero.at, journey->goal)) {
        return HALT_ARRIVED;
    }
    if (journey_plan(sight, journey->goal, &first, 1) == 0) {
        return HALT_NO_WAY;
    }
    *action = (struct action){ACTION_MOVE, .direction = (enum direction)first};
    return HALT_NONE;
}

static enum halt_reason go_to_exit(const struct rules *rules, struct journey *journey,
                                   const struct sight *sight, struct action *action)
{
    return sight_find_tile(sight, TILE_EXIT, &journey->goal)
               ? go_to_cell(rules, journey, sight, action)
               : HALT_NO_EXIT;
}

/* Of those in reach the weakest, since a dead monster strikes no more. */
static enum halt_reason fight(const struct rules *rules, struct journey *journey,
                              const struct sight *sight, struct action *action)
{
    if (sight->monster_count == 0) {
        return HALT_NO_FOE;
    }
    const struct seen_monster *foe = &sight->monsters[0];
    for (int i = 1; i < sight->monster_count; i++) {
        const struct seen_monster *other = &sight->monsters[i];
        if (point_distance(other->at, sight->hero.at) == 1 && other->health < foe->health) {
            foe = other;
        }
    }
    journey->goal = foe->at;
    if (go_to_cell(rules, journey, sight, action) != HALT_NONE) {
        /* It is in sight across ground that is not, and will have to come nearer. */
        *action = (struct action){.kind = ACTION_WAIT};
    }
    return HALT_NONE;
}

static bool is_worth_a_stop(const struct sight *sight, struct point cell)
{
    return grid_tile(&sight->grid, cell) == TILE_DOOR || sight_is_way_out(sight, cell) ||
           sight_item_at(sight, cell) != NULL || sight_feature_at(sight, cell) != NULL;
}

/* In a corridor the heading follows the only way on. */
static enum halt_reason steer(struct journey *journey, const struct sight *sight)
{
    struct point here = sight->hero.at;
    bool in_corridor = grid_tile(&sight->grid, here) == TILE_CORRIDOR;
    enum direction ahead = journey->heading;
    int ways = 0;
    for (enum direction way = NORTH; way <= WEST; way++) {
        struct point next = point_step(here, way);
        if (way == direction_opposite(ahead) || !grid_is_open(&sight->grid, next)) {
            continue;
        }
        if (!in_corridor && way != ahead && is_worth_a_stop(sight, next)) {
            return HALT_FORK;
        }
        ways++;
        journey->heading = in_corridor ? way : ahead;
    }
    return (in_corridor && ways > 1) || is_worth_a_stop(sight, here) ? HALT_FORK : HALT_NONE;
}

static enum halt_reason run(const struct rules *rules, struct journey *journey,
                            const struct sight *sight, struct action *action)
{
    (void)rules;
    if (journey->steps > 0 && steer(journey, sight) != HALT_NONE) {
        return HALT_FORK;
    }
    struct point next = point_step(sight->hero.at, journey->heading);
    *action = (struct action){ACTION_MOVE, .direction = journey->heading};
    if (grid_is_blocked(&sight->grid, next)) {
        return HALT_FORK;
    }
    return grid_is_open(&sight->grid, next) ? HALT_NONE : HALT_WALL;
}

static struct halt halt_at_exit(const struct sight *sight, struct point exit)
{
    for (int i = 0; i < sight->feature_count && grid_tile(&sight->grid, exit) == TILE_EXIT; i++) {
        if (is_useful_altar(&sight->hero, &sight->features[i])) {
            return (struct halt){HALT_ALTAR, .feature = sight->features[i], .at = exit};
        }
    }
    return (struct halt){HALT_AT_EXIT, .at = exit};
}

/* The last word on every step, however it was chosen. */
static struct halt vet(const struct journey *journey, const struct sight *sight,
                       struct action action)
{
    struct point next = point_step(sight->hero.at, action.direction);
    bool is_asked = journey->steps == 0 && point_equal(next, journey->goal);
    const struct seen_monster *monster = sight_monster_at(sight, next);
    const struct seen_feature *feature = sight_feature_at(sight, next);
    if (action.kind != ACTION_MOVE) {
        /* Only a fight waits for a monster. A route waits for one that bars a safe place's edge. */
        return (struct halt){journey->kind == JOURNEY_FIGHT ? HALT_NONE : HALT_BARRED,
                             sight->monsters[0].type, .at = sight->monsters[0].at};
    }
    if (monster != NULL) {
        bool may_strike = is_asked || journey->kind == JOURNEY_FIGHT;
        return (struct halt){may_strike ? HALT_NONE : HALT_BARRED, monster->type, .at = next};
    }
    if (feature != NULL && feature->kind == FEATURE_TRAP) {
        return (struct halt){HALT_TRAP, .feature = *feature, .at = next};
    }
    if (grid_is_marked(&sight->grid, next) && !grid_is_marked(&sight->grid, sight->hero.at)) {
        return (struct halt){HALT_MARKED, .at = next};
    }
    bool leaves = sight_is_way_out(sight, next) && !grid_is_blocked(&sight->grid, next);
    return leaves && !is_asked ? halt_at_exit(sight, next) : (struct halt){HALT_NONE, .at = next};
}

/* With a hunter in sight an order to go somewhere is good for one step, so that one can flee. */
static struct halt look_about(struct journey *journey, const struct sight *sight)
{
    struct halt news = journey_news(&journey->memory, sight);
    if (journey->steps == 0) {
        return journey->kind == JOURNEY_EXPLORE ? journey_threat(sight)
                                                : (struct halt){.reason = HALT_NONE};
    }
    if (journey->kind == JOURNEY_FIGHT) {
        return (struct halt){.reason = HALT_ARRIVED};
    }
    if (journey->steps >= STEPS_MOST) {
        return (struct halt){.reason = HALT_NO_WAY};
    }
    return news.reason != HALT_NONE ? news : journey_threat(sight);
}

bool journey_step(const struct rules *rules, struct journey *journey, const struct sight *sight,
                  struct action *action)
{
    static chooser *const choosers[] = {
        [JOURNEY_EXPLORE] = explore, [JOURNEY_EXIT] = go_to_exit, [JOURNEY_CELL] = go_to_cell,
        [JOURNEY_RUN] = run,         [JOURNEY_FIGHT] = fight,
    };
    struct halt *halt = &journey->halt;
    if (halt->reason == HALT_NONE) {
        *halt = look_about(journey, sight);
    }
    if (halt->reason == HALT_NONE) {
        halt->reason = choosers[journey->kind](rules, journey, sight, action);
    }
    if (halt->reason == HALT_NONE) {
        *halt = vet(journey, sight, *action);
    }
    if (halt->reason != HALT_NONE) {
        return false;
    }
    /* What is walked into is smashed or opened, and there is no call to step where it stood. */
    struct point next = point_step(sight->hero.at, action->direction);
    if (point_equal(next, journey->goal) && grid_is_blocked(&sight->grid, next)) {
        halt->reason = HALT_ARRIVED;
    }
    journey->steps++;
    return true;
}
