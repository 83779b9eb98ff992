#include "event_hall.h"

#include "budget.h"
#include "domain/dungeon/generation/layout.h"
#include "draw.h"
#include "offer.h"
#include "omen.h"

static bool is_finale(const struct rules *rules, const struct run *run)
{
    return run->depth % rules->deep.hall.finale_every == 0;
}

void event_hall_weights(const struct rules *rules, const struct run *run,
                        int weights[HALL_EVENT_COUNT])
{
    for (int event = 0; event < HALL_EVENT_COUNT; event++) {
        weights[event] = curve_at(rules->deep.hall.weights[event], run->depth);
    }
    int bosses[RULES_MONSTERS_MAX];
    if (draw_monster_weights(rules, run, true, bosses) == 0) {
        weights[HALL_BOSS] = 0;
    }
}

void event_hall_draw(const struct rules *rules, struct run *run)
{
    if (!systems_have(run->systems, SYSTEM_HALLS)) {
        return;
    }
    int weights[HALL_EVENT_COUNT];
    event_hall_weights(rules, run, weights);
    struct rng rng = budget_dice(run, DICE_HALL);
    int drawn = int_max(HALL_NOTHING, rng_weighted(&rng, weights, HALL_EVENT_COUNT));
    run->floor.hall.event = is_finale(rules, run) ? HALL_BOSS : (enum hall_event)drawn;
}

static void lay_prizes(struct turn *turn, const struct prizes *prizes, struct point near)
{
    struct run *run = turn->run;
    struct rng rng = budget_dice(run, DICE_PRIZES);
    for (int i = 0; i < prizes->count; i++) {
        struct floor_item prize = {.at = near, .lurker = RULES_NONE};
        prize.item = draw_item(turn->rules, run, &rng, prizes->kinds[i],
                               turn->rules->deep.hall.prize_floors);
        if (prize.item.type != RULES_NONE) {
            floor_find_free_cell(&run->floor, near, run->hero.at, &prize.at);
            floor_add_item(&run->floor, prize);
        }
    }
}

static void raise_feature(struct floor *floor, enum feature_kind kind, struct point at)
{
    floor_add_feature(floor, (struct feature){.kind = kind, .at = at, .item = NO_ITEM});
}

static void raise_boss(struct turn *turn, struct point at)
{
    const struct rules *rules = turn->rules;
    struct run *run = turn->run;
    struct floor *floor = &run->floor;
    struct rng rng = budget_dice(run, DICE_BOSS);
    int weights[RULES_MONSTERS_MAX];
    bool has_rivals = draw_monster_weights(rules, run, true, weights) > 0;
    int type = has_rivals && !is_finale(rules, run)
                   ? rng_weighted(&rng, weights, rules->monster_count)
                   : rules->deep.hall.finale_boss;
    struct monster boss = monster_new(rules, type, floor->power, at);
    boss.loot = draw_loot(rules, run, &rng, &boss);
    boss.chasing = true;
    floor_add_monster(floor, boss);
    raise_feature(floor, FEATURE_SEAL, layout_hall_door(floor));
    raise_feature(floor, FEATURE_SEAL, layout_hall_stairs(floor));
    turn_report(turn, (struct event){.kind = EVENT_BOSS_APPEARS, .monster = type, .at = at});
}

static void set_up_event(struct turn *turn)
{
    struct floor *floor = &turn->run->floor;
    struct point centre = rect_centre(floor->hall.room);
    if (floor->hall.event == HALL_BOSS) {
        raise_boss(turn, centre);
    } else if (floor->hall.event == HALL_REWARD) {
        lay_prizes(turn, &turn->rules->deep.hall.reward, centre);
    } else if (floor->hall.event == HALL_RESTORATION) {
        raise_feature(floor, FEATURE_ALTAR_OF_RESTORATION, centre);
    } else if (floor->hall.event == HALL_BLESSING) {
        raise_feature(floor, FEATURE_ALTAR_OF_BLESSING, centre);
    }
}

