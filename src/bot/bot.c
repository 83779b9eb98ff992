/* A style is a list of habits, most urgent first. The first that has a reason to act does. */
#include "roguehold/bot/bot.h"

#include "habits.h"
#include "route.h"

enum {
    ACTIONS_PER_FLOOR_MAX = 10000
};

const char *const bot_style_names[BOT_STYLE_COUNT] = {"careful", "reckless", "looper",
                                                      "hit_and_run", "martyr"};

static habit *const careful[] = {
    habits_trade,
    habits_dodge,
    habits_eat_to_survive,
    habits_drink_before_danger,
    habits_back_away,
    habits_suffer,
    habits_strike,
    habits_read_scrolls,
    habits_wield_the_best,
    habits_eat_without_waste,
    habits_await_the_first_blow,
    habits_face_the_boss,
    habits_take_what_is_offered,
    habits_retreat_to_town,
    habits_shun_the_boss,
    habits_leave_when_spent,
    habits_answer_a_call,
    habits_leave_when_done,
    habits_explore_and_gather,
    habits_loop,
    habits_visit_town,
    habits_leave,
    NULL,
};

static habit *const reckless[] = {
    habits_strike,        habits_read_scrolls, habits_wield_the_best, habits_eat_without_waste,
    habits_face_the_boss, habits_leave,        habits_explore,        NULL,
};

static struct action think(const struct rules *rules, const struct bot *bot,
                           const struct sight *sight)
{
    struct thought thought = {.rules = rules, .sight = sight, .bot = bot};
    for (habit *const *each = bot->style == BOT_RECKLESS ? reckless : careful; *each != NULL;
         each++) {
        if ((*each)(&thought)) {
            return thought.action;
        }
    }
    return (struct action){.kind = ACTION_ABANDON};
}

static void remember(struct bot *bot, const struct sight *sight, struct action action)
{
    bool chose = action.kind == ACTION_CHOOSE;
    bot->memory.trips += chose && action.choice == CHOICE_TELEPORT;
    bot->memory.passages += chose && action.choice == CHOICE_PASSAGE;
    bot->memory.searches += action.kind == ACTION_SEARCH;
    bot->waited = action.kind == ACTION_WAIT ? bot->waited + 1 : 0;
    bot->just_struck = route_meets_monster(sight, action);
    bot->cities_seen |= sight->city != RULES_NONE ? 1U << sight->city : 0;
    bot->health = sight->hero.health;
}

struct action bot_choose(const struct rules *rules, struct bot *bot, const struct sight *sight)
{
    if (bot->memory.deepest != sight->statistics.floor_reached) {
        bot->memory = (struct bot_memory){.deepest = sight->statistics.floor_reached};
    }
    bot->memory.health_lost += int_max(0, bot->health - sight->hero.health);
    if (++bot->memory.actions > ACTIONS_PER_FLOOR_MAX) {
        return (struct action){.kind = ACTION_ABANDON};
    }
    struct action action = think(rules, bot, sight);
    remember(bot, sight, action);
    return action;
}
