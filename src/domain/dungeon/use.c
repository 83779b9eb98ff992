#include "use.h"

#include "amount.h"

/* How much the hero would mind a weapon falling here. */
static int awkwardness(const struct floor *floor, struct point cell)
{
    return 2 * floor_is_way_out(floor, cell) + (floor_item_at(floor, cell) >= 0);
}

/* An empty neighbour if there is one; otherwise the weapon joins what already lies there. */
static struct point dropping_place(const struct floor *floor, struct point hero)
{
    struct point best = hero;
    for (enum direction way = NORTH; way <= WEST; way++) {
        struct point cell = point_step(hero, way);
        if (grid_is_open(&floor->grid, cell) && !grid_is_blocked(&floor->grid, cell) &&
            (point_equal(best, hero) || awkwardness(floor, cell) < awkwardness(floor, best))) {
            best = cell;
        }
    }
    return best;
}

static void wield(struct turn *turn, struct item weapon)
{
    struct run *run = turn->run;
    struct item old = run->hero.weapon;
    run->hero.weapon = weapon;
    turn_report(turn, (struct event){.kind = EVENT_WIELDED, .item = weapon});
    if (old.type == RULES_NONE) {
        return;
    }
    if (run->trade.city != RULES_NONE) {
        pack_add(&run->hero.pack, ITEM_WEAPON, old); /* in the slot that the new one left */
    } else {
        struct point place = dropping_place(&run->floor, run->hero.at);
        floor_add_item(&run->floor,
                       (struct floor_item){.item = old, .at = place, .lurker = RULES_NONE});
        turn_report(turn, (struct event){.kind = EVENT_DROPPED, .item = old, .at = place});
    }
}

static void eat(struct turn *turn, struct item food)
{
    struct hero *hero = &turn->run->hero;
    int appetite = hero_boon(turn->rules, hero, BOON_APPETITE);
    int healed = hero_heal(hero, amount_scale(food.value, 100 + appetite));
    statistics_add(&turn->run->statistics.food_eaten, 1);
    statistics_add(&turn->run->adaptation.ordeal.food_used, 1);
    turn_report(turn, (struct event){.kind = EVENT_ATE, .item = food, .amount = healed});
}

static void drink(struct turn *turn, struct item elixir)
{
    struct hero *hero = &turn->run->hero;
    const struct item_type *type = &turn->rules->items[elixir.type];
    int raised = hero_raise(hero, type->stat, elixir.value);
    hero->effects[hero->effect_count++] =
        (struct effect){elixir.type, raised, type->turns, type->turns};
    statistics_add(&turn->run->statistics.elixirs_drunk, 1);
    turn_report(turn, (struct event){.kind = EVENT_DRANK, .item = elixir, .amount = raised});
}

static void read_scroll(struct turn *turn, struct item scroll)
{
    int raised = hero_raise(&turn->run->hero, turn->rules->items[scroll.type].stat, scroll.value);
    statistics_add(&turn->run->statistics.scrolls_read, 1);
    turn_report(turn, (struct event){.kind = EVENT_READ, .item = scroll, .amount = raised});
}

bool use_item(struct turn *turn, struct action action)
{
    static void (*const uses[PACK_KINDS])(struct turn *, struct item) = {
        [ITEM_WEAPON] = wield,
        [ITEM_FOOD] = eat,
        [ITEM_ELIXIR] = drink,
        [ITEM_SCROLL] = read_scroll,
    };
    struct hero *hero = &turn->run->hero;
    enum item_kind kind = action.item_kind;
    if (!pack_holds(&hero->pack, kind, action.slot)) {
        turn_report(turn, (struct event){.kind = EVENT_NO_SUCH_ITEM, .amount = (int)kind});
        return false;
    }
    if (kind == ITEM_ELIXIR && hero->effect_count == HERO_EFFECTS_MAX) {
        turn_report(turn, (struct event){.kind = EVENT_TOO_MANY_EFFECTS,
                                         .item = hero->pack.items[kind][action.slot]});
        return false;
    }
    uses[kind](turn, pack_take(&hero->pack, kind, action.slot));
    turn_pass(turn, TURN_TICKS);
    return true;
}

void use_age_effects(struct turn *turn)
{
    struct hero *hero = &turn->run->hero;
    int kept = 0;
    for (int i = 0; i < hero->effect_count; i++) {
        struct effect effect = hero->effects[i];
        if (--effect.turns_left > 0) {
            hero->effects[kept++] = effect;
            continue;
        }
        int lowered = hero_lower(hero, turn->rules->items[effect.item].stat, effect.amount);
        turn_report(turn, (struct event){.kind = EVENT_EFFECT_ENDS,
                                         .item = {effect.item, effect.amount},
                                         .amount = lowered});
    }
    hero->effect_count = kept;
}
