#include "wounded.h"

#include "amount.h"
#include "budget.h"
#include "gain.h"
#include "offer.h"

static struct event news_of(enum event_kind kind, const struct feature *patient)
{
    return (struct event){.kind = kind, .subject = patient->type, .at = patient->at};
}

static struct item share_of_purse(const struct rules *rules, const struct feature *patient,
                                  int percent)
{
    return (struct item){rules->combat.loot_item, amount_scale(patient->amount, percent)};
}

void wounded_notice(struct turn *turn)
{
    struct floor *floor = &turn->run->floor;
    int index = floor_find_feature(floor, FEATURE_WOUNDED);
    if (index < 0 || floor->countdown > 0 ||
        grid_visibility(&floor->grid, floor->features[index].at) != CELL_LIT) {
        return;
    }
    budget_record(turn->run)->wounded_seen = true;
    struct event news = news_of(EVENT_WOUNDED_SEEN, &floor->features[index]);
    news.amount = floor->countdown = turn->rules->deep.wounded.turns;
    turn_report(turn, news);
}

void wounded_age(struct turn *turn)
{
    struct floor *floor = &turn->run->floor;
    if (floor->countdown == 0 || --floor->countdown > 0) {
        return;
    }
    int index = floor_find_feature(floor, FEATURE_WOUNDED);
    if (index >= 0) {
        turn->run->reputation.bonds[floor->features[index].type] = BOND_DEAD;
        turn_report(turn, news_of(EVENT_WOUNDED_DIED, &floor->features[index]));
        wounded_expire(turn->rules, turn->run);
    }
}

void wounded_expire(const struct rules *rules, struct run *run)
{
    struct floor *floor = &run->floor;
    int index = floor_find_feature(floor, FEATURE_WOUNDED);
    if (index < 0) {
        return;
    }
    struct feature patient = floor->features[index];
    floor_remove_feature(floor, index);
    struct item left = share_of_purse(rules, &patient, rules->deep.wounded.died_share);
    floor_add_item(floor,
                   (struct floor_item){
                       .item = left, .at = patient.at, .lurker = RULES_NONE, .lot = patient.lot});
}

/* The slot of the food that the hero will miss least, or -1. */
static int humblest_food(const struct pack *pack)
{
    const struct item *food = pack->items[ITEM_FOOD];
    int humblest = -1;
    for (int slot = 0; slot < pack->counts[ITEM_FOOD]; slot++) {
        if (humblest < 0 || food[slot].value < food[humblest].value) {
            humblest = slot;
        }
    }
    return humblest;
}

void wounded_offer(const struct rules *rules, const struct run *run, struct choice choice,
                   struct choices *choices)
{
    (void)rules;
    int slot = humblest_food(&run->hero.pack);
    struct choice tend = choice;
    tend.kind = CHOICE_TEND;
    tend.item = slot >= 0 ? run->hero.pack.items[ITEM_FOOD][slot] : NO_ITEM;
    tend.hindrance = slot >= 0 ? HINDRANCE_NONE : HINDRANCE_NO_FOOD;
    offer_add(choices, tend);
    choice.kind = CHOICE_FINISH;
    offer_add(choices, choice);
}

static void settle(struct turn *turn, int index, enum bond bond, struct item yield)
{
    struct run *run = turn->run;
    run->reputation.bonds[run->floor.features[index].type] = bond;
    run->floor.countdown = 0;
    gain_from_feature(turn, index, yield);
    turn_pass(turn, TURN_TICKS);
}

void wounded_tend(struct turn *turn, const struct choice *choice)
{
    struct pack *pack = &turn->run->hero.pack;
    int index = floor_feature_at(&turn->run->floor, choice->at);
    const struct feature *patient = &turn->run->floor.features[index];
    struct event news = news_of(EVENT_WOUNDED_TENDED, patient);
    news.item = pack_take(pack, ITEM_FOOD, humblest_food(pack));
    turn_report(turn, news);
    settle(turn, index, BOND_FRIEND, patient->item);
}

void wounded_finish(struct turn *turn, const struct choice *choice)
{
    int index = floor_feature_at(&turn->run->floor, choice->at);
    const struct feature *patient = &turn->run->floor.features[index];
    turn->run->reputation.outcast = true;
    turn_report(turn, news_of(EVENT_WOUNDED_KILLED, patient));
    settle(turn, index, BOND_DEAD,
           share_of_purse(turn->rules, patient, turn->rules->deep.wounded.killed_share));
}
