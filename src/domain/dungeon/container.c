#include "container.h"

#include "gain.h"
#include "offer.h"

/* One of the hero's keys, or NO_ITEM. */
static struct item find_key(const struct rules *rules, const struct hero *hero)
{
    for (int i = 0; i < hero->pouch.count; i++) {
        if (rules->items[hero->pouch.items[i].type].kind == ITEM_KEY) {
            return (struct item){hero->pouch.items[i].type, 1};
        }
    }
    return NO_ITEM;
}

static void empty(struct turn *turn, int index)
{
    gain_from_feature(turn, index, turn->run->floor.features[index].item);
    turn_pass(turn, TURN_TICKS);
}

static void open_with_news(struct turn *turn, int index, enum event_kind news)
{
    const struct feature *feature = &turn->run->floor.features[index];
    turn_report(turn, (struct event){.kind = news, .subject = feature->type, .at = feature->at});
    empty(turn, index);
}

static void turn_key(struct turn *turn, int index)
{
    pouch_take(&turn->run->hero.pouch, find_key(turn->rules, &turn->run->hero));
    open_with_news(turn, index, EVENT_UNLOCKED);
}

bool container_bump(struct turn *turn, int index)
{
    const struct feature *feature = &turn->run->floor.features[index];
    bool is_chest = feature->kind == FEATURE_CHEST;
    if (feature->kind == FEATURE_RESOURCE) {
        empty(turn, index);
    } else if (feature->kind == FEATURE_PROP) {
        open_with_news(turn, index, EVENT_SMASHED);
    } else if (is_chest && feature->type == LOCK_NONE) {
        open_with_news(turn, index, EVENT_OPENED);
    } else if (is_chest && feature->type == LOCK_STRONG &&
               find_key(turn->rules, &turn->run->hero).type != RULES_NONE) {
        turn_key(turn, index);
    } else {
        enum event_kind why = feature->kind == FEATURE_SEAL ? EVENT_SEALED : EVENT_ASKS;
        turn_report(turn, (struct event){.kind = why, .at = feature->at});
        return false;
    }
    return true;
}

void container_offer(const struct rules *rules, const struct run *run, struct choice choice,
                     struct choices *choices)
{
    if (choice.type == LOCK_SIMPLE) {
        struct choice pick = choice;
        pick.kind = CHOICE_PICK_LOCK;
        pick.amount = offer_chance(rules, run, rules->deep.containers.picking);
        offer_add(choices, pick);
    }
    if (choice.type != LOCK_NONE) {
        choice.kind = CHOICE_UNLOCK;
        choice.hindrance =
            find_key(rules, &run->hero).type == RULES_NONE ? HINDRANCE_NO_KEY : HINDRANCE_NONE;
        offer_add(choices, choice);
    }
}

void container_unlock(struct turn *turn, const struct choice *choice)
{
    turn_key(turn, floor_feature_at(&turn->run->floor, choice->at));
}

void container_pick(struct turn *turn, const struct choice *choice)
{
    int index = floor_feature_at(&turn->run->floor, choice->at);
    struct feature *chest = &turn->run->floor.features[index];
    if (choice->amount >= chest->amount) {
        open_with_news(turn, index, EVENT_LOCK_PICKED);
        return;
    }
    chest->type = LOCK_STRONG;
    turn_report(turn, (struct event){.kind = EVENT_LOCK_JAMMED, .at = chest->at});
    turn_pass(turn, TURN_TICKS);
}
