/* The one-way rule. */
#include "roguehold/base/rng.h"
#include "roguehold/data/runs/run_json.h"
#include "roguehold/domain/dungeon/perception.h"
#include "roguehold/domain/life/dialogue.h"
#include "roguehold/service/players/estates.h"
#include "roguehold/service/world/wilds.h"
#include "support/rig.h"
#include "support/testing.h"

enum {
    ADA = 1,
    ORE = 5,
    SAFE_DEPTH = 10, /* it always has a safe place */
};

static int ore_type(const struct rig *rig)
{
    return rules_find_item(&rig->content->rules, "iron_ore");
}

static struct action choice_of(const struct rig *rig, const struct player *player,
                               enum choice_kind kind)
{
    struct sight sight;
    perceive(&rig->content->rules, &player->delve->state.run, &sight);
    for (int i = 0; i < sight.choices.count; i++) {
        if (sight.choices.list[i].kind == kind) {
            return action_choose(&sight.choices.list[i]);
        }
    }
    fail_msg("there is no choice to %s", choice_kind_names[kind]);
    return (struct action){0};
}

static void stand_in_a_safe_place(const struct rules *rules, struct run *run)
{
    run_enter_floor(rules, run, SAFE_DEPTH);
    for (int i = 0; i < run->floor.feature_count; i++) {
        if (run->floor.features[i].kind == FEATURE_SAFE_PLACE) {
            run->hero.at = run->floor.features[i].at;
        }
    }
    run_look(rules, run);
}

/* Her hero has come to town with some ore, and that is stored. */
static struct player *bring_ore_to_town(struct rig *rig)
{
    struct player *ada = rig_join(rig, rig_register(rig, "Ada"));
    player_delve(ada, "campaign");
    RIG_UNTIL(rig, !ada->busy);
    stand_in_a_safe_place(&rig->content->rules, &ada->delve->state.run);
    pouch_add(&ada->delve->state.run.hero.pouch, (struct item){ore_type(rig), ORE});
    rig_act(rig, ada, choice_of(rig, ada, CHOICE_TELEPORT));
    recorder_save(rig->realm->delves.recorder, ada->delve);
    rig_settle(rig);
    return ada;
}

static void assert_ore(const struct rig *rig, const struct player *player, int with_hero)
{
    assert_int_equal(pouch_count(&player->delve->state.run.hero.pouch, ore_type(rig)), with_hero);
    assert_int_equal(estate_count(&player->estate, "iron_ore"), ORE - with_hero);
}

static struct player *crash_and_return(struct rig *rig)
{
    rig_crash(rig);
    rig_start(rig);
    struct player *ada = rig_join(rig, ADA);
    assert_int_equal(ada->news & (DELVE_REPAIRED | DELVE_SET_BACK), 0);
    return ada;
}

static void a_heros_gift_lands_in_the_satchel_once_even_through_a_crash(void **state)
{
    struct rig *rig = *state;
    struct player *ada = bring_ore_to_town(rig);
    struct action gift = choice_of(rig, ada, CHOICE_GIVE);
    struct events events;
    assert_true(player_act(ada, gift, &events));
    assert_false(player_act(ada, gift, &events));
    assert_ore(rig, ada, 0);
    assert_ore(rig, crash_and_return(rig), 0);
}

static void a_gift_of_which_either_half_cannot_be_stored_is_not_stored(void **state)
{
    static const char *const refusals[] = {
        "CREATE TRIGGER refuse BEFORE INSERT ON estates BEGIN SELECT RAISE(ABORT, 'no'); END",
        "CREATE TRIGGER refuse BEFORE INSERT ON snapshots BEGIN SELECT RAISE(ABORT, 'no'); END",
    };
    struct rig *rig = *state;
    struct player *ada = bring_ore_to_town(rig);
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        rig_sql(rig, refusals[i]);
        rig_act(rig, ada, choice_of(rig, ada, CHOICE_GIVE));
        rig_settle(rig);
        rig_sql(rig, "DROP TRIGGER refuse");
        ada = crash_and_return(rig);
        assert_ore(rig, ada, ORE);
        rig_settle(rig);
    }
}

