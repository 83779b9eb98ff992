#include "fight.h"

#include "amount.h"
#include "boss.h"
#include "budget.h"
#include "company.h"
#include "draw.h"
#include "event_hall.h"

/* The first two stages. A miss does 0 damage, and a hit at least 1. */
static int roll_blow(struct turn *turn, struct fighter attacker, struct fighter target)
{
    if (!rng_chance(&turn->run->dice, combat_hit_chance(turn->rules, &attacker, &target))) {
        return 0;
    }
    return dice_roll(&turn->run->dice, combat_damage(turn->rules, &attacker));
}

static void engage(struct turn *turn, struct monster *monster)
{
    monster->fighting = true;
    if (monster->invisible) {
        monster->invisible = false;
        turn_report_monster(turn, EVENT_MONSTER_APPEARS, monster, 0);
    }
}

static int boon(const struct turn *turn, enum boon boon)
{
    return hero_boon(turn->rules, &turn->run->hero, boon);
}

/* Replaces the monster with what it carried, and returns that. It may be worth nothing. */
static struct item fell(struct turn *turn, int index)
{
    struct run *run = turn->run;
    struct monster slain = run->floor.monsters[index];
    bool is_bounty = budget_is_kept(run) && !floor_in_hall(&run->floor, slain.at);
    struct floor_item loot = {.item = {turn->rules->combat.loot_item, slain.loot},
                              .at = slain.at,
                              .lurker = RULES_NONE,
                              .lot = is_bounty ? LOT_BOUNTY : LOT_NONE,
                              .unseen = grid_visibility(&run->floor.grid, slain.at) != CELL_LIT};
    if (!budget_is_kept(run)) {
        loot.item.value = draw_loot(turn->rules, run, &run->dice, &slain);
    }
    floor_remove_monster(&run->floor, index);
    if (loot.item.value > 0) {
        floor_add_item(&run->floor, loot);
    }
    return loot.item;
}

/* Only on monsters that carry something, or new layouts would be an endless well of health. */
static void slake_thirst(struct turn *turn, struct item loot)
{
    struct hero *hero = &turn->run->hero;
    int thirst = boon(turn, BOON_THIRST);
    if (thirst <= 0 || loot.value == 0) {
        return;
    }
    int healed = hero_heal(hero, amount_scale(hero->stats[STAT_MAX_HEALTH], thirst));
    if (healed > 0) {
        turn_report(turn, (struct event){.kind = EVENT_THIRST_SLAKED, .amount = healed});
    }
}

static void slay(struct turn *turn, int index)
{
    struct run *run = turn->run;
    struct monster slain = run->floor.monsters[index];
    struct item loot = fell(turn, index);
    statistics_add(&run->statistics.monsters_slain, 1);
    turn_report(turn, (struct event){.kind = EVENT_MONSTER_SLAIN,
                                     .monster = slain.type,
                                     .item = loot,
                                     .at = slain.at});
    slake_thirst(turn, loot);
    if (boss_presides(turn->rules, &run->floor, &slain)) {
        event_hall_open(turn, slain.at);
    }
}

static void provoke(struct turn *turn, struct monster *monster)
{
    monster->chasing = true;
    engage(turn, monster);
}

/* False if it died. */
static bool wound_monster(struct turn *turn, int index, int damage)
{
    struct monster *monster = &turn->run->floor.monsters[index];
    turn_report_monster(turn, EVENT_HERO_HITS, monster, damage);
    monster->health -= damage;
    if (monster->health > 0) {
        return true;
    }
    slay(turn, index);
    return false;
}

static void stun(struct turn *turn, struct monster *monster)
{
    int chance = boon(turn, BOON_STUN);
    if (chance > 0 && turn->rules->monsters[monster->type].move_count == 0 &&
        rng_chance(&turn->run->dice, chance)) {
        monster->rest = int_max(monster->rest, TURN_TICKS);
        turn_report_monster(turn, EVENT_MONSTER_STUNNED, monster, 0);
    }
}

/* A monster whose first blow is still to be dodged escapes it. */
static void cleave(struct turn *turn, struct point target, int damage)
{
    struct floor *floor = &turn->run->floor;
    int percent = boon(turn, BOON_CLEAVE);
    for (enum direction way = NORTH; way <= WEST && percent > 0; way++) {
        struct point cell = point_step(turn->run->hero.at, way);
        int index = floor_monster_at(floor, cell);
        if (index >= 0 && !point_equal(cell, target) && !floor->monsters[index].sure_to_dodge) {
            provoke(turn, &floor->monsters[index]);
            wound_monster(turn, index, amount_scale(damage, percent));
        }
    }
}

void fight_strike_monster(struct turn *turn, int index)
{
    struct monster *monster = &turn->run->floor.monsters[index];
    struct point target = monster->at;
    int percent = 100 + (!monster->fighting || monster->rest > 0 ? boon(turn, BOON_AMBUSH) : 0);
    provoke(turn, monster);
    company_note_blow(turn, monster);
    int damage = roll_blow(turn, hero_as_fighter(turn->rules, &turn->run->hero),
                           monster_as_fighter(turn->rules, monster));
    if (damage == 0) {
        enum event_kind miss = monster->sure_to_dodge ? EVENT_FIRST_BLOW_LOST : EVENT_HERO_MISSES;
        monster->sure_to_dodge = false;
        turn_report_monster(turn, miss, monster, 0);
        return;
    }
    statistics_add(&turn->run->statistics.blows_dealt, 1);
    if (wound_monster(turn, index, amount_scale(damage, percent))) {
        stun(turn, monster);
    }
    cleave(turn, target, damage);
}

