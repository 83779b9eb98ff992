#include "shop.h"

#include "gain.h"
#include "offer.h"

_Static_assert(2 * DEEP_TYPES_MAX + PACK_KINDS * PACK_SLOTS + 1 + POUCH_SLOTS + LEDGER_DEPTHS <=
                   CHOICES_MAX,
               "a city's every choice is listed");

struct counter {
    const struct rules *rules;
    const struct run *run;
    struct choices *choices;
};

/* Rounded up, so that no haggling makes anything free. */
static int haggle(const struct counter *counter, int64_t price)
{
    int divisor = int_max(1, 100 + hero_boon(counter->rules, &counter->run->hero, BOON_HAGGLING));
    int64_t asked = (price * 100 + divisor - 1) / divisor;
    return asked < TOTAL_MAX ? (int)asked : TOTAL_MAX;
}

/* Lists something that costs money, and finds what else may hinder it. */
static void offer_for_sale(const struct counter *counter, struct choice choice)
{
    const struct hero *hero = &counter->run->hero;
    if (choice.hindrance == HINDRANCE_NONE && choice.price > hero->purse) {
        choice.hindrance = HINDRANCE_NO_MONEY;
    }
    if (choice.hindrance == HINDRANCE_NONE && choice.item.type != RULES_NONE &&
        !gain_has_room(counter->rules, hero, choice.item)) {
        choice.hindrance = HINDRANCE_NO_ROOM;
    }
    offer_add(counter->choices, choice);
}

static void offer_wares(const struct counter *counter)
{
    const struct trade *trade = &counter->run->trade;
    const struct city_type *city = &counter->rules->deep.cities[trade->city];
    for (int i = 0; i < city->ware_count; i++) {
        const struct ware *ware = &city->wares[i];
        int left = int_max(0, ware->stock - trade->bought[trade->city][i]);
        offer_for_sale(counter,
                       (struct choice){.kind = CHOICE_BUY,
                                       .subject = i,
                                       .hindrance = left > 0 ? HINDRANCE_NONE : HINDRANCE_SOLD_OUT,
                                       .item = {ware->item, ware->value},
                                       .price = haggle(counter, ware->price),
                                       .amount = left});
    }
}

static void offer_resale(const struct counter *counter)
{
    const struct pack *pack = &counter->run->hero.pack;
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        for (int slot = 0; slot < pack->counts[kind]; slot++) {
            struct item item = pack->items[kind][slot];
            int price = item.value * counter->rules->deep.trade.resale[kind] / 100;
            offer_add(counter->choices, (struct choice){.kind = CHOICE_SELL,
                                                        .subject = kind * PACK_SLOTS + slot,
                                                        .item = item,
                                                        .price = int_max(1, price)});
        }
    }
}

/* The price is the same in every city, because the portal puts them all within reach. */
static void offer_healing(const struct counter *counter)
{
    const struct run *run = counter->run;
    const struct trade_rules *rules = &counter->rules->deep.trade;
    int64_t percent = 100 + (int64_t)rules->healing_growth * run->trade.healings;
    int64_t price = curve_at(rules->healing_price, run->statistics.floor_reached) * percent / 100;
    int missing = run->hero.stats[STAT_MAX_HEALTH] - run->hero.health;
    offer_for_sale(counter,
                   (struct choice){.kind = CHOICE_HEAL,
                                   .hindrance = missing > 0 ? HINDRANCE_NONE : HINDRANCE_UNHURT,
                                   .item = NO_ITEM,
                                   .price = haggle(counter, price),
                                   .amount = missing});
}

static enum hindrance check_parts(const struct recipe *recipe, const struct pouch *pouch)
{
    for (int i = 0; i < recipe->part_count; i++) {
        if (pouch_count(pouch, recipe->parts[i].item) < recipe->parts[i].count) {
            return HINDRANCE_NO_RESOURCES;
        }
    }
    return HINDRANCE_NONE;
}

