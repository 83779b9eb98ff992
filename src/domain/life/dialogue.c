#include "roguehold/domain/life/dialogue.h"

#include <string.h>

static bool is_true(const struct clause *condition, const struct talker *talker)
{
    const struct estate *estate = talker->estate;
    const bool facts[CONDITION_KINDS] = {
        [CONDITION_HURT] = estate->health < estate->max_health,
        [CONDITION_HERO] = talker->has_hero,
        [CONDITION_HERO_IN_TOWN] = talker->hero_is_in_town,
        [CONDITION_GUEST] = talker->is_guest,
        [CONDITION_CITY] = strcmp(talker->city, condition->id) == 0,
        [CONDITION_HAS] = estate_count(estate, condition->id) >= condition->amount,
        [CONDITION_RENOWN] = estate_renown(talker->lore, estate) >= condition->amount,
        [CONDITION_SLAIN] = estate->slain >= condition->amount,
        [CONDITION_REMEMBERS] = estate_remembers(estate, condition->id),
    };
    return facts[condition->kind] != condition->negated;
}

static bool is_allowed(const struct reply *reply, const struct talker *talker)
{
    for (int i = 0; i < reply->conditions.count; i++) {
        if (!is_true(&reply->conditions.list[i], talker)) {
            return false;
        }
    }
    for (int i = 0; i < reply->effects.count; i++) {
        const struct clause *effect = &reply->effects.list[i];
        if (effect->kind == REPLY_TAKE &&
            estate_count(talker->estate, effect->id) < effect->amount) {
            return false;
        }
    }
    return true;
}

int dialogue_offer(const struct dialogue_node *node, const struct talker *talker,
                   const struct reply *replies[DIALOGUE_REPLIES_MOST])
{
    int count = 0;
    for (int i = 0; i < node->reply_count; i++) {
        if (is_allowed(&node->replies[i], talker)) {
            replies[count++] = &node->replies[i];
        }
    }
    return count;
}

const struct reply *dialogue_opening(const struct dialogue *dialogue, const struct talker *talker)
{
    const struct reply *allowed[DIALOGUE_REPLIES_MOST] = {0};
    dialogue_offer(&dialogue->openings, talker, allowed);
    return allowed[0];
}

static bool apply(const struct clause *effect, const struct lore *lore, struct estate *estate)
{
    switch (effect->kind) {
    case REPLY_MEND:
        estate->health = estate->max_health;
        return true;
    case REPLY_GIVE:
        return estate_add(lore, estate, effect->id, effect->amount) == effect->amount;
    case REPLY_TAKE:
        return estate_remove(estate, effect->id, effect->amount) == effect->amount;
    case REPLY_RENOWN:
        estate_honour(estate, effect->amount);
        return true;
    case REPLY_REMEMBER:
        return estate_remember(estate, effect->id);
    default:
        return true;
    }
}

bool dialogue_answer(const struct reply *reply, const struct talker *talker)
{
    struct estate after = *talker->estate;
    for (int i = 0; i < reply->effects.count; i++) {
        if (!apply(&reply->effects.list[i], talker->lore, &after)) {
            return false;
        }
    }
    *talker->estate = after;
    return true;
}
