#include "support/scene.h"
#include "support/testing.h"

static void teleport(struct scene *scene)
{
    scene->run.floor.monster_count = 0;
    assert_true(scene_visit(scene, FEATURE_SAFE_PLACE) && scene_choose(scene, CHOICE_TELEPORT));
}

static void go_to_town(struct scene *scene, int purse)
{
    scene_start_in(scene, "campaign", 1, 10);
    scene->run.hero.purse = purse;
    teleport(scene);
}

static struct action portal_to(int depth)
{
    return (struct action){.kind = ACTION_CHOOSE, .choice = CHOICE_PORTAL, .subject = depth};
}

static int refusal_of(struct scene *scene, enum choice_kind kind)
{
    struct run before;
    memcpy(&before, &scene->run, sizeof before);
    assert_false(scene_choose(scene, kind));
    assert_memory_equal(&before, &scene->run, sizeof before);
    return scene_event(scene, EVENT_CANNOT)->amount;
}

TEST(a_safe_place_teleports_to_the_nearest_city_by_depth)
{
    static const struct {
        int depth;
        const char *city;
    } cases[] = {{1, "emberford"},
                 {7, "emberford"},
                 {8, "saltmere"},
                 {15, "frosthollow"},
                 {500, "frosthollow"}};
    struct scene scene;
    scene_start_in(&scene, "endless", 1, 1);
    scene.rules.deep.secrets.safe_chance = 100;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scene_restart(&scene, 1, cases[i].depth);
        assert_null(scene_choice(&scene, CHOICE_TELEPORT));
        teleport(&scene);
        assert_string_equal(scene.rules.deep.cities[scene.sight.city].id, cases[i].city);
    }
}

TEST(the_portal_lands_on_the_safe_place_of_a_new_layout)
{
    struct scene scene;
    go_to_town(&scene, 0);
    assert_true(scene_choose(&scene, CHOICE_PORTAL));
    assert_int_equal(scene_event(&scene, EVENT_RETURNED)->amount, 10);
    assert_int_equal(scene.sight.city, RULES_NONE);
    assert_int_equal(scene.sight.layout, 2);
    assert_int_equal(grid_tile(&scene.sight.grid, scene.sight.hero.at), TILE_SAFE);
    assert_true(scene.run.floor.monster_count > 0);
}

TEST(the_portal_leads_only_to_safe_places_that_were_found_or_granted)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    scene.rules.deep.secrets.safe_chance = 100;
    for (int depth = 2; depth <= 12; depth++) {
        run_enter_floor(&scene.rules, &scene.run, depth);
        scene.run.floor.monster_count = 0;
        if (depth == 3) {
            assert_true(scene_visit(&scene, FEATURE_SAFE_PLACE));
        }
    }
    teleport(&scene);
    struct scene tried;
    for (int depth = 0; depth <= 22; depth++) {
        tried = scene;
        bool is_open = depth == 3 || depth == 10 || depth == 12;
        assert_int_equal(scene_apply(&tried, portal_to(depth)), is_open);
        assert_int_equal(tried.sight.floor, is_open ? depth : 12);
        assert_int_equal(tried.sight.statistics.floor_reached, 12);
    }
}

TEST(an_endless_run_forgets_safe_places_that_are_far_above)
{
    struct scene scene;
    scene_start_in(&scene, "endless", 1, 1);
    for (int depth = 2; depth <= 80; depth++) {
        run_enter_floor(&scene.rules, &scene.run, depth);
        assert_int_equal(scene_record(&scene)->layouts, 1);
    }
    teleport(&scene);
    assert_false(scene_apply(&scene, portal_to(10)));
    assert_false(scene_apply(&scene, portal_to(10 + LEDGER_DEPTHS)));
    assert_true(scene_apply(&scene, portal_to(20)));
}

TEST(in_a_city_no_time_passes_and_a_weapon_that_is_put_down_goes_into_the_pack)
{
    struct scene scene;
    go_to_town(&scene, 0);
    int turn = scene.sight.turn;
    assert_false(scene_play(&scene, ".") || scene_play(&scene, "w") || scene_play(&scene, "f"));
    scene.run.hero.weapon = scene_item(&scene, "club", 2);
    scene_give(&scene, "axe", 5);
    assert_true(scene_play(&scene, "h1"));
    assert_int_equal(scene.sight.hero.pack.items[ITEM_WEAPON][0].value, 2);
    assert_int_equal(scene.sight.turn, turn);
    assert_true(scene_apply(&scene, (struct action){.kind = ACTION_ABANDON}));
}

TEST(buying_and_selling_change_the_purse_and_never_the_score)
{
    struct scene scene;
    go_to_town(&scene, 5000);
    int score = scene.sight.statistics.treasure;
    int purse = scene.sight.hero.purse;
    struct choice ware = *scene_choice(&scene, CHOICE_BUY);
    assert_true(scene_choose(&scene, CHOICE_BUY));
    struct choice sale = *scene_choice(&scene, CHOICE_SELL);
    assert_memory_equal(&sale.item, &ware.item, sizeof sale.item);
    assert_true(scene_choose(&scene, CHOICE_SELL));
    assert_null(scene_choice(&scene, CHOICE_SELL));
    assert_int_equal(scene.sight.hero.purse, purse - ware.price + sale.price);
    assert_int_equal(scene.sight.statistics.treasure, score);
}