void event_hall_enter(struct turn *turn)
{
    struct run *run = turn->run;
    struct floor *floor = &run->floor;
    bool first = floor->hall.room.w == 0;
    if (first) {
        layout_dig_hall(&turn->rules->deep.hall, floor);
    }
    floor_find_free_cell(floor, layout_hall_door(floor), run->hero.at, &run->hero.at);
    budget_record(run)->hall_entered = true;
    turn_report(turn, (struct event){.kind = EVENT_HALL_ENTERED,
                                     .subject = first ? (int)floor->hall.event : HALL_NOTHING});
    if (first) {
        set_up_event(turn);
    }
    run_look(turn->rules, run);
}

void event_hall_leave(struct turn *turn)
{
    struct run *run = turn->run;
    floor_find_free_cell(&run->floor, run->floor.exit, run->hero.at, &run->hero.at);
    run_look(turn->rules, run);
    turn_report(turn, (struct event){.kind = EVENT_HALL_LEFT});
}

void event_hall_open(struct turn *turn, struct point grave)
{
    struct floor *floor = &turn->run->floor;
    for (int i = floor->monster_count - 1; i >= 0; i--) {
        if (floor_in_hall(floor, floor->monsters[i].at)) {
            floor_remove_monster(floor, i);
        }
    }
    for (int seal; (seal = floor_find_feature(floor, FEATURE_SEAL)) >= 0;) {
        floor_remove_feature(floor, seal);
    }
    omen_clear(floor);
    lay_prizes(turn, &turn->rules->deep.hall.boss_prizes, grave);
    turn_report(turn, (struct event){.kind = EVENT_HALL_OPENS});
}

void event_hall_offer_restoration(const struct rules *rules, const struct run *run,
                                  struct choice choice, struct choices *choices)
{
    (void)rules;
    choice.kind = CHOICE_RESTORE;
    choice.amount = run->hero.stats[STAT_MAX_HEALTH] - run->hero.health;
    choice.hindrance = choice.amount == 0 ? HINDRANCE_UNHURT : HINDRANCE_NONE;
    offer_add(choices, choice);
}

void event_hall_offer_blessings(const struct rules *rules, const struct run *run,
                                struct choice choice, struct choices *choices)
{
    const struct deep_rules *deep = &rules->deep;
    struct rng rng = budget_dice(run, DICE_PRIZES);
    int weights[DEEP_TYPES_MAX];
    for (int i = 0; i < DEEP_TYPES_MAX; i++) {
        weights[i] = 1;
    }
    choice.kind = CHOICE_BLESSING;
    for (int i = 0; i < int_min(deep->hall.blessings_offered, deep->blessing_count); i++) {
        choice.subject = choice.type = rng_weighted(&rng, weights, deep->blessing_count);
        weights[choice.type] = 0;
        offer_add(choices, choice);
    }
}

/* An altar serves once. */
static void spend_altar(struct turn *turn, const struct choice *choice)
{
    struct floor *floor = &turn->run->floor;
    floor_remove_feature(floor, floor_feature_at(floor, choice->at));
    turn_pass(turn, TURN_TICKS);
}

void event_hall_restore(struct turn *turn, const struct choice *choice)
{
    int healed = hero_heal(&turn->run->hero, choice->amount);
    turn_report(turn, (struct event){.kind = EVENT_RESTORED, .amount = healed});
    spend_altar(turn, choice);
}

void event_hall_bless(struct turn *turn, const struct choice *choice)
{
    struct hero *hero = &turn->run->hero;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        hero_raise(hero, (enum stat_kind)stat,
                   turn->rules->deep.blessings[choice->type].stats[stat]);
    }
    hero->blessings[choice->type] = int_min(hero->blessings[choice->type] + 1, AMOUNT_MAX);
    turn_report(turn, (struct event){.kind = EVENT_BLESSED, .subject = choice->type});
    spend_altar(turn, choice);
}
