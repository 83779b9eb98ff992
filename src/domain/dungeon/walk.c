#include "walk.h"

#include "fight.h"

static void gain_treasure(struct run *run, int amount)
{
    statistics_add(&run->statistics.treasure, amount);
    statistics_add(&run->hero.purse, amount);
}

/* False if it stays on the floor. */
static bool pick_up(struct turn *turn, struct item item)
{
    struct hero *hero = &turn->run->hero;
    enum item_kind kind = turn->rules->items[item.type].kind;
    if (kind == ITEM_TREASURE) {
        gain_treasure(turn->run, item.value);
    } else if (pack_has_room(&hero->pack, kind)) {
        pack_add(&hero->pack, kind, item);
    } else {
        turn_report(turn, (struct event){.kind = EVENT_PACK_FULL, .item = item, .at = hero->at});
        return false;
    }
    turn_report(turn, (struct event){.kind = EVENT_PICKED_UP, .item = item, .at = hero->at});
    return true;
}

static void pick_up_all(struct turn *turn)
{
    struct floor *floor = &turn->run->floor;
    for (int i = 0; i < floor->item_count;) {
        if (point_equal(floor->items[i].at, turn->run->hero.at) &&
            pick_up(turn, floor->items[i].item)) {
            floor_remove_item(floor, i);
        } else {
            i++;
        }
    }
}

static void descend(struct turn *turn, const struct mode *mode)
{
    struct run *run = turn->run;
    int change =
        mode->adapts ? adaptation_judge(turn->rules, &run->adaptation, &run->hero, run->depth) : 0;
    run_enter_floor(turn->rules, run, run->depth + 1);
    turn_report(turn, (struct event){.kind = EVENT_DESCENDED, .amount = run->depth});
    if (change != 0) {
        turn_report(turn, (struct event){.kind = change > 0 ? EVENT_HARDER : EVENT_EASIER,
                                         .amount = run->adaptation.level});
    }
}

static void take_exit(struct turn *turn)
{
    struct run *run = turn->run;
    const struct mode *mode = &turn->rules->modes[run->mode];
    if (run->depth < mode->last_floor) {
        descend(turn, mode);
        return;
    }
    gain_treasure(run, mode->hoard);
    run->outcome = OUTCOME_WON;
    turn_report(turn, (struct event){.kind = EVENT_WON, .amount = mode->hoard});
}

static void enter_cell(struct turn *turn, struct point cell)
{
    struct run *run = turn->run;
    int ticks = STEP_PROGRESS / hero_speed(turn->rules, &run->hero);
    run->hero.at = cell;
    statistics_add(&run->statistics.cells_walked, 1);
    run_look(turn->rules, run);
    pick_up_all(turn);
    if (grid_tile(&run->floor.grid, cell) == TILE_EXIT) {
        /* At once: neither floor's monsters get a turn. */
        turn_advance_clock(turn, ticks);
        take_exit(turn);
    } else {
        turn_pass(turn, ticks);
    }
}

/* Attacks or unmasks what is on the cell. False if nothing there is alive. */
static bool make_contact(struct turn *turn, struct point cell)
{
    const struct floor *floor = &turn->run->floor;
    int monster = floor_monster_at(floor, cell);
    if (monster >= 0) {
        fight_strike_monster(turn, monster);
        return true;
    }
    for (int i = 0; i < floor->item_count; i++) {
        if (floor->items[i].lurker != RULES_NONE && point_equal(floor->items[i].at, cell)) {
            fight_unmask(turn, i);
            return true;
        }
    }
    return false;
}

bool walk_step(struct turn *turn, struct action action)
{
    struct point cell = point_step(turn->run->hero.at, action.direction);
    if (!grid_is_open(&turn->run->floor.grid, cell)) {
        turn_report(turn, (struct event){.kind = EVENT_BLOCKED, .at = cell});
        return false;
    }
    if (make_contact(turn, cell)) {
        turn_pass(turn, TURN_TICKS);
    } else {
        enter_cell(turn, cell);
    }
    return true;
}
