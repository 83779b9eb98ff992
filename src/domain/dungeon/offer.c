#include "offer.h"

#include <assert.h>

#include "container.h"
#include "event_hall.h"
#include "shop.h"
#include "trap.h"
#include "travel.h"
#include "wounded.h"

/* Lists what a feature offers. `choice` comes with its place, its type and a subject. */
typedef void offerer(const struct rules *rules, const struct run *run, struct choice choice,
                     struct choices *choices);

void offer_add(struct choices *choices, struct choice choice)
{
    assert(choices->count < CHOICES_MAX);
    choices->list[choices->count++] = choice;
}

int offer_chance(const struct rules *rules, const struct run *run, struct knack knack)
{
    return int_clamp(curve_at(knack.chance, run->depth) +
                         run->hero.stats[STAT_AGILITY] * knack.per_agility +
                         hero_boon(rules, &run->hero, BOON_KEENNESS),
                     0, 100);
}

static void offer_passage(const struct rules *rules, const struct run *run, struct choice choice,
                          struct choices *choices)
{
    (void)rules;
    (void)run;
    choice.kind = CHOICE_PASSAGE;
    offer_add(choices, choice);
}

/* The subject is the way to the feature: its index would tell how many others are hidden. */
static void offer_cell(const struct rules *rules, const struct run *run, struct point cell, int way,
                       struct choices *choices)
{
    static offerer *const offerers[FEATURE_KIND_COUNT] = {
        [FEATURE_SECRET_PASSAGE] = offer_passage,
        [FEATURE_TRAP] = trap_offer,
        [FEATURE_CHEST] = container_offer,
        [FEATURE_WOUNDED] = wounded_offer,
        [FEATURE_ALTAR_OF_RESTORATION] = event_hall_offer_restoration,
        [FEATURE_ALTAR_OF_BLESSING] = event_hall_offer_blessings,
    };
    int index = floor_feature_at(&run->floor, cell);
    const struct feature *feature = index >= 0 ? &run->floor.features[index] : NULL;
    if (feature != NULL && !feature->hidden && offerers[feature->kind] != NULL) {
        struct choice choice = {.subject = way, .type = feature->type, .item = NO_ITEM, .at = cell};
        offerers[feature->kind](rules, run, choice, choices);
    }
}

void offer_list(const struct rules *rules, const struct run *run, struct choices *choices)
{
    choices->count = 0;
    if (run->outcome != OUTCOME_LIVING) {
        return;
    }
    if (run->trade.city != RULES_NONE) {
        shop_offer(rules, run, choices);
        return;
    }
    struct point here = run->hero.at;
    if (grid_tile(&run->floor.grid, here) == TILE_SAFE) {
        offer_add(choices, (struct choice){.kind = CHOICE_TELEPORT,
                                           .type = rules_nearest_city(rules, run->depth),
                                           .item = NO_ITEM,
                                           .at = here});
    }
    for (enum direction way = NORTH; way <= WEST; way++) {
        offer_cell(rules, run, point_step(here, way), (int)way, choices);
    }
    offer_cell(rules, run, here, DIRECTION_COUNT, choices);
}

bool offer_take(struct turn *turn, struct action action)
{
    static void (*const takers[CHOICE_KIND_COUNT])(struct turn *, const struct choice *) = {
        [CHOICE_PASSAGE] = travel_by_passage,
        [CHOICE_TELEPORT] = travel_to_city,
        [CHOICE_RESTORE] = event_hall_restore,
        [CHOICE_BLESSING] = event_hall_bless,
        [CHOICE_UNLOCK] = container_unlock,
        [CHOICE_PICK_LOCK] = container_pick,
        [CHOICE_DISARM] = trap_disarm,
        [CHOICE_TEND] = wounded_tend,
        [CHOICE_FINISH] = wounded_finish,
        [CHOICE_BUY] = shop_buy,
        [CHOICE_SELL] = shop_sell,
        [CHOICE_HEAL] = shop_heal,
        [CHOICE_CRAFT] = shop_craft,
        [CHOICE_GIVE] = shop_give,
        [CHOICE_PORTAL] = travel_by_portal,
    };
    struct choices choices;
    offer_list(turn->rules, turn->run, &choices);
    for (int i = 0; i < choices.count; i++) {
        const struct choice *choice = &choices.list[i];
        if (choice->kind != action.choice || choice->subject != action.subject) {
            continue;
        }
        if (choice->hindrance != HINDRANCE_NONE) {
            return turn_refuse(turn, choice->hindrance);
        }
        takers[choice->kind](turn, choice);
        return true;
    }
    return turn_refuse(turn, HINDRANCE_NOT_HERE);
}
