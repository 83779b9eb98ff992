#include "support/meadow.h"
#include "support/testing.h"

static void goods_stack_and_the_satchel_has_a_limit(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    int stack = lore->tuning.stack;
    estate_add(lore, &estate, "pelt", stack - 1);
    estate_add(lore, &estate, "fang", 1);
    estate_add(lore, &estate, "pelt", 3);
    assert_int_equal(estate.satchel[0].count, stack);
    assert_int_equal(estate.satchel[2].count, 2);
    assert_int_equal(estate_room(lore, &estate, "stone"), (SATCHEL_SLOTS - 3) * stack);
    assert_int_equal(estate_add(lore, &estate, "stone", 99999), (SATCHEL_SLOTS - 3) * stack);
    assert_int_equal(estate_add(lore, &estate, "clay", 1), 0);
}

static void food_heals_up_to_the_maximum_and_is_not_wasted_on_the_unhurt(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    int amount = 0;
    estate_add(lore, &estate, "salve", 2);
    estate.health = 29;
    assert_int_equal(estate_use(lore, &estate, 0, &amount), ESTATE_HEALED);
    assert_int_equal(amount, 1);
    assert_int_equal(estate_use(lore, &estate, 0, &amount), ESTATE_UNHURT);
    assert_int_equal(estate.health, 30);
    assert_int_equal(estate_count(&estate, "salve"), 1);
}

static void building_goods_go_into_the_stock_as_far_as_it_has_room(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    int amount = 0;
    estate.materials = lore->tuning.most_materials - 2 * lore_good(lore, "stone")->materials - 1;
    estate_add(lore, &estate, "stone", 5);
    int before = estate_materials(lore, &estate);
    assert_int_equal(estate_use(lore, &estate, 0, &amount), ESTATE_STOCKED);
    assert_int_equal(estate_use(lore, &estate, 0, &amount), ESTATE_STOCK_FULL);
    assert_int_equal(estate_count(&estate, "stone"), 3);
    assert_int_equal(estate_materials(lore, &estate), before);
}

static void building_spends_the_stock_and_then_as_few_goods_as_it_takes(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    int each = lore_good(lore, "timber")->materials;
    estate.materials = 10;
    estate_add(lore, &estate, "pearl", 1);
    estate_add(lore, &estate, "timber", 5);
    assert_false(estate_spend(lore, &estate, 10 + 5 * each + 1));
    assert_true(estate_spend(lore, &estate, 10 + each + 1));
    assert_int_equal(estate_count(&estate, "timber"), 3);
    assert_int_equal(estate_count(&estate, "pearl"), 1);
    assert_int_equal(estate.materials, each - 1);
}

static void a_gift_to_the_city_earns_renown_and_a_worthless_one_is_kept(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    estate_add(lore, &estate, "pearl", 3);
    estate_add(lore, &estate, "cudgel", 1);
    estate_donate(lore, &estate, 0, 2);
    assert_int_equal(estate_renown(lore, &estate), 2 * lore_good(lore, "pearl")->renown);
    assert_int_equal(estate_count(&estate, "pearl"), 1);
    assert_int_equal(estate_donate(lore, &estate, 1, 1), 0);
    assert_int_equal(estate_count(&estate, "cudgel"), 1);
}

static void only_a_deep_run_earns_renown(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    estate_note_run(lore, &estate, lore->tuning.deep_from_floor - 1);
    assert_int_equal(estate_renown(lore, &estate), 0);
    estate_note_run(lore, &estate, lore->tuning.deep_from_floor + 2);
    assert_int_equal(estate_renown(lore, &estate), 3 * lore->tuning.deep_renown);
}

static void renown_brings_titles_and_a_wider_radius(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    estate_honour(&estate, lore->titles[1].renown - 1);
    assert_string_equal(estate_title(lore, &estate)->id, "newcomer");
    estate_honour(&estate, 1);
    assert_string_equal(estate_title(lore, &estate)->id, "forager");
    assert_true(estate_title(lore, &estate)->radius > lore->titles[0].radius);
    estate_honour(&estate, INT32_MAX);
    assert_string_equal(estate_title(lore, &estate)->id, "legend");
}

static void only_the_best_weapon_carried_counts(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    estate_add(lore, &estate, "boar_spear", 2);
    estate_add(lore, &estate, "cudgel", 1);
    assert_int_equal(estate_damage(lore, &estate).least,
                     lore->tuning.damage.least + lore_good(lore, "boar_spear")->damage);
}

static void a_good_that_the_content_has_lost_is_kept(void **state)
{
    const struct lore *lore = ((struct meadow *)*state)->lore;
    struct estate estate = estate_new(lore, 30);
    int amount = 0;
    estate_add(lore, &estate, "moonbeam", 2);
    assert_int_equal(estate_use(lore, &estate, 0, &amount), ESTATE_USELESS);
    assert_int_equal(estate_donate(lore, &estate, 0, 2), 0);
    assert_int_equal(estate_count(&estate, "moonbeam"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MEADOW_TEST(goods_stack_and_the_satchel_has_a_limit),
        MEADOW_TEST(food_heals_up_to_the_maximum_and_is_not_wasted_on_the_unhurt),
        MEADOW_TEST(building_goods_go_into_the_stock_as_far_as_it_has_room),
        MEADOW_TEST(building_spends_the_stock_and_then_as_few_goods_as_it_takes),
        MEADOW_TEST(a_gift_to_the_city_earns_renown_and_a_worthless_one_is_kept),
        MEADOW_TEST(only_a_deep_run_earns_renown),
        MEADOW_TEST(renown_brings_titles_and_a_wider_radius),
        MEADOW_TEST(only_the_best_weapon_carried_counts),
        MEADOW_TEST(a_good_that_the_content_has_lost_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
