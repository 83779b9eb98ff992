/* Looking, tips, warnings and the marks of blows. */
#include "roguehold/view/dungeon/inspect.h"
#include "roguehold/view/dungeon/steering.h"
#include "support/testing.h"
#include "support/theatre.h"

#define ROOM(scene) SCENE(scene, "#########", "#@..v..)#", "#.......#", "#########")

static struct order steer(struct theatre *theatre, struct key key)
{
    theatre_draw(theatre);
    assert_true(steering_may_want(&theatre->view, key));
    return steering_key(&theatre->view, &theatre->scene.sight, key);
}

static const char *press(struct theatre *theatre, uint32_t code)
{
    steer(theatre, (struct key){.code = code});
    return theatre_draw(theatre);
}

static const struct cell *hero_cell(struct theatre *theatre)
{
    theatre_draw(theatre);
    struct point at = stage_find(theatre->stage, "@");
    return grid_at(&theatre->stage->grid, at.x, at.y);
}

static void looking_is_free_and_goes_from_the_nearest_monster_to_the_loot(void **state)
{
    struct theatre *theatre = *state;
    ROOM(&theatre->scene);
    const char *screen = press(theatre, U'д'); /* l, on a Russian keyboard */
    assert_contains(screen, "Chance to hit");
    assert_contains(screen, "Blows to kill");
    assert_contains(screen, "dodge your first blow");
    assert_contains(press(theatre, KEY_TAB), "% better than what you hold");
    assert_contains(press(theatre, 's'), "Floor  Enter go");
    struct order order = steer(theatre, (struct key){.code = KEY_ENTER});
    assert_int_equal(order.kind, ORDER_GO);
    assert_true(point_equal(order.goal, (struct point){7, 2}));
    assert_contains(theatre_draw(theatre), "Turn 0");
}

static void the_mouse_looks_where_it_points_and_a_click_goes_there(void **state)
{
    struct theatre *theatre = *state;
    ROOM(&theatre->scene);
    theatre_draw(theatre);
    struct point at = stage_find(theatre->stage, "@");
    struct key key = {KEY_MOUSE_MOVE, .at = {at.x + 3, at.y}};
    assert_int_equal(steer(theatre, key).kind, ORDER_AIM);
    assert_int_equal(steer(theatre, key).kind, ORDER_NOTHING);
    assert_contains(theatre_draw(theatre), "Chance to hit");
    key.code = KEY_MOUSE_PRESS;
    assert_true(point_equal(steer(theatre, key).goal, (struct point){4, 1}));
    key.at = (struct point){2, 2};
    assert_int_equal(steer(theatre, key).kind, ORDER_NOTHING);
}

static void a_run_is_asked_for_by_its_key_or_by_shift_and_an_arrow(void **state)
{
    struct theatre *theatre = *state;
    assert_contains(press(theatre, 'r'), "Run which way?");
    assert_int_equal(steer(theatre, (struct key){.code = 's'}).heading, SOUTH);
    static const uint8_t arrows[] = "\033[1;2D\033[D\033[1;5D";
    const uint8_t *next = arrows;
    struct key_decoder decoder = {0};
    struct key key;
    for (int i = 0; i < 3; i++) {
        assert_true(key_decode(&decoder, &next, arrows + sizeof arrows - 1, &key));
        assert_int_equal(steering_key(&theatre->view, &theatre->scene.sight, key).kind,
                         i == 0 ? ORDER_RUN : ORDER_NOT_MINE);
    }
}

static void a_weapon_is_compared_on_the_floor_and_in_the_backpack(void **state)
{
    struct theatre *theatre = *state;
    ROOM(&theatre->scene);
    theatre->scene.run.hero.weapon = scene_item(&theatre->scene, "sword", 30);
    theatre_draw(theatre);
    const char *row = stage_row(theatre->stage, stage_find(theatre->stage, ") dagger").y);
    assert_true(strstr(row, " -") != NULL && strstr(row, "%") != NULL);
    scene_give(&theatre->scene, "sword", 30);
    assert_contains(theatre_type(theatre, "i"), "+0%");
}

static void low_health_and_a_mortal_blow_are_warned_of_in_words(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "#####", "#@.O#", "#####");
    theatre->view.low_health_percent = 34;
    assert_null(strstr(theatre_draw(theatre), "LOW HEALTH"));
    theatre->scene.run.hero.health = 3;
    assert_contains(theatre_draw(theatre), "LOW HEALTH");
    theatre->scene.run.floor.monsters[0].at.x--;
    assert_contains(theatre_draw(theatre), "THE NEXT TURN COULD KILL YOU");
}