TEST(no_ware_sells_back_for_what_it_cost)
{
    struct scene scene;
    scene_start(&scene, 1);
    const struct deep_rules *deep = &scene.rules.deep;
    for (int city = 0; city < deep->city_count; city++) {
        for (int i = 0; i < deep->cities[city].ware_count; i++) {
            struct ware ware = deep->cities[city].wares[i];
            enum item_kind kind = scene.rules.items[ware.item].kind;
            assert_true(kind > ITEM_TREASURE ||
                        ware.value * deep->trade.resale[kind] < ware.price * 100);
        }
    }
}

TEST(stock_is_finite_for_each_run_and_city)
{
    struct scene scene;
    go_to_town(&scene, 50000);
    for (int left = scene_choice(&scene, CHOICE_BUY)->amount; left > 0; left--) {
        assert_true(scene_choose(&scene, CHOICE_BUY));
    }
    assert_true(scene_choose(&scene, CHOICE_PORTAL) && scene_choose(&scene, CHOICE_TELEPORT));
    assert_int_equal(refusal_of(&scene, CHOICE_BUY), HINDRANCE_SOLD_OUT);
    assert_true(scene_choose(&scene, CHOICE_PORTAL));
    run_enter_floor(&scene.rules, &scene.run, 20);
    teleport(&scene);
    assert_true(scene_choose(&scene, CHOICE_BUY));
}

TEST(a_purchase_without_money_or_room_changes_nothing)
{
    struct scene scene;
    go_to_town(&scene, 0);
    assert_int_equal(refusal_of(&scene, CHOICE_BUY), HINDRANCE_NO_MONEY);
    scene.run.hero.purse = 50000;
    const struct item_type *ware = &scene.rules.items[scene_choice(&scene, CHOICE_BUY)->item.type];
    while (pack_has_room(&scene.run.hero.pack, ware->kind)) {
        scene_give(&scene, ware->id, 1);
    }
    assert_int_equal(refusal_of(&scene, CHOICE_BUY), HINDRANCE_NO_ROOM);
}

TEST(healing_gets_dearer_each_time_and_haggling_makes_it_cheaper)
{
    struct scene scene;
    go_to_town(&scene, 50000);
    assert_int_equal(refusal_of(&scene, CHOICE_HEAL), HINDRANCE_UNHURT);
    for (int i = 0; i < 5; i++) {
        int purse = scene.run.hero.purse;
        int price = scene_choice(&scene, CHOICE_HEAL)->price;
        scene.run.hero.health = 1;
        assert_true(scene_choose(&scene, CHOICE_HEAL));
        assert_int_equal(scene.sight.hero.health, scene.sight.hero.stats[STAT_MAX_HEALTH]);
        assert_int_equal(scene.sight.hero.purse, purse - price);
        assert_true(scene_choice(&scene, CHOICE_HEAL)->price > price);
    }
    int price = scene_choice(&scene, CHOICE_HEAL)->price;
    scene.rules.deep.blessings[0].boons[BOON_HAGGLING] = 100;
    scene.run.hero.blessings[0] = 1;
    scene_look(&scene);
    assert_int_equal(scene_choice(&scene, CHOICE_HEAL)->price, (price + 1) / 2);
}

TEST(crafting_turns_resources_into_an_item)
{
    struct scene scene;
    go_to_town(&scene, 5000);
    assert_int_equal(refusal_of(&scene, CHOICE_CRAFT), HINDRANCE_NO_RESOURCES);
    const struct recipe *recipe = &scene.rules.deep.recipes[0];
    for (int i = 0; i < recipe->part_count; i++) {
        pouch_add(&scene.run.hero.pouch,
                  (struct item){recipe->parts[i].item, recipe->parts[i].count + 1});
    }
    assert_true(scene_choose(&scene, CHOICE_CRAFT));
    assert_int_equal(scene_choice(&scene, CHOICE_SELL)->item.type, recipe->item);
    assert_int_equal(pouch_count(&scene.sight.hero.pouch, recipe->parts[0].item), 1);
}

TEST(resources_but_not_keys_can_be_given_to_the_city)
{
    struct scene scene;
    go_to_town(&scene, 0);
    pouch_add(&scene.run.hero.pouch, scene_item(&scene, "key", 1));
    pouch_add(&scene.run.hero.pouch, scene_item(&scene, "quartz", 3));
    scene_look(&scene);
    assert_true(scene_choose(&scene, CHOICE_GIVE));
    assert_int_equal(scene_event(&scene, EVENT_GAVE)->item.value, 3);
    assert_int_equal(scene_event(&scene, EVENT_GAVE)->subject, scene.sight.city);
    assert_null(scene_choice(&scene, CHOICE_GIVE));
    assert_int_equal(scene.sight.hero.pouch.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_safe_place_teleports_to_the_nearest_city_by_depth),
        cmocka_unit_test(the_portal_lands_on_the_safe_place_of_a_new_layout),
        cmocka_unit_test(the_portal_leads_only_to_safe_places_that_were_found_or_granted),
        cmocka_unit_test(an_endless_run_forgets_safe_places_that_are_far_above),
        cmocka_unit_test(in_a_city_no_time_passes_and_a_weapon_that_is_put_down_goes_into_the_pack),
        cmocka_unit_test(buying_and_selling_change_the_purse_and_never_the_score),
        cmocka_unit_test(no_ware_sells_back_for_what_it_cost),
        cmocka_unit_test(stock_is_finite_for_each_run_and_city),
        cmocka_unit_test(a_purchase_without_money_or_room_changes_nothing),
        cmocka_unit_test(healing_gets_dearer_each_time_and_haggling_makes_it_cheaper),
        cmocka_unit_test(crafting_turns_resources_into_an_item),
        cmocka_unit_test(resources_but_not_keys_can_be_given_to_the_city),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
