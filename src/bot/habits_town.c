/* The trip to a city: whether it is worth a floor of fresh monsters, and what to do there. */
#include "habits.h"

enum {
    DESPERATE_PERCENT = 45,     /* reserves */
    WORTH_HEALING_PERCENT = 40, /* of maximum health, missing */
    /* A trip pays once the purse holds this many times what the city asks for a first healing. */
    HEALINGS_A_TRIP = 7,
};

static bool set_out(struct thought *thought, int healings)
{
    return thought->bot->memory.trips == 0 && thought->rules->deep.city_count > 0 &&
           thought->sight->hero.purse >=
               healings * curve_at(thought->rules->deep.trade.healing_price,
                                   thought->sight->statistics.floor_reached) &&
           habits_go_and_choose(thought, FEATURE_SAFE_PLACE, CHOICE_TELEPORT);
}

bool habits_visit_town(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    int city = int_max(0, rules_nearest_city(thought->rules, sight->floor));
    bool has_shopped_here = thought->bot->cities_seen >> city & 1U;
    return (!has_shopped_here || habits_reserves(thought) < 100) && !sight->in_hall &&
           set_out(thought, HEALINGS_A_TRIP);
}

bool habits_retreat_to_town(struct thought *thought)
{
    return habits_reserves(thought) < DESPERATE_PERCENT && set_out(thought, 2);
}

/* How much it wants to make a choice; 0 for not at all. What is made or sold costs little. */
static int appetite_for(const struct thought *thought, const struct choice *choice)
{
    static const int goods[ITEM_KIND_COUNT] = {
        [ITEM_FOOD] = 5, [ITEM_SCROLL] = 4, [ITEM_WEAPON] = 3, [ITEM_ELIXIR] = 2};
    const struct hero *hero = &thought->sight->hero;
    switch (choice->kind) {
    case CHOICE_SELL:
        return thought->rules->items[choice->item.type].kind == ITEM_WEAPON ? 30 : 0;
    case CHOICE_HEAL:
        return choice->amount * 100 >= hero->stats[STAT_MAX_HEALTH] * WORTH_HEALING_PERCENT ? 20
                                                                                            : 0;
    case CHOICE_CRAFT:
    case CHOICE_BUY: {
        int appetite = goods[thought->rules->items[choice->item.type].kind];
        return appetite > 0 && habits_wants(thought, choice->item)
                   ? appetite + 10 * (choice->kind == CHOICE_CRAFT)
                   : 0;
    }
    case CHOICE_PORTAL:
        return 1;
    default:
        return 0;
    }
}

bool habits_trade(struct thought *thought)
{
    const struct choices *choices = &thought->sight->choices;
    if (thought->sight->city == RULES_NONE) {
        return false;
    }
    if (habits_read_scrolls(thought) || habits_wield_the_best(thought)) {
        return true;
    }
    int best = 0;
    for (int i = 0; i < choices->count; i++) {
        const struct choice *choice = &choices->list[i];
        int appetite = choice->hindrance == HINDRANCE_NONE ? appetite_for(thought, choice) : 0;
        if (appetite > best) {
            best = appetite;
            thought->action = action_choose(choice);
        }
    }
    return best > 0;
}