static void offer_recipes(const struct counter *counter)
{
    const struct run *run = counter->run;
    for (int i = 0; i < counter->rules->deep.recipe_count; i++) {
        const struct recipe *recipe = &counter->rules->deep.recipes[i];
        int value = curve_at(recipe->value, run->statistics.floor_reached);
        offer_for_sale(counter, (struct choice){.kind = CHOICE_CRAFT,
                                                .subject = i,
                                                .hindrance = check_parts(recipe, &run->hero.pouch),
                                                .type = i,
                                                .item = {recipe->item, value},
                                                .price = haggle(counter, recipe->price)});
    }
}

static void offer_gifts(const struct counter *counter)
{
    const struct pouch *pouch = &counter->run->hero.pouch;
    for (int i = 0; i < pouch->count; i++) {
        if (counter->rules->items[pouch->items[i].type].kind == ITEM_RESOURCE) {
            offer_add(counter->choices, (struct choice){.kind = CHOICE_GIVE,
                                                        .subject = pouch->items[i].type,
                                                        .item = pouch->items[i]});
        }
    }
}

static void offer_portal(const struct counter *counter)
{
    int deepest = counter->run->statistics.floor_reached;
    for (int depth = deepest; depth >= ledger_first_depth(deepest); depth--) {
        const struct depth_record *record = &counter->run->ledger.records[ledger_slot(depth)];
        if (record->unlocked) {
            offer_add(counter->choices, (struct choice){.kind = CHOICE_PORTAL,
                                                        .subject = depth,
                                                        .item = NO_ITEM,
                                                        .amount = depth,
                                                        .picked_clean = record->picked_clean});
        }
    }
}

void shop_offer(const struct rules *rules, const struct run *run, struct choices *choices)
{
    const struct counter counter = {rules, run, choices};
    offer_wares(&counter);
    offer_resale(&counter);
    offer_healing(&counter);
    offer_recipes(&counter);
    offer_gifts(&counter);
    offer_portal(&counter);
}

static void deliver(struct turn *turn, const struct choice *choice, enum event_kind news)
{
    turn->run->hero.purse -= choice->price;
    gain_stow(turn->rules, turn->run, choice->item);
    turn_report(turn, (struct event){.kind = news, .item = choice->item, .amount = choice->price});
}

void shop_buy(struct turn *turn, const struct choice *choice)
{
    struct trade *trade = &turn->run->trade;
    trade->bought[trade->city][choice->subject]++;
    deliver(turn, choice, EVENT_BOUGHT);
}

void shop_sell(struct turn *turn, const struct choice *choice)
{
    struct hero *hero = &turn->run->hero;
    pack_take(&hero->pack, (enum item_kind)(choice->subject / PACK_SLOTS),
              choice->subject % PACK_SLOTS);
    statistics_add(&hero->purse, choice->price);
    turn_report(turn,
                (struct event){.kind = EVENT_SOLD, .item = choice->item, .amount = choice->price});
}

void shop_heal(struct turn *turn, const struct choice *choice)
{
    struct run *run = turn->run;
    run->hero.purse -= choice->price;
    run->trade.healings = int_min(run->trade.healings + 1, AMOUNT_MAX);
    int healed = hero_heal(&run->hero, choice->amount);
    turn_report(turn, (struct event){.kind = EVENT_HEALED, .amount = healed});
}

void shop_craft(struct turn *turn, const struct choice *choice)
{
    const struct recipe *recipe = &turn->rules->deep.recipes[choice->type];
    for (int i = 0; i < recipe->part_count; i++) {
        pouch_take(&turn->run->hero.pouch,
                   (struct item){recipe->parts[i].item, recipe->parts[i].count});
    }
    deliver(turn, choice, EVENT_CRAFTED);
}

void shop_give(struct turn *turn, const struct choice *choice)
{
    pouch_take(&turn->run->hero.pouch, choice->item);
    turn_report(
        turn,
        (struct event){.kind = EVENT_GAVE, .item = choice->item, .subject = turn->run->trade.city});
}
