#include "boss.h"

#include "amount.h"
#include "dice.h"
#include "fight.h"
#include "omen.h"
#include "roguehold/domain/dungeon/paths.h"

bool boss_presides(const struct rules *rules, const struct floor *floor,
                   const struct monster *monster)
{
    return rules->monsters[monster->type].move_count > 0 && floor_in_hall(floor, monster->at);
}

static void go_on_to_next_move(struct turn *turn, const struct monster *boss)
{
    struct event_hall *hall = &turn->run->floor.hall;
    hall->move = (hall->move + 1) % turn->rules->monsters[boss->type].move_count;
}

static void report_move(struct turn *turn, enum event_kind kind, const struct monster *boss,
                        int amount)
{
    turn_report(turn, (struct event){.kind = kind,
                                     .monster = boss->type,
                                     .subject = turn->run->floor.hall.move,
                                     .amount = amount,
                                     .at = boss->at});
}

/* A long walk to safety is no fight, so the boss passes over a move that would ask for one. */
static bool warn(struct turn *turn, const struct monster *boss, const struct boss_move *move)
{
    int steps = omen_mark(turn->run, move, boss->at);
    if (steps > turn->rules->deep.hall.dodge_steps) {
        omen_clear(&turn->run->floor);
        go_on_to_next_move(turn, boss);
        return false;
    }
    int turns = int_max(move->warning, steps);
    turn->run->floor.hall.ticks = turns * TURN_TICKS;
    report_move(turn, EVENT_BOSS_WARNS, boss, turns);
    return true;
}

static void hit(struct turn *turn, struct monster *boss, const struct boss_move *move)
{
    struct fighter fighter = monster_as_fighter(turn->rules, boss);
    int damage = amount_scale(dice_roll(&turn->run->dice, combat_damage(turn->rules, &fighter)),
                              move->damage);
    report_move(turn, EVENT_BOSS_HITS, boss, damage);
    fight_wound_hero(turn, boss, damage);
    int healed = int_min(damage * move->leech / 100, boss->stats[STAT_MAX_HEALTH] - boss->health);
    if (healed > 0 && turn->run->outcome == OUTCOME_LIVING) {
        boss->health += healed;
        report_move(turn, EVENT_BOSS_HEALS, boss, healed);
    }
}

static bool is_landing(const struct run *run, struct point cell)
{
    return grid_is_marked(&run->floor.grid, cell) && !point_equal(cell, run->hero.at) &&
           floor_is_free(&run->floor, cell);
}

static void leap(struct run *run, struct monster *boss)
{
    struct point from = boss->at;
    struct rect room = run->floor.hall.room;
    for (int i = 0; i < room.w * room.h; i++) {
        struct point cell = rect_cell(room, i);
        if (is_landing(run, cell) && point_distance(from, cell) > point_distance(from, boss->at)) {
            boss->at = cell;
        }
    }
}

static int count_minions(const struct floor *floor, int type)
{
    int count = 0;
    for (int i = 0; i < floor->monster_count; i++) {
        count += floor->monsters[i].type == type && floor_in_hall(floor, floor->monsters[i].at);
    }
    return count;
}

/* They carry nothing, so keeping a boss alive for its minions is no farm. */
static void summon(struct turn *turn, const struct monster *boss, const struct boss_move *move)
{
    struct floor *floor = &turn->run->floor;
    int wanted = int_min(move->minions - count_minions(floor, move->minion),
                         FLOOR_MONSTERS_MAX - floor_count_foes(floor));
    struct paths paths;
    paths_start(&paths, &floor->grid, boss->at, WALKER_MONSTER);
    struct point cell;
    for (int i = 0; wanted > 0 && paths_nearest(&paths, i, &cell); i++) {
        if (is_landing(turn->run, cell)) {
            struct monster minion = monster_new(turn->rules, move->minion, floor->power, cell);
            minion.chasing = true;
            minion.rest = TURN_TICKS;
            floor_add_monster(floor, minion);
            turn_report_monster(turn, EVENT_MINION_RISES, &minion, 0);
            wanted--;
        }
    }
}

static void strike(struct turn *turn, struct monster *boss, const struct boss_move *move)
{
    struct run *run = turn->run;
    if (grid_is_marked(&run->floor.grid, run->hero.at)) {
        hit(turn, boss, move);
    } else {
        report_move(turn, EVENT_BOSS_MISSES, boss, 0);
    }
    if (move->leaps) {
        leap(run, boss);
    }
    if (move->minion != RULES_NONE && run->outcome == OUTCOME_LIVING) {
        summon(turn, boss, move);
    }
    omen_clear(&run->floor);
    boss->rest = move->rest * TURN_TICKS;
    run->floor.hall.ticks = move->pause * TURN_TICKS;
    go_on_to_next_move(turn, boss);
}

bool boss_act(struct turn *turn, struct monster *boss, int ticks)
{
    struct event_hall *hall = &turn->run->floor.hall;
    const struct monster_type *type = &turn->rules->monsters[boss->type];
    hall->move %= type->move_count; /* the content may have changed under a saved run */
    const struct boss_move *move = &type->moves[hall->move];
    bool is_due = hall->ticks == 0;
    hall->ticks = int_max(0, hall->ticks - ticks);
    if (hall->marked) {
        if (hall->ticks == 0) {
            strike(turn, boss, move);
        }
        return true;
    }
    return is_due && omen_is_in_range(move, boss->at, turn->run->hero.at) && warn(turn, boss, move);
}
