#include "support/scene.h"
#include "support/testing.h"

TEST(the_chance_to_hit_depends_on_the_agility_and_speed_of_both_sides)
{
    struct scene scene;
    scene_start(&scene, 1);
    const struct fighter plain = {.agility = 10, .speed = 100, .weapon = NO_ITEM};
    const struct fighter agile = {.agility = 15, .speed = 100, .weapon = NO_ITEM};
    const struct fighter swift = {.agility = 10, .speed = 140, .weapon = NO_ITEM};
    const struct fighter peerless = {.agility = AMOUNT_MAX, .speed = 100, .weapon = NO_ITEM};
    const struct rules *rules = &scene.rules;
    int even = combat_hit_chance(rules, &plain, &plain);
    assert_true(combat_hit_chance(rules, &agile, &plain) > even);
    assert_true(combat_hit_chance(rules, &swift, &plain) > even);
    assert_true(combat_hit_chance(rules, &plain, &agile) < even);
    assert_true(combat_hit_chance(rules, &plain, &swift) < even);
    assert_in_range(combat_hit_chance(rules, &peerless, &plain), even, 99);
    assert_in_range(combat_hit_chance(rules, &plain, &peerless), 1, even);
}

static int top_damage(const struct scene *scene, int strength, int agility, struct item weapon)
{
    struct fighter fighter = {.agility = agility, .strength = strength, .weapon = weapon};
    return combat_damage(&scene->rules, &fighter).highest;
}

TEST(strength_alone_sets_bare_handed_damage)
{
    struct scene scene;
    scene_start(&scene, 1);
    assert_true(top_damage(&scene, 20, 10, NO_ITEM) > top_damage(&scene, 10, 10, NO_ITEM));
    assert_int_equal(top_damage(&scene, 10, 50, NO_ITEM), top_damage(&scene, 10, 10, NO_ITEM));
}

TEST(with_a_weapon_damage_uses_its_strength_and_the_heros)
{
    struct scene scene;
    scene_start(&scene, 1);
    int plain = top_damage(&scene, 10, 10, scene_item(&scene, "sword", 5));
    assert_true(plain > top_damage(&scene, 10, 10, NO_ITEM));
    assert_true(top_damage(&scene, 20, 10, scene_item(&scene, "sword", 5)) > plain);
    assert_true(top_damage(&scene, 10, 10, scene_item(&scene, "sword", 9)) > plain);
}

TEST(a_hammer_hits_harder_than_a_dagger_and_less_often)
{
    struct scene scene;
    scene_start(&scene, 1);
    struct fighter dagger = {10, 100, 20, .weapon = scene_item(&scene, "dagger", 5)};
    struct fighter hammer = {10, 100, 20, .weapon = scene_item(&scene, "war_hammer", 5)};
    assert_true(combat_damage(&scene.rules, &hammer).lowest >
                combat_damage(&scene.rules, &dagger).lowest);
    assert_true(combat_hit_chance(&scene.rules, &hammer, &dagger) <
                combat_hit_chance(&scene.rules, &dagger, &dagger));
}

TEST(blows_follow_the_odds_that_the_player_is_shown)
{
    struct scene scene;
    SCENE(&scene, "####", "#@g#", "####");
    scene_toughen(&scene);
    struct fighter hero = hero_as_fighter(&scene.rules, &scene.sight.hero);
    int chance = combat_hit_chance(&scene.rules, &hero, &scene.sight.monsters[0].fighter);
    struct range shown = combat_damage(&scene.rules, &hero);
    struct range dealt = {AMOUNT_MAX, 0};
    for (int i = 0; i < 1000; i++) {
        int before = scene.sight.monsters[0].health;
        assert_true(scene_play(&scene, "d"));
        int damage = before - scene.sight.monsters[0].health;
        if (scene_event(&scene, EVENT_HERO_MISSES) != NULL) {
            assert_int_equal(damage, 0);
            continue;
        }
        assert_int_equal(scene_event(&scene, EVENT_HERO_HITS)->amount, damage);
        dealt = (struct range){int_min(dealt.lowest, damage), int_max(dealt.highest, damage)};
    }
    assert_memory_equal(&dealt, &shown, sizeof shown);
    assert_in_range(scene.sight.statistics.blows_dealt, 10 * chance - 50, 10 * chance + 50);
    assert_int_equal(scene.sight.statistics.cells_walked, 0);
}

/* Returns what the monster to the east drops. */
static int slay(struct scene *scene)
{
    scene_toughen(scene);
    scene->run.floor.monsters[0].health = 1;
    while (scene_event(scene, EVENT_MONSTER_SLAIN) == NULL) {
        assert_true(scene_play(scene, "d"));
    }
    return scene_event(scene, EVENT_MONSTER_SLAIN)->item.value;
}

TEST(a_slain_monster_drops_treasure_where_it_stood)
{
    struct scene scene;
    SCENE(&scene, "####", "#@z#", "####");
    int loot = slay(&scene);
    assert_int_equal(scene.sight.monster_count, 0);
    assert_int_equal(scene.sight.statistics.monsters_slain, 1);
    assert_int_equal(scene.sight.statistics.treasure, 0);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.statistics.treasure, loot);
}

TEST(the_amount_dropped_is_random)
{
    struct scene first, second;
    SCENE(&first, "####", "#@z#", "####");
    second = first;
    rng_next(&second.run.dice);
    assert_int_not_equal(slay(&first), slay(&second));
}

TEST(loot_grows_with_hostility_strength_agility_and_health)
{
    struct scene scene;
    SCENE(&scene, "####", "#@z#", "####");
    const struct monster *zombie = &scene.run.floor.monsters[0];
    int plain = monster_worth(&scene.rules, zombie);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        struct monster greater = *zombie;
        greater.stats[stat] += 10;
        assert_true(monster_worth(&scene.rules, &greater) > plain);
    }
    scene_type(&scene, "zombie")->hostility += 10;
    assert_true(monster_worth(&scene.rules, zombie) > plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chance_to_hit_depends_on_the_agility_and_speed_of_both_sides),
        cmocka_unit_test(strength_alone_sets_bare_handed_damage),
        cmocka_unit_test(with_a_weapon_damage_uses_its_strength_and_the_heros),
        cmocka_unit_test(a_hammer_hits_harder_than_a_dagger_and_less_often),
        cmocka_unit_test(blows_follow_the_odds_that_the_player_is_shown),
        cmocka_unit_test(a_slain_monster_drops_treasure_where_it_stood),
        cmocka_unit_test(the_amount_dropped_is_random),
        cmocka_unit_test(loot_grows_with_hostility_strength_agility_and_health),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
