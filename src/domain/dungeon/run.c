#include "roguehold/domain/dungeon/run.h"

#include <string.h>

#include "budget.h"
#include "domain/dungeon/generation/layout.h"
#include "domain/dungeon/generation/stock.h"
#include "legacy.h"
#include "offer.h"
#include "roguehold/base/memory.h"
#include "secret.h"
#include "use.h"
#include "vision.h"
#include "walk.h"
#include "wounded.h"

_Static_assert(sizeof(struct run) <= 22 * 1024, "ten thousand live runs must stay small");

void run_look(const struct rules *rules, struct run *run)
{
    struct floor *floor = &run->floor;
    vision_cast(&floor->grid, run->hero.at, rules->hero.sight_radius);
    for (int i = 0; i < floor->item_count; i++) {
        struct floor_item *item = &floor->items[i];
        item->unseen = item->unseen && grid_visibility(&floor->grid, item->at) != CELL_LIT;
    }
}

void run_generate(const struct rules *rules, struct run *run, int depth)
{
    const struct plan *plan = &rules->plans[rules->modes[run->mode].plan];
    run->depth = depth;
    budget_open(run);
    run->statistics.floor_reached = int_max(run->statistics.floor_reached, depth);
    struct rng layout_dice = budget_dice(run, DICE_LAYOUT);
    layout_generate(plan, systems_have(run->systems, SYSTEM_HALLS), &layout_dice, &run->floor);
    stock_floor(rules, plan, run);
    run->hero.at = run->floor.start;
}

void run_enter_floor(const struct rules *rules, struct run *run, int depth)
{
    run_generate(rules, run, depth);
    run_look(rules, run);
}

void run_start(const struct rules *rules, int mode, uint64_t seed, struct run *run)
{
    memset(run, 0, sizeof *run);
    run->mode = mode;
    run->systems = rules->modes[mode].systems;
    run->trade.city = RULES_NONE;
    run->seed = seed;
    run->dice = dice_for(seed, DICE_PLAY, 0);
    run->killer = RULES_NONE;
    run->hero = hero_new(rules);
    run_enter_floor(rules, run, 1);
}

void run_prefetch(const struct run *run)
{
    const struct floor *floor = &run->floor;
    memory_prefetch(run, offsetof(struct run, floor.grid.cells));
    memory_prefetch(floor->adventurers, sizeof *floor - offsetof(struct floor, adventurers));
    memory_prefetch(&run->reputation, sizeof run->reputation + offsetof(struct trade, bought));
    memory_prefetch(floor->rooms, sizeof floor->rooms);
    memory_prefetch(&run->ledger.records[ledger_slot(run->depth)], 1);
    memory_prefetch(floor->grid.cells, (size_t)floor->grid.height * sizeof *floor->grid.cells);
    memory_prefetch(floor->monsters, (size_t)floor->monster_count * sizeof *floor->monsters);
    memory_prefetch(floor->items, (size_t)floor->item_count * sizeof *floor->items);
    memory_prefetch(floor->features, (size_t)floor->feature_count * sizeof *floor->features);
}

static bool wait_a_turn(struct turn *turn, struct action action)
{
    (void)action;
    turn_pass(turn, TURN_TICKS);
    return true;
}

static bool abandon(struct turn *turn, struct action action)
{
    (void)action;
    turn->run->outcome = OUTCOME_ABANDONED;
    turn_report(turn, (struct event){.kind = EVENT_ABANDONED});
    return true;
}

static bool needs_a_floor(enum action_kind kind)
{
    return kind == ACTION_WAIT || kind == ACTION_MOVE || kind == ACTION_SEARCH;
}

bool run_apply(const struct rules *rules, struct run *run, struct action action,
               struct events *events)
{
    /* Each of these decides whether to refuse before it changes anything, the dice included. */
    static bool (*const performers[ACTION_KIND_COUNT])(struct turn *, struct action) = {
        [ACTION_WAIT] = wait_a_turn,
        [ACTION_MOVE] = walk_step,
        [ACTION_USE] = use_item,
        [ACTION_ABANDON] = abandon,
        [ACTION_SEARCH] = secret_search,
        [ACTION_CHOOSE] = offer_take,
        [ACTION_FALLEN] = legacy_name_stranger,
        [ACTION_CHALK] = legacy_draw_chalk,
    };
    events->count = 0;
    if (run->outcome != OUTCOME_LIVING || !action_is_valid(action)) {
        return false;
    }
    struct turn turn = {.rules = rules, .run = run, .events = events};
    if (run->trade.city != RULES_NONE && needs_a_floor(action.kind)) {
        return turn_refuse(&turn, HINDRANCE_NOT_HERE);
    }
    bool done = performers[action.kind](&turn, action);
    if (done && run->outcome == OUTCOME_LIVING && run->trade.city == RULES_NONE) {
        wounded_notice(&turn);
        budget_review(&turn);
    }
    return done;
}
