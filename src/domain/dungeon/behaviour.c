/*
 * Speed decides how far a monster walks, and never how often it strikes: one that is next to the
 * hero strikes once a turn. A blow of the hero's takes a whole turn, so however agile the hero is,
 * each blow that does not kill is answered, unless its target is resting after one of its own.
 */
#include "behaviour.h"

#include "fight.h"
#include "gait.h"

static bool is_in_reach(const struct turn *turn, const struct monster *monster)
{
    return monster->chasing && point_distance(monster->at, turn->run->hero.at) == 1;
}

static void notice_hero(struct turn *turn, struct monster *monster, struct paths *to_hero)
{
    int hostility = turn->rules->monsters[monster->type].hostility;
    if (!monster->chasing && paths_distance(to_hero, monster->at, hostility) != PATHS_FAR) {
        monster->chasing = true;
        turn_report_monster(turn, EVENT_MONSTER_NOTICES, monster, 0);
    }
}

static void fade(struct turn *turn, struct monster *monster)
{
    int chance = turn->rules->monsters[monster->type].traits.fade_chance;
    if (monster->fighting || chance == 0 || !rng_chance(&turn->run->dice, chance)) {
        return;
    }
    /* Only what is seen is reported, so just one of these two gets through. */
    turn_report_monster(turn, EVENT_MONSTER_VANISHES, monster, 0);
    monster->invisible = !monster->invisible;
    turn_report_monster(turn, EVENT_MONSTER_APPEARS, monster, 0);
}

static void move_one_cell(struct turn *turn, struct monster *monster, struct paths *to_hero)
{
    if (!monster->chasing) {
        gait_wander(turn, monster);
    } else if (!is_in_reach(turn, monster)) {
        gait_chase(turn, monster, to_hero);
    }
}

static void step(struct turn *turn, struct monster *monster, struct paths *to_hero)
{
    const struct floor *floor = &turn->run->floor;
    bool strides = turn->rules->monsters[monster->type].traits.strides &&
                   floor_room_at(floor, monster->at) >= 0;
    fade(turn, monster);
    move_one_cell(turn, monster, to_hero);
    if (strides && floor_room_at(floor, monster->at) >= 0) {
        move_one_cell(turn, monster, to_hero);
    }
}

static void act(struct turn *turn, struct monster *monster, struct paths *to_hero, int ticks)
{
    monster->recovery = int_max(0, monster->recovery - ticks);
    int rested = int_min(monster->rest, ticks);
    monster->rest -= rested;
    if (rested == ticks) {
        return;
    }
    notice_hero(turn, monster, to_hero);
    if (is_in_reach(turn, monster)) {
        if (monster->recovery == 0) {
            fight_strike_hero(turn, monster);
        }
        return;
    }
    monster->progress += turn->rules->monsters[monster->type].speed * (ticks - rested);
    for (; monster->progress >= STEP_PROGRESS; monster->progress -= STEP_PROGRESS) {
        step(turn, monster, to_hero);
    }
}

void behaviour_act(struct turn *turn, int ticks)
{
    struct run *run = turn->run;
    struct paths to_hero;
    paths_start(&to_hero, &run->floor.grid, run->hero.at, WALKER_MONSTER);
    for (int i = 0; i < run->floor.monster_count && run->outcome == OUTCOME_LIVING; i++) {
        act(turn, &run->floor.monsters[i], &to_hero, ticks);
    }
}
