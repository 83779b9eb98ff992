#include "support/scene.h"
#include "support/testing.h"

/* A weapon that always hits for exactly 10, with one boon. */
static void arm(struct scene *scene, enum boon boon, int amount)
{
    scene->run.hero.weapon = scene_item(scene, "sword", 9);
    struct item_type *sword = &scene->rules.items[scene->run.hero.weapon.type];
    sword->leverage = 1;
    sword->spread = 0;
    sword->accuracy = scene->rules.combat.hit_limits.highest = 100;
    sword->boons[boon] = amount;
    scene_toughen(scene);
}

static int damage_to(const struct scene *scene, int monster)
{
    return AMOUNT_MAX - scene->run.floor.monsters[monster].health;
}

static bool outdoes(const struct item_type *a, const struct item_type *b)
{
    bool outdoes = a->leverage >= b->leverage && a->accuracy >= b->accuracy &&
                   a->spread <= b->spread && curve_at(a->value, 10) >= curve_at(b->value, 10);
    for (int boon = 0; boon < BOON_COUNT; boon++) {
        outdoes &= a->boons[boon] >= b->boons[boon];
    }
    return outdoes;
}

TEST(there_are_a_dozen_weapons_to_find_and_none_is_better_than_another_in_every_way)
{
    struct scene scene;
    scene_start(&scene, 1);
    int count = 0;
    for (int i = 0; i < scene.rules.item_count; i++) {
        const struct item_type *weapon = &scene.rules.items[i];
        if (weapon->kind != ITEM_WEAPON || weapon->weight.first == 0) {
            continue;
        }
        count++;
        for (int j = 0; j < scene.rules.item_count; j++) {
            const struct item_type *other = &scene.rules.items[j];
            if (j != i && other->kind == ITEM_WEAPON && outdoes(weapon, other)) {
                fail_msg("%s outdoes %s", weapon->id, other->id);
            }
        }
    }
    assert_true(count >= 12);
}

TEST(guard_lowers_a_monsters_chance_to_hit)
{
    struct scene scene;
    DEEP_SCENE(&scene, "####", "#@z#", "####");
    struct fighter bare = hero_as_fighter(&scene.rules, &scene.sight.hero);
    arm(&scene, BOON_GUARD, 10);
    struct fighter guarded = hero_as_fighter(&scene.rules, &scene.sight.hero);
    const struct fighter *zombie = &scene.sight.monsters[0].fighter;
    assert_int_equal(combat_hit_chance(&scene.rules, zombie, &guarded),
                     combat_hit_chance(&scene.rules, zombie, &bare) - 10);
}

TEST(a_cleaving_hit_also_wounds_the_heros_other_neighbours)
{
    struct scene scene;
    DEEP_SCENE(&scene, "######", "#z@zz#", "######");
    arm(&scene, BOON_CLEAVE, 50);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(damage_to(&scene, 0), 5);
    assert_int_equal(damage_to(&scene, 1), 10);
    assert_int_equal(damage_to(&scene, 2), 0);
}

TEST(a_stunned_monster_loses_its_answer_but_a_boss_does_not)
{
    struct scene scene;
    DEEP_SCENE(&scene, "#####", "#z@M#", "#####");
    arm(&scene, BOON_STUN, 100);
    assert_true(scene_play(&scene, "d"));
    assert_null(scene_event(&scene, EVENT_MONSTER_STUNNED));
    scene.run.floor.monster_count = 1;
    assert_true(scene_play(&scene, "a"));
    assert_non_null(scene_event(&scene, EVENT_MONSTER_STUNNED));
    assert_true(!scene_event(&scene, EVENT_MONSTER_HITS) &&
                !scene_event(&scene, EVENT_MONSTER_MISSES));
}

TEST(an_ambush_adds_to_the_first_blow_and_to_one_at_a_resting_monster)
{
    struct scene scene;
    DEEP_SCENE(&scene, "####", "#@z#", "####");
    arm(&scene, BOON_AMBUSH, 100);
    assert_true(scene_play(&scene, "dd"));
    assert_int_equal(damage_to(&scene, 0), 30);
    scene.run.floor.monsters[0].rest = TURN_TICKS;
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(damage_to(&scene, 0), 50);
}

TEST(thirst_is_slaked_only_by_a_monster_that_carries_treasure)
{
    for (int loot = 0; loot < 2; loot++) {
        struct scene scene;
        DEEP_SCENE(&scene, "####", "#@z#", "####");
        arm(&scene, BOON_THIRST, 1);
        scene.run.hero.health = scene.run.floor.monsters[0].health = 1;
        scene.run.floor.monsters[0].loot = loot;
        assert_true(scene_play(&scene, "d"));
        assert_int_equal(scene.sight.hero.health, 1 + 100 * loot);
        assert_int_equal(scene.sight.item_count, loot);
    }
}

TEST(appetite_makes_food_go_further)
{
    struct scene scene;
    DEEP_SCENE(&scene, "###", "#@#", "###");
    arm(&scene, BOON_APPETITE, 50);
    scene.run.hero.health = 1;
    scene_give(&scene, "bread", 10);
    assert_true(scene_play(&scene, "j1"));
    assert_int_equal(scene.sight.hero.health, 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            there_are_a_dozen_weapons_to_find_and_none_is_better_than_another_in_every_way),
        cmocka_unit_test(guard_lowers_a_monsters_chance_to_hit),
        cmocka_unit_test(a_cleaving_hit_also_wounds_the_heros_other_neighbours),
        cmocka_unit_test(a_stunned_monster_loses_its_answer_but_a_boss_does_not),
        cmocka_unit_test(an_ambush_adds_to_the_first_blow_and_to_one_at_a_resting_monster),
        cmocka_unit_test(thirst_is_slaked_only_by_a_monster_that_carries_treasure),
        cmocka_unit_test(appetite_makes_food_go_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
