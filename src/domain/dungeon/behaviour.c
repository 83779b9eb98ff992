/*
 * Speed decides how far a monster walks, and never how often it strikes: one that is next to the
 * hero strikes once a turn. A blow of the hero's takes a whole turn, so however agile the hero is,
 * each blow that does not kill is answered, unless its target is resting after one of its own.
 *
 * A monster may be after both the hero and an adventurer. It walks towards the hero, and strikes
 * whichever it finds within reach, the hero first.
 */
#include "behaviour.h"

#include "boss.h"
#include "company.h"
#include "fight.h"
#include "gait.h"

/* The searches of one round, which all its monsters share. */
struct hunt {
    struct paths to_hero;
    struct paths to_adventurer;
    struct point adventurer; /* where that search began; off the grid until one is needed */
};

static struct paths *paths_to(struct hunt *hunt, const struct floor *floor, int adventurer)
{
    struct point at = floor->adventurers[adventurer].at;
    if (!point_equal(at, hunt->adventurer)) {
        hunt->adventurer = at;
        paths_start(&hunt->to_adventurer, &floor->grid, at, WALKER_MONSTER);
    }
    return &hunt->to_adventurer;
}

static bool is_sheltered(const struct floor *floor, struct point at)
{
    return grid_tile(&floor->grid, at) == TILE_SAFE;
}

static bool has_hero_in_reach(const struct turn *turn, const struct monster *monster)
{
    return monster->chasing && point_distance(monster->at, turn->run->hero.at) == 1;
}

static bool has_prey_in_reach(const struct turn *turn, const struct monster *monster)
{
    return monster->prey > 0 &&
           point_distance(monster->at, turn->run->floor.adventurers[monster->prey - 1].at) == 1;
}

/* Healing keeps a safe place from being a corner to fight out of. */
static void lose_the_sheltered(struct turn *turn, struct monster *monster)
{
    const struct floor *floor = &turn->run->floor;
    if (monster->chasing && is_sheltered(floor, turn->run->hero.at)) {
        monster->chasing = false;
        monster->health = monster->stats[STAT_MAX_HEALTH];
        turn_report_monster(turn, EVENT_MONSTER_GIVES_UP, monster, 0);
    }
    if (monster->prey > 0 && is_sheltered(floor, floor->adventurers[monster->prey - 1].at)) {
        monster->prey = 0;
    }
}

static void notice_hero(struct turn *turn, struct monster *monster, struct hunt *hunt)
{
    int hostility = turn->rules->monsters[monster->type].hostility;
    if (!monster->chasing && !is_sheltered(&turn->run->floor, turn->run->hero.at) &&
        paths_distance(&hunt->to_hero, monster->at, hostility) != PATHS_FAR) {
        monster->chasing = true;
        turn_report_monster(turn, EVENT_MONSTER_NOTICES, monster, 0);
    }
}

/* A monster that has its prey turns on another only if that one gets in its way. */
static void notice_adventurers(struct turn *turn, struct monster *monster, struct hunt *hunt)
{
    const struct floor *floor = &turn->run->floor;
    for (int i = 0; i < floor->adventurer_count && !has_prey_in_reach(turn, monster); i++) {
        struct point at = floor->adventurers[i].at;
        int range = monster->prey > 0 ? 1 : turn->rules->monsters[monster->type].hostility;
        if (point_distance(at, monster->at) <= range && !is_sheltered(floor, at) &&
            paths_distance(paths_to(hunt, floor, i), monster->at, range) != PATHS_FAR) {
            monster->prey = i + 1;
        }
    }
}

/* True if it has just become visible. */
static bool fade(struct turn *turn, struct monster *monster)
{
    int chance = turn->rules->monsters[monster->type].traits.fade_chance;
    if (monster->fighting || chance == 0 || !rng_chance(&turn->run->dice, chance)) {
        return false;
    }
    /* Only what is seen is reported, so this says nothing of one that is invisible already. */
    turn_report_monster(turn, EVENT_MONSTER_VANISHES, monster, 0);
    monster->invisible = !monster->invisible;
    return !monster->invisible;
}

