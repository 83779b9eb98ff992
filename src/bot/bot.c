/* A style is a list of habits, most urgent first. The first that has a reason to act does. */
#include "roguehold/bot/bot.h"

#include "habits.h"

enum {
    ACTIONS_PER_FLOOR_MAX = 10000
};

const char *const bot_style_names[BOT_STYLE_COUNT] = {"careful", "reckless"};

static habit *const careful[] = {
    habits_eat_to_survive,
    habits_drink_before_danger,
    habits_strike,
    habits_read_scrolls,
    habits_wield_the_best,
    habits_eat_without_waste,
    habits_await_the_first_blow,
    habits_leave_when_spent,
    habits_explore_and_gather,
    habits_leave,
    NULL,
};

static habit *const reckless[] = {
    habits_strike,
    habits_read_scrolls,
    habits_wield_the_best,
    habits_eat_without_waste,
    habits_leave,
    habits_explore,
    NULL,
};

static struct action think(const struct rules *rules, const struct bot *bot,
                           const struct sight *sight)
{
    static habit *const *const styles[BOT_STYLE_COUNT] = {careful, reckless};
    struct thought thought = {.rules = rules, .sight = sight, .bot = bot};
    for (habit *const *each = styles[bot->style]; *each != NULL; each++) {
        if ((*each)(&thought)) {
            return thought.action;
        }
    }
    return (struct action){.kind = ACTION_ABANDON};
}

struct action bot_choose(const struct rules *rules, struct bot *bot, const struct sight *sight)
{
    bot->actions_on_floor = bot->floor == sight->floor ? bot->actions_on_floor + 1 : 1;
    bot->floor = sight->floor;
    if (bot->actions_on_floor > ACTIONS_PER_FLOOR_MAX) {
        return (struct action){.kind = ACTION_ABANDON};
    }
    struct action action = think(rules, bot, sight);
    bot->waited = action.kind == ACTION_WAIT ? bot->waited + 1 : 0;
    return action;
}
