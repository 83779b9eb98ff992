#include "habits.h"
#include "route.h"

enum {
    SPENT_PERCENT = 35,    /* of maximum health */
    GLEANING_PERCENT = 250 /* the reserves that it takes to go after what a first layout left */
};

bool habits_leave(struct thought *thought)
{
    const struct route_goals goals = {.exit = true};
    return route_step(thought->sight, &goals, &thought->action);
}

/* With no food and little health, one more room is not worth the risk. */
bool habits_leave_when_spent(struct thought *thought)
{
    const struct hero *hero = &thought->sight->hero;
    return !thought->sight->in_hall && hero->pack.counts[ITEM_FOOD] == 0 &&
           hero->health * 100 < hero->stats[STAT_MAX_HEALTH] * SPENT_PERCENT &&
           habits_leave(thought);
}

/* A layout that holds nothing but its monsters is only to be crossed. */
bool habits_leave_when_done(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    return thought->bot->style != BOT_LOOPER && thought->bot->memory.trips > 0 && !sight->in_hall &&
           (sight->picked_clean || habits_reserves(thought) < GLEANING_PERCENT) &&
           habits_leave(thought);
}

bool habits_explore(struct thought *thought)
{
    const struct route_goals goals = {.unexplored = true};
    return route_step(thought->sight, &goals, &thought->action);
}

bool habits_explore_and_gather(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    struct route_goals goals = {.unexplored = true};
    for (int i = 0; i < sight->item_count; i++) {
        if (habits_wants(thought, sight->items[i].item)) {
            goals.places[goals.place_count++] = sight->items[i].at;
        }
    }
    for (int i = 0; i < sight->feature_count; i++) {
        if (habits_wants_feature(thought, &sight->features[i])) {
            goals.places[goals.place_count++] = sight->features[i].at;
        }
    }
    return route_step(sight, &goals, &thought->action);
}
