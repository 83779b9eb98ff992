#include "trap.h"

#include "dice.h"
#include "offer.h"

static int share_of_health(const struct hero *hero, int percent)
{
    return (hero->stats[STAT_MAX_HEALTH] * percent + 99) / 100;
}

static int wound(struct turn *turn, const struct trap_type *trap)
{
    struct hero *hero = &turn->run->hero;
    int damage = int_min(share_of_health(hero, trap->damage), hero->health - 1);
    hero->health -= damage;
    if (damage > 0) {
        adaptation_note_wound(turn->rules, &turn->run->adaptation, hero, damage);
    }
    hero_lower(hero, STAT_MAX_HEALTH, share_of_health(hero, trap->drain));
    return damage;
}

static void warp(struct turn *turn)
{
    struct run *run = turn->run;
    int here = floor_room_at(&run->floor, run->hero.at);
    int room = (int_max(here, 0) + rng_between(&run->dice, 1, FLOOR_ROOMS - 1)) % FLOOR_ROOMS;
    struct point aim = dice_cell(&run->dice, run->floor.rooms[room]);
    floor_find_free_cell(&run->floor, aim, run->hero.at, &run->hero.at);
    run_look(turn->rules, run);
}

void trap_spring(struct turn *turn, struct point cell)
{
    struct floor *floor = &turn->run->floor;
    int index = floor_feature_at(floor, cell);
    if (index < 0 || floor->features[index].kind != FEATURE_TRAP) {
        return;
    }
    int type = floor->features[index].type;
    const struct trap_type *trap = &turn->rules->deep.traps[type];
    floor_remove_feature(floor, index);
    int damage = wound(turn, trap);
    turn_report(
        turn,
        (struct event){.kind = EVENT_TRAP_SPRUNG, .subject = type, .amount = damage, .at = cell});
    for (int i = 0; i < floor->monster_count; i++) {
        floor->monsters[i].chasing |= trap->alarms;
    }
    if (trap->warps) {
        warp(turn);
    }
    for (int held = 0; held < trap->hold; held++) {
        turn_pass(turn, TURN_TICKS);
    }
}

void trap_offer(const struct rules *rules, const struct run *run, struct choice choice,
                struct choices *choices)
{
    choice.kind = CHOICE_DISARM;
    choice.amount = offer_chance(rules, run, rules->deep.trapping.disarming);
    offer_add(choices, choice);
}

void trap_disarm(struct turn *turn, const struct choice *choice)
{
    struct floor *floor = &turn->run->floor;
    if (rng_chance(&turn->run->dice, choice->amount)) {
        floor_remove_feature(floor, floor_feature_at(floor, choice->at));
        turn_report(
            turn,
            (struct event){.kind = EVENT_TRAP_DISARMED, .subject = choice->type, .at = choice->at});
    } else {
        trap_spring(turn, choice->at);
    }
    turn_pass(turn, TURN_TICKS);
}
