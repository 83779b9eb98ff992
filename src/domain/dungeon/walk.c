#include "walk.h"

#include "company.h"
#include "container.h"
#include "event_hall.h"
#include "fight.h"
#include "gain.h"
#include "secret.h"
#include "trap.h"
#include "travel.h"

/* The stairs, or either side of the hall's door. */
static void take_way_out(struct turn *turn)
{
    const struct run *run = turn->run;
    bool in_hall = floor_in_hall(&run->floor, run->hero.at);
    if (grid_tile(&run->floor.grid, run->hero.at) != TILE_EXIT) {
        event_hall_leave(turn);
    } else if (systems_have(run->systems, SYSTEM_HALLS) && !in_hall) {
        event_hall_enter(turn);
    } else {
        travel_down(turn);
    }
}

static void enter_cell(struct turn *turn, struct point cell)
{
    struct run *run = turn->run;
    int ticks = STEP_PROGRESS / hero_speed(turn->rules, &run->hero);
    int adventurer = floor_adventurer_at(&run->floor, cell);
    if (adventurer >= 0) {
        company_make_way(turn, adventurer);
    }
    run->hero.at = cell;
    statistics_add(&run->statistics.cells_walked, 1);
    run_look(turn->rules, run);
    gain_from_floor(turn);
    if (floor_is_way_out(&run->floor, cell)) {
        /* At once: the monsters get no turn on either side. */
        turn_advance_clock(turn, ticks);
        take_way_out(turn);
        return;
    }
    trap_spring(turn, cell);
    if (run->outcome == OUTCOME_LIVING) {
        secret_notice(turn);
    }
    turn_pass(turn, ticks);
}

/* From a safe place no blow lands, but an unseen monster that bars the way is shown up. */
static bool attack(struct turn *turn, int monster, struct point cell)
{
    struct monster *target = &turn->run->floor.monsters[monster];
    if (grid_tile(&turn->run->floor.grid, turn->run->hero.at) != TILE_SAFE) {
        fight_strike_monster(turn, monster);
    } else if (target->invisible) {
        target->invisible = false;
        turn_report_monster(turn, EVENT_MONSTER_APPEARS, target, 0);
    } else {
        turn_report(turn, (struct event){.kind = EVENT_SHELTERED, .at = cell});
        return false;
    }
    turn_pass(turn, TURN_TICKS);
    return true;
}

/* The index among the floor's items of a disguised monster on this cell, or -1. */
static int lurker_at(const struct floor *floor, struct point cell)
{
    for (int i = 0; i < floor->item_count; i++) {
        if (floor->items[i].lurker != RULES_NONE && point_equal(floor->items[i].at, cell)) {
            return i;
        }
    }
    return -1;
}

/* An adventurer who happens to stand on it jumps aside. False if there is nowhere to jump. */
static bool touch_lurker(struct turn *turn, int lurker, struct point cell)
{
    struct floor *floor = &turn->run->floor;
    int adventurer = floor_adventurer_at(floor, cell);
    if (adventurer >= 0 && !floor_find_free_cell(floor, cell, turn->run->hero.at,
                                                 &floor->adventurers[adventurer].at)) {
        turn_report(turn, (struct event){.kind = EVENT_BLOCKED, .at = cell});
        return false;
    }
    fight_unmask(turn, lurker);
    turn_pass(turn, TURN_TICKS);
    return true;
}

bool walk_step(struct turn *turn, struct action action)
{
    const struct floor *floor = &turn->run->floor;
    struct point cell = point_step(turn->run->hero.at, action.direction);
    if (!grid_is_open(&floor->grid, cell)) {
        turn_report(turn, (struct event){.kind = EVENT_BLOCKED, .at = cell});
        return false;
    }
    if (grid_is_blocked(&floor->grid, cell)) {
        return container_bump(turn, floor_feature_at(floor, cell));
    }
    int monster = floor_monster_at(floor, cell);
    if (monster >= 0) {
        return attack(turn, monster, cell);
    }
    int lurker = lurker_at(floor, cell);
    if (lurker >= 0) {
        return touch_lurker(turn, lurker, cell);
    }
    enter_cell(turn, cell);
    return true;
}
