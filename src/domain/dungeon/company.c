#include "company.h"

#include "fight.h"
#include "roam.h"
#include "secret.h"

static void report(struct turn *turn, enum event_kind kind, const struct adventurer *adventurer,
                   int amount)
{
    turn_report(turn, (struct event){.kind = kind,
                                     .subject = adventurer->type,
                                     .amount = amount,
                                     .at = adventurer->at});
}

static bool is_seen(const struct run *run, const struct adventurer *adventurer)
{
    return grid_visibility(&run->floor.grid, adventurer->at) == CELL_LIT;
}

static bool is_willing(const struct turn *turn, const struct adventurer *adventurer)
{
    const struct reputation *reputation = &turn->run->reputation;
    return !reputation->outcast &&
           (reputation->bonds[adventurer->type] == BOND_FRIEND ||
            turn->rules->deep.adventurers[adventurer->type].temper == TEMPER_BOLD);
}

static bool is_hunted(const struct floor *floor, int index)
{
    bool hunted = false;
    for (int i = 0; i < floor->monster_count; i++) {
        hunted |= floor->monsters[i].prey == index + 1;
    }
    return hunted;
}

/* A monster within reach, or -1. */
static int find_foe(const struct floor *floor, const struct adventurer *adventurer)
{
    for (int i = 0; i < floor->monster_count; i++) {
        if (point_distance(floor->monsters[i].at, adventurer->at) == 1 &&
            !floor->monsters[i].invisible && grid_tile(&floor->grid, adventurer->at) != TILE_SAFE) {
            return i;
        }
    }
    return -1;
}

static void set_state(struct turn *turn, struct adventurer *adventurer, enum adventurer_state state)
{
    if (state == adventurer->state) {
        return;
    }
    adventurer->state = state;
    adventurer->route_length = 0;
    if (state == ADVENTURER_HELPING) {
        report(turn, EVENT_ADVENTURER_JOINS, adventurer, 0);
    } else if (adventurer_is_heard(turn->rules, adventurer, turn->run->hero.at)) {
        report(turn, EVENT_ADVENTURER_CALLS, adventurer, 0);
    }
}

/* One who is hunted stands and fights; one who is helping has a route to the hero's foe. */
static void decide(struct turn *turn, int index)
{
    struct floor *floor = &turn->run->floor;
    struct adventurer *adventurer = &floor->adventurers[index];
    struct adventurer helper = *adventurer;
    if (is_willing(turn, adventurer) &&
        roam_to_fight(floor, &helper, turn->rules->deep.company.help_distance)) {
        /* They set out unseen, but join only in sight, so that the hero is always told of it. */
        bool joins = adventurer->state == ADVENTURER_HELPING || is_seen(turn->run, adventurer);
        set_state(turn, adventurer, joins ? ADVENTURER_HELPING : ADVENTURER_EXPLORING);
        adventurer->route = helper.route;
        adventurer->route_length = helper.route_length;
    } else if (!is_hunted(floor, index)) {
        set_state(turn, adventurer, ADVENTURER_EXPLORING);
    } else if (turn->rules->deep.adventurers[adventurer->type].temper == TEMPER_TIMID) {
        set_state(turn, adventurer, ADVENTURER_CALLING);
    } else {
        set_state(turn, adventurer, ADVENTURER_FIGHTING);
    }
}

/* To watch someone leave by the secret passage is to find it. */
static void leave(struct turn *turn, int index)
{
    struct floor *floor = &turn->run->floor;
    const struct adventurer *adventurer = &floor->adventurers[index];
    if (is_seen(turn->run, adventurer)) {
        secret_show(floor, adventurer_goal(adventurer));
        report(turn, EVENT_ADVENTURER_LEAVES, adventurer, (int)adventurer_goal(adventurer));
    }
    floor_remove_adventurer(floor, index);
}

static void act(struct turn *turn, int index, int ticks)
{
    struct floor *floor = &turn->run->floor;
    struct adventurer *adventurer = &floor->adventurers[index];
    adventurer->recovery = int_max(0, adventurer->recovery - ticks);
    decide(turn, index);
    int foe = find_foe(floor, adventurer);
    if (foe >= 0) {
        if (adventurer->recovery == 0) {
            fight_adventurer_strikes(turn, index, foe);
        }
        return;
    }
    if (adventurer->state == ADVENTURER_EXPLORING && roam_has_arrived(floor, adventurer)) {
        leave(turn, index);
        return;
    }
    adventurer->progress += turn->rules->deep.company.speed * ticks;
    for (; adventurer->progress >= STEP_PROGRESS; adventurer->progress -= STEP_PROGRESS) {
        roam_step(turn->run, adventurer);
    }
}

void company_act(struct turn *turn, int ticks)
{
    /* Backwards, so that one who leaves disturbs nobody who has yet to act. */
    for (int i = turn->run->floor.adventurer_count - 1; i >= 0; i--) {
        act(turn, i, ticks);
    }
}

void company_note_blow(struct turn *turn, const struct monster *monster)
{
    struct run *run = turn->run;
    if (monster->prey == 0 || run->reputation.outcast) {
        return;
    }
    const struct adventurer *caller = &run->floor.adventurers[monster->prey - 1];
    if (caller->state == ADVENTURER_CALLING && run->reputation.bonds[caller->type] != BOND_FRIEND) {
        run->reputation.bonds[caller->type] = BOND_FRIEND;
        secret_show(&run->floor, FEATURE_SECRET_PASSAGE);
        secret_show(&run->floor, FEATURE_SAFE_PLACE);
        report(turn, EVENT_ADVENTURER_THANKS, caller, 0);
    }
}

void company_make_way(struct turn *turn, int index)
{
    struct adventurer *adventurer = &turn->run->floor.adventurers[index];
    adventurer->at = turn->run->hero.at;
    adventurer->route_length = 0;
    report(turn, EVENT_ADVENTURER_SWAPS, adventurer, 0);
}
