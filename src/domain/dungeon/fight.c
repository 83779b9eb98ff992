#include "fight.h"

#include "amount.h"
#include "dice.h"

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
    monster->chasing = true;
    monster->fighting = true;
    if (monster->invisible) {
        monster->invisible = false;
        turn_report_monster(turn, EVENT_MONSTER_APPEARS, monster, 0);
    }
}

static void slay(struct turn *turn, int index)
{
    struct run *run = turn->run;
    const struct combat_rules *combat = &turn->rules->combat;
    struct monster slain = run->floor.monsters[index];
    int worth = amount_scale(monster_worth(turn->rules, &slain), run->floor.wealth);
    struct item loot = {combat->loot_item,
                        dice_roll(&run->dice, amount_spread(worth, combat->loot_variance))};
    floor_remove_monster(&run->floor, index);
    floor_add_item(&run->floor,
                   (struct floor_item){.item = loot, .at = slain.at, .lurker = RULES_NONE});
    statistics_add(&run->statistics.monsters_slain, 1);
    turn_report(turn, (struct event){.kind = EVENT_MONSTER_SLAIN,
                                     .monster = slain.type,
                                     .item = loot,
                                     .at = slain.at});
}

void fight_strike_monster(struct turn *turn, int index)
{
    struct monster *monster = &turn->run->floor.monsters[index];
    engage(turn, monster);
    int damage = roll_blow(turn, hero_as_fighter(turn->rules, &turn->run->hero),
                           monster_as_fighter(turn->rules, monster));
    if (damage == 0) {
        enum event_kind miss = monster->sure_to_dodge ? EVENT_FIRST_BLOW_LOST : EVENT_HERO_MISSES;
        monster->sure_to_dodge = false;
        turn_report_monster(turn, miss, monster, 0);
        return;
    }
    statistics_add(&turn->run->statistics.blows_dealt, 1);
    turn_report_monster(turn, EVENT_HERO_HITS, monster, damage);
    monster->health -= damage;
    if (monster->health <= 0) {
        slay(turn, index);
    }
}

static void wound_hero(struct turn *turn, const struct monster *monster, int damage)
{
    struct run *run = turn->run;
    statistics_add(&run->statistics.blows_taken, 1);
    turn_report_monster(turn, EVENT_MONSTER_HITS, monster, damage);
    run->hero.health = int_max(0, run->hero.health - damage);
    adaptation_note_wound(turn->rules, &run->adaptation, &run->hero, damage);
    if (run->hero.health == 0) {
        run->outcome = OUTCOME_DIED;
        run->killer = monster->type;
        turn_report_monster(turn, EVENT_DIED, monster, 0);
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

void fight_strike_hero(struct turn *turn, struct monster *monster)
{
    engage(turn, monster);
    int damage = roll_blow(turn, monster_as_fighter(turn->rules, monster),
                           hero_as_fighter(turn->rules, &turn->run->hero));
    if (damage == 0) {
        turn_report_monster(turn, EVENT_MONSTER_MISSES, monster, 0);
    } else {
        wound_hero(turn, monster, damage);
    }
    if (turn->run->outcome != OUTCOME_LIVING) {
        return;
    }
    if (damage > 0) {
        afflict_hero(turn, monster);
    }
    monster->recovery = TURN_TICKS;
    if (turn->rules->monsters[monster->type].traits.rests) {
        monster->rest = TURN_TICKS;
        monster->sure_to_hit = true;
        turn_report_monster(turn, EVENT_MONSTER_RESTS, monster, 0);
    }
}

void fight_unmask(struct turn *turn, int index)
{
    struct floor *floor = &turn->run->floor;
    struct floor_item disguise = floor->items[index];
    struct monster monster = monster_new(turn->rules, disguise.lurker, floor->power, disguise.at);
    engage(turn, &monster);
    floor_remove_item(floor, index);
    floor_add_monster(floor, monster);
    turn_report(turn, (struct event){.kind = EVENT_MONSTER_UNMASKED,
                                     .monster = monster.type,
                                     .item = disguise.item,
                                     .at = monster.at});
}