void fight_wound_hero(struct turn *turn, const struct monster *monster, int damage)
{
    struct run *run = turn->run;
    statistics_add(&run->statistics.blows_taken, 1);
    run->hero.health = int_max(0, run->hero.health - damage);
    adaptation_note_wound(turn->rules, &run->adaptation, &run->hero, damage);
    if (run->hero.health == 0) {
        run->outcome = OUTCOME_DIED;
        run->killer = monster->type;
        turn_report(
            turn, (struct event){.kind = EVENT_DIED, .monster = monster->type, .at = monster->at});
    }
}

/* What a hit does besides its damage. */
static void afflict_hero(struct turn *turn, const struct monster *monster)
{
    const struct traits *traits = &turn->rules->monsters[monster->type].traits;
    int drained = hero_lower(&turn->run->hero, STAT_MAX_HEALTH, traits->drain);
    if (drained > 0) {
        turn_report_monster(turn, EVENT_DRAINED, monster, drained);
    }
    /* A sleeper cannot be put to sleep, or two snake mages might never let the hero wake. */
    if (!turn->hero_asleep && rng_chance(&turn->run->dice, traits->sleep_chance)) {
        turn->hero_asleep = true;
        turn_report_monster(turn, EVENT_PUT_TO_SLEEP, monster, 0);
    }
}

static void recover(struct turn *turn, struct monster *monster)
{
    monster->recovery = TURN_TICKS;
    if (turn->rules->monsters[monster->type].traits.rests) {
        monster->rest = TURN_TICKS;
        monster->sure_to_hit = true;
        turn_report_monster(turn, EVENT_MONSTER_RESTS, monster, 0);
    }
}

void fight_strike_hero(struct turn *turn, struct monster *monster)
{
    engage(turn, monster);
    int damage = roll_blow(turn, monster_as_fighter(turn->rules, monster),
                           hero_as_fighter(turn->rules, &turn->run->hero));
    if (damage == 0) {
        turn_report_monster(turn, EVENT_MONSTER_MISSES, monster, 0);
    } else {
        turn_report_monster(turn, EVENT_MONSTER_HITS, monster, damage);
        fight_wound_hero(turn, monster, damage);
    }
    if (turn->run->outcome != OUTCOME_LIVING) {
        return;
    }
    if (damage > 0) {
        afflict_hero(turn, monster);
    }
    recover(turn, monster);
}

static struct fighter as_fighter(const struct rules *rules, const struct adventurer *adventurer)
{
    return (struct fighter){.agility = adventurer->stats[STAT_AGILITY],
                            .speed = rules->deep.company.speed,
                            .strength = adventurer->stats[STAT_STRENGTH],
                            .weapon = NO_ITEM};
}

/* Of a fight between others, the hero learns only with both sides in sight. */
static void report_skirmish(struct turn *turn, const struct adventurer *adventurer,
                            const struct monster *monster, struct event event)
{
    const struct grid *grid = &turn->run->floor.grid;
    if (monster_is_seen(monster, grid) && grid_visibility(grid, adventurer->at) == CELL_LIT) {
        event.monster = monster->type;
        event.subject = adventurer->type;
        turn_report(turn, event);
    }
}

void fight_strike_adventurer(struct turn *turn, struct monster *monster)
{
    struct run *run = turn->run;
    struct adventurer *prey = &run->floor.adventurers[monster->prey - 1];
    engage(turn, monster);
    int damage =
        roll_blow(turn, monster_as_fighter(turn->rules, monster), as_fighter(turn->rules, prey));
    prey->health -= damage;
    if (damage > 0) {
        enum event_kind kind = prey->health > 0 ? EVENT_ADVENTURER_HURT : EVENT_ADVENTURER_DIES;
        report_skirmish(turn, prey, monster,
                        (struct event){.kind = kind, .amount = damage, .at = prey->at});
    }
    if (prey->health <= 0) {
        /* A death that the hero knows nothing of must neither show nor thin the company. */
        if (grid_visibility(&run->floor.grid, prey->at) == CELL_LIT) {
            run->reputation.bonds[prey->type] = BOND_DEAD;
        }
        floor_remove_adventurer(&run->floor, monster->prey - 1);
    }
    recover(turn, monster);
}

void fight_adventurer_strikes(struct turn *turn, int adventurer, int monster)
{
    struct adventurer *attacker = &turn->run->floor.adventurers[adventurer];
    struct monster *target = &turn->run->floor.monsters[monster];
    engage(turn, target);
    int damage =
        roll_blow(turn, as_fighter(turn->rules, attacker), monster_as_fighter(turn->rules, target));
    attacker->recovery = TURN_TICKS;
    target->sure_to_dodge = false;
    target->health -= damage;
    if (damage > 0) {
        enum event_kind kind = target->health > 0 ? EVENT_ADVENTURER_HITS : EVENT_ADVENTURER_SLAYS;
        report_skirmish(turn, attacker, target,
                        (struct event){.kind = kind, .amount = damage, .at = target->at});
    }
    if (target->health <= 0) {
        fell(turn, monster);
    }
}

void fight_unmask(struct turn *turn, int index)
{
    struct floor *floor = &turn->run->floor;
    struct floor_item disguise = floor->items[index];
    struct monster monster = monster_new(turn->rules, disguise.lurker, floor->power, disguise.at);
    monster.loot = disguise.loot;
    provoke(turn, &monster);
    floor_remove_item(floor, index);
    floor_add_monster(floor, monster);
    turn_report(turn, (struct event){.kind = EVENT_MONSTER_UNMASKED,
                                     .monster = monster.type,
                                     .item = disguise.item,
                                     .at = monster.at});
}
