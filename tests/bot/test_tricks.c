/*
 * The tricks, played by a hero who cannot die. A mortal looper scores less if only because it meets
 * more monsters; these show that there is nothing to gain even for one who survives them all.
 */
#include "roguehold/bot/bot.h"
#include "roguehold/data/content/content.h"
#include "roguehold/domain/dungeon/run.h"
#include "support/testing.h"

enum {
    SEEDS = 12,
    FLOORS = 6
};

struct haul {
    int treasure, slain, loops, eased_floors;
};

static void play(const struct rules *rules, const char *mode, enum bot_style style, int seed,
                 struct haul *haul)
{
    struct run run;
    struct sight sight;
    struct events events;
    struct bot bot = {.style = style};
    run_start(rules, rules_find_mode(rules, mode), (uint64_t)seed, &run);
    while (run.depth <= FLOORS) {
        if (run.hero.health < run.hero.stats[STAT_MAX_HEALTH] / 2 + 1) {
            run.hero.health = run.hero.stats[STAT_MAX_HEALTH];
        }
        perceive(rules, &run, &sight);
        struct action action = bot_choose(rules, &bot, &sight);
        assert_true(run_apply(rules, &run, action, &events));
        assert_int_equal(run.outcome, OUTCOME_LIVING);
        haul->loops += action.kind == ACTION_CHOOSE &&
                       (action.choice == CHOICE_PASSAGE || action.choice == CHOICE_PORTAL);
        haul->eased_floors += run.depth != sight.floor && run.adaptation.level < 0;
    }
    haul->treasure += run.statistics.treasure;
    haul->slain += run.statistics.monsters_slain;
}

static struct haul haul_of(const char *mode, enum bot_style style)
{
    struct fault fault;
    struct content *content = content_load("etc", &fault);
    assert_non_null(content);
    content->rules.hero.stats[STAT_MAX_HEALTH] = 100;
    struct haul haul = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        play(&content->rules, mode, style, seed, &haul);
    }
    content_free(content);
    return haul;
}

TEST(looping_through_passages_and_portals_gains_nothing_over_one_full_clear)
{
    struct haul once = haul_of("daily", BOT_CAREFUL);
    struct haul looped = haul_of("daily", BOT_LOOPER);
    assert_true(looped.loops > 2 * SEEDS * FLOORS && looped.slain > 2 * once.slain);
    /* One clear leaves a little of the budget: in chests that stay locked, and with adventurers. */
    assert_in_range(looped.treasure, 1, once.treasure * 102 / 100);
}

TEST(taking_wounds_on_purpose_scores_less)
{
    struct haul honest = haul_of("campaign", BOT_CAREFUL);
    struct haul martyr = haul_of("campaign", BOT_MARTYR);
    assert_true(martyr.eased_floors > honest.eased_floors + SEEDS);
    assert_in_range(martyr.treasure, 1, honest.treasure * 90 / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looping_through_passages_and_portals_gains_nothing_over_one_full_clear),
        cmocka_unit_test(taking_wounds_on_purpose_scores_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