/* An idle monster in a doorway could otherwise keep a hunter from its prey for good. */
static void rouse_neighbours(struct floor *floor, const struct monster *hunter)
{
    for (int i = 0; i < floor->monster_count; i++) {
        struct monster *other = &floor->monsters[i];
        if (other->prey == 0 && point_distance(other->at, hunter->at) == 1) {
            other->prey = hunter->prey;
        }
    }
}

static void move_one_cell(struct turn *turn, struct monster *monster, struct hunt *hunt)
{
    /* While a boss's marks are down its minions stand, or they could block the only way out. */
    if (has_hero_in_reach(turn, monster) || has_prey_in_reach(turn, monster) ||
        turn->run->floor.hall.marked) {
        return;
    }
    struct point from = monster->at;
    if (monster->chasing) {
        gait_chase(turn, monster, &hunt->to_hero);
    } else if (monster->prey > 0) {
        gait_chase(turn, monster, paths_to(hunt, &turn->run->floor, monster->prey - 1));
    } else {
        gait_wander(turn, monster);
    }
    if (monster->prey > 0 && point_equal(monster->at, from)) {
        rouse_neighbours(&turn->run->floor, monster);
    }
}

static void step(struct turn *turn, struct monster *monster, struct hunt *hunt)
{
    const struct floor *floor = &turn->run->floor;
    bool strides = turn->rules->monsters[monster->type].traits.strides &&
                   floor_room_at(floor, monster->at) >= 0;
    bool appears = fade(turn, monster);
    move_one_cell(turn, monster, hunt);
    if (strides && floor_room_at(floor, monster->at) >= 0) {
        move_one_cell(turn, monster, hunt);
    }
    /* Only now, for its step may have taken it out of sight. */
    if (appears) {
        turn_report_monster(turn, EVENT_MONSTER_APPEARS, monster, 0);
    }
}

static void strike_or_walk(struct turn *turn, struct monster *monster, struct hunt *hunt, int ticks)
{
    bool has_hero = has_hero_in_reach(turn, monster);
    if (!has_hero && !has_prey_in_reach(turn, monster)) {
        monster->progress += turn->rules->monsters[monster->type].speed * ticks;
        for (; monster->progress >= STEP_PROGRESS; monster->progress -= STEP_PROGRESS) {
            step(turn, monster, hunt);
        }
    } else if (monster->recovery == 0 && has_hero) {
        fight_strike_hero(turn, monster);
    } else if (monster->recovery == 0) {
        fight_strike_adventurer(turn, monster);
    }
}

static void act(struct turn *turn, struct monster *monster, struct hunt *hunt, int ticks)
{
    lose_the_sheltered(turn, monster);
    monster->recovery = int_max(0, monster->recovery - ticks);
    int rested = int_min(monster->rest, ticks);
    monster->rest -= rested;
    if (rested == ticks || (boss_presides(turn->rules, &turn->run->floor, monster) &&
                            boss_act(turn, monster, ticks - rested))) {
        return;
    }
    notice_hero(turn, monster, hunt);
    notice_adventurers(turn, monster, hunt);
    strike_or_walk(turn, monster, hunt, ticks - rested);
}

void behaviour_act(struct turn *turn, int ticks)
{
    struct run *run = turn->run;
    struct floor *floor = &run->floor;
    struct hunt hunt;
    hunt.adventurer = (struct point){-1, -1};
    paths_start(&hunt.to_hero, &floor->grid, run->hero.at, WALKER_MONSTER);
    /* The floor stands still while the hero is in the hall. */
    bool in_hall = floor_in_hall(floor, run->hero.at);
    for (int i = 0; i < floor->monster_count && run->outcome == OUTCOME_LIVING; i++) {
        if (floor_in_hall(floor, floor->monsters[i].at) == in_hall) {
            act(turn, &floor->monsters[i], &hunt, ticks);
        }
    }
    if (!in_hall && run->outcome == OUTCOME_LIVING) {
        company_act(turn, ticks);
    }
}