static void a_gift_that_the_satchel_cannot_hold_stays_with_the_hero(void **state)
{
    struct rig *rig = *state;
    struct player *ada = bring_ore_to_town(rig);
    struct events events;
    estate_add(rig->lore, &ada->estate, "stone", SATCHEL_SLOTS * LORE_STACK_MOST);
    assert_false(player_act(ada, choice_of(rig, ada, CHOICE_GIVE), &events));
    assert_int_equal(events.list[0].kind, EVENT_CANNOT);
    assert_int_equal(events.list[0].amount, HINDRANCE_NO_ROOM);
    assert_ore(rig, ada, ORE);
}

static void answer_anything(struct rig *rig, struct player *player, struct rng *rng)
{
    const struct dialogue *dialogue =
        rig->lore->dialogues[rng_below(rng, rig->lore->dialogue_count)];
    const struct dialogue_node *node = &dialogue->nodes[rng_below(rng, dialogue->node_count)];
    const struct talker talker = {rig->lore, &player->estate, "emberford", false, true, true};
    dialogue_answer(&node->replies[rng_below(rng, node->reply_count)], &talker);
}

/* Every verb that the cities have, on a cell anywhere. */
static void do_everything(struct rig *rig, struct player *ada, struct player *bob, struct rng *rng)
{
    const struct city *city = ada->presence.city;
    int cell = rng_below(rng, city->width * city->height);
    const struct stance stance = {{cell % city->width, cell / city->width}, EAST};
    int slot = rng_below(rng, SATCHEL_SLOTS);
    int amount = 0;
    world_place(&ada->presence, stance);
    world_place(&bob->presence, stance);
    estate_add(rig->lore, &bob->estate, rig->lore->goods[cell % rig->lore->good_count].id, 1);
    wilds_drop(bob, 0, 1);
    wilds_collect(ada, stance.at);
    ada->visitor.ready_ms = 0;
    wilds_attack(ada, NULL);
    estate_use(rig->lore, &ada->estate, slot, &amount);
    estate_donate(rig->lore, &ada->estate, SATCHEL_SLOTS - 1 - slot, LORE_STACK_MOST);
    answer_anything(rig, ada, rng);
    estates_touch(ada);
}

static void nothing_from_the_wilds_or_from_another_player_reaches_a_hero(void **state)
{
    struct rig *rig = *state;
    struct rng rng = rng_stream(1, 0);
    struct player *ada = bring_ore_to_town(rig);
    struct player *bob = rig_join(rig, rig_register(rig, "Bob"));
    char *before = run_json_print(&rig->content->rules, &ada->delve->state.run);
    for (int i = 0; i < 3000; i++) {
        do_everything(rig, ada, bob, &rng);
    }
    assert_true(ada->estate.slain > 0 && ada->estate.renown > 100);
    char *after = run_json_print(&rig->content->rules, &ada->delve->state.run);
    char *stored = run_json_print(&rig->content->rules, &crash_and_return(rig)->delve->state.run);
    assert_string_equal(after, before);
    assert_string_equal(stored, before);
    free(before);
    free(after);
    free(stored);
}

static void every_resource_of_the_dungeon_is_a_good(void **state)
{
    const struct rig *rig = *state;
    const struct rules *rules = &rig->content->rules;
    int resources = 0;
    for (int i = 0; i < rules->item_count; i++) {
        if (rules->items[i].kind == ITEM_RESOURCE) {
            assert_non_null(lore_good(rig->lore, rules->items[i].id));
            resources++;
        }
    }
    assert_true(resources > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_heros_gift_lands_in_the_satchel_once_even_through_a_crash),
        RIG_TEST(a_gift_of_which_either_half_cannot_be_stored_is_not_stored),
        RIG_TEST(a_gift_that_the_satchel_cannot_hold_stays_with_the_hero),
        RIG_TEST(nothing_from_the_wilds_or_from_another_player_reaches_a_hero),
        RIG_TEST(every_resource_of_the_dungeon_is_a_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