static void a_blow_shows_as_much_as_the_player_has_asked_for(void **state)
{
    struct theatre *theatre = *state;
    ROOM(&theatre->scene);
    uint32_t ground = hero_cell(theatre)->bg;
    const struct event blow = {EVENT_MONSTER_HITS, .amount = 6};
    dungeon_view_hear(&theatre->view, &(struct events){{blow, blow}, 2});
    assert_int_equal(hero_cell(theatre)->bg, ground);
    theatre->view.effects = EFFECTS_PLAIN;
    assert_int_not_equal(hero_cell(theatre)->bg, ground);
    assert_null(strstr(theatre_draw(theatre), "-12"));
    theatre->view.effects = EFFECTS_FULL;
    assert_contains(theatre_draw(theatre), "-12");
}

static void a_tip_waits_for_its_moment_and_yields_only_to_a_more_urgent_one(void **state)
{
    struct scene *scene = &((struct theatre *)*state)->scene;
    SCENE(scene, "####", "#@.#", "####");
    const struct rules *rules = &scene->rules;
    uint32_t seen = 1U << TIP_START;
    assert_int_equal(tip_choose(rules, &scene->sight, 0, TIP_NONE), TIP_START);
    assert_int_equal(tip_choose(rules, &scene->sight, seen, TIP_NONE), TIP_NONE);
    scene_give(scene, "scroll_of_agility", 1);
    scene_give(scene, "apple", 5);
    scene_look(scene);
    assert_int_equal(tip_choose(rules, &scene->sight, seen, TIP_START), TIP_START);
    assert_int_equal(tip_choose(rules, &scene->sight, seen, TIP_NONE), TIP_SCROLL);
    scene->sight.hero.health = 5;
    assert_int_equal(tip_choose(rules, &scene->sight, seen, TIP_START), TIP_HURT);
}

static void assert_card_is_whole(struct theatre *theatre, struct point cell)
{
    theatre->view.stance = STANCE_LOOK;
    theatre->view.cursor = cell;
    assert_null(strstr(theatre_draw(theatre), "look."));
    stage_assert_tidy(theatre->stage);
    stage_find(theatre->stage, "@");
}

static void assert_cards_are_whole(struct theatre *theatre)
{
    struct scene *scene = &theatre->scene;
    struct floor *floor = &scene->run.floor;
    for (int type = 0; type < scene->rules.monster_count; type++) {
        floor->monsters[0] = monster_new(&scene->rules, type, floor->power, (struct point){4, 1});
        assert_card_is_whole(theatre, floor->monsters[0].at);
    }
    for (int type = 0; type < scene->rules.item_count; type++) {
        floor->items[0].item = (struct item){type, 12};
        assert_card_is_whole(theatre, floor->items[0].at);
    }
    for (int kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        floor->feature_count = 0;
        assert_card_is_whole(theatre, scene_feature(scene, kind, 0, (struct point){5, 2})->at);
    }
}

static void every_card_and_tip_is_whole_in_every_language(void **state)
{
    struct theatre *theatre = *state;
    for (int i = 0; i < theatre->stage->languages.count; i++) {
        stage_speak(theatre->stage, theatre->stage->languages.catalogs[i].code);
        ROOM(&theatre->scene);
        assert_cards_are_whole(theatre);
        for (enum tip tip = TIP_START; tip < TIP_COUNT; tip++) {
            theatre->view = (struct dungeon_view){.tip = tip};
            assert_contains(theatre_draw(theatre), "/set tips off");
            stage_assert_tidy(theatre->stage);
            assert_null(strstr(tip_say(theatre->stage->canvas.words, tip, true).text, "tip."));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THEATRE(looking_is_free_and_goes_from_the_nearest_monster_to_the_loot),
        IN_THEATRE(the_mouse_looks_where_it_points_and_a_click_goes_there),
        IN_THEATRE(a_run_is_asked_for_by_its_key_or_by_shift_and_an_arrow),
        IN_THEATRE(a_weapon_is_compared_on_the_floor_and_in_the_backpack),
        IN_THEATRE(low_health_and_a_mortal_blow_are_warned_of_in_words),
        IN_THEATRE(a_blow_shows_as_much_as_the_player_has_asked_for),
        IN_THEATRE(a_tip_waits_for_its_moment_and_yields_only_to_a_more_urgent_one),
        IN_THEATRE(every_card_and_tip_is_whole_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
