#include "support/scene.h"
#include "support/testing.h"

/* One monster in a room of its own, which the hero cannot reach. */
static struct monster *cage(struct scene *scene, const char *id)
{
    SCENE(scene, "##############", "#@#..........#", "###..........#", "###...z......#",
          "###..........#", "###..........#", "#######+######", "       ,      ", "              ");
    struct monster *monster = &scene->run.floor.monsters[0];
    monster->type = rules_find_monster(&scene->rules, id);
    return monster;
}

/* Waits a turn, and returns how far the monster went. */
static struct point next_move(struct scene *scene)
{
    struct point from = scene->run.floor.monsters[0].at;
    assert_true(scene_play(scene, "."));
    struct point to = scene->run.floor.monsters[0].at;
    return (struct point){to.x - from.x, to.y - from.y};
}

TEST(each_kind_has_its_glyph_and_the_traits_of_the_manual)
{
    struct scene scene;
    scene_start(&scene, 1);
    static const char *const looks[][3] = {
        {"zombie", "z", "green"}, {"vampire", "v", "red"},      {"ghost", "g", "white"},
        {"ogre", "O", "yellow"},  {"snake_mage", "s", "white"}, {"mimic", "m", "white"},
    };
    const struct monster_type *kinds[COUNT_OF(looks)];
    for (int i = 0; i < COUNT_OF(looks); i++) {
        kinds[i] = scene_type(&scene, looks[i][0]);
        assert_int_equal(kinds[i]->look.glyph, looks[i][1][0]);
        assert_string_equal(kinds[i]->look.colour, looks[i][2]);
    }
    const struct monster_type *zombie = kinds[0], *vampire = kinds[1], *ghost = kinds[2];
    const struct monster_type *ogre = kinds[3], *snake = kinds[4], *mimic = kinds[5];
    for (int i = 0; i < COUNT_OF(looks); i++) {
        assert_true(ogre->stats[STAT_STRENGTH] >= kinds[i]->stats[STAT_STRENGTH]);
        assert_in_range(kinds[i]->stats[STAT_MAX_HEALTH], ghost->stats[STAT_MAX_HEALTH],
                        ogre->stats[STAT_MAX_HEALTH]);
        assert_true(snake->stats[STAT_AGILITY] >= kinds[i]->stats[STAT_AGILITY]);
    }
    assert_true(zombie->stats[STAT_AGILITY] < mimic->stats[STAT_AGILITY]);
    assert_true(mimic->stats[STAT_STRENGTH] < zombie->stats[STAT_STRENGTH]);
    assert_in_range(zombie->hostility, ghost->hostility + 1, vampire->hostility - 1);
    assert_in_range(ogre->hostility, mimic->hostility + 1, snake->hostility - 1);
}

TEST(hostility_is_the_walking_distance_at_which_a_chase_starts)
{
    struct scene scene;
    SCENE(&scene, "#####", "#@#z#", "#.#.#", "#...#", "#####");
    scene_type(&scene, "zombie")->speed = 0;
    scene_type(&scene, "zombie")->hostility = 5;
    assert_true(scene_play(&scene, "."));
    assert_false(scene.run.floor.monsters[0].chasing);
    assert_true(scene_play(&scene, "s"));
    assert_true(scene.run.floor.monsters[0].chasing);
}

TEST(a_chase_takes_a_shortest_path_through_rooms_and_corridors)
{
    struct scene scene;
    SCENE(&scene, "#####   #####", "#@..+,, #..s#", "#...# ,,+...#", "#+###   ###+#",
          " ,         , ", " ,,,,,,,,,,, ", "             ");
    scene_type(&scene, "snake_mage")->gait = GAIT_STILL;
    scene_type(&scene, "snake_mage")->hostility = 12;
    assert_true(scene_play(&scene, "..........."));
    assert_true(point_equal(scene.run.floor.monsters[0].at, (struct point){2, 1}));
}

TEST(a_wanderer_keeps_to_its_room)
{
    struct scene scene;
    scene_start(&scene, 1);
    for (int type = 0; type < scene.rules.monster_count; type++) {
        struct monster *monster = cage(&scene, "zombie");
        monster->type = type;
        for (int turn = 0; turn < 300; turn++) {
            next_move(&scene);
            assert_int_equal(floor_room_at(&scene.run.floor, monster->at), 1);
        }
    }
}

TEST(a_zombie_shambles_slowly_every_way)
{
    struct scene scene;
    cage(&scene, "zombie");
    int moves[3][3] = {0};
    for (int turn = 0; turn < 100; turn++) {
        struct point move = next_move(&scene);
        assert_true(abs(move.x) + abs(move.y) <= 1);
        moves[move.y + 1][move.x + 1]++;
    }
    assert_in_range(moves[1][1], 30, 70);
    assert_true(moves[0][1] > 0 && moves[1][0] > 0 && moves[1][2] > 0 && moves[2][1] > 0);
}

TEST(a_vampire_prowls_along_the_walls)
{
    struct scene scene;
    struct monster *vampire = cage(&scene, "vampire");
    assert_true(scene_play(&scene, "..."));
    for (int turn = 0; turn < 60; turn++) {
        struct point move = next_move(&scene);
        assert_true(move.x != 0 || move.y != 0);
        assert_false(rect_contains(rect_grow(scene.run.floor.rooms[1], -1), vampire->at));
    }
}

TEST(the_first_blow_at_each_vampire_always_misses)
{
    struct scene scene;
    SCENE(&scene, "#####", "#v@v#", "#####");
    scene_toughen(&scene);
    scene.rules.combat.hit_limits = (struct range){100, 100};
    assert_true(scene_play(&scene, "a"));
    assert_non_null(scene_event(&scene, EVENT_FIRST_BLOW_LOST));
    assert_true(scene_play(&scene, "a"));
    assert_non_null(scene_event(&scene, EVENT_HERO_HITS));
    assert_true(scene_play(&scene, "d"));
    assert_non_null(scene_event(&scene, EVENT_FIRST_BLOW_LOST));
    assert_int_equal(scene.sight.statistics.blows_dealt, 1);
}

TEST(each_hit_of_a_vampire_drains_maximum_health)
{
    struct scene scene;
    SCENE(&scene, "####", "#@v#", "####");
    scene_toughen(&scene);
    assert_true(scene_play(&scene, "...................."));
    assert_in_range(scene.sight.statistics.blows_taken, 1, 19);
    assert_int_equal(AMOUNT_MAX - scene.sight.hero.stats[STAT_MAX_HEALTH],
                     scene.sight.statistics.blows_taken *
                         scene_type(&scene, "vampire")->traits.drain);
}

TEST(draining_stops_at_1)
{
    struct scene scene;
    SCENE(&scene, "####", "#@v#", "####");
    scene_type(&scene, "vampire")->traits.drain = 500;
    scene.run.floor.monsters[0].sure_to_hit = true;
    assert_true(scene_play(&scene, "."));
    assert_int_equal(scene.sight.hero.stats[STAT_MAX_HEALTH], 1);
    assert_int_equal(scene.sight.hero.health, 1);
    assert_int_equal(scene.sight.outcome, OUTCOME_LIVING);
}

TEST(a_ghost_keeps_teleporting)
{
    struct scene scene;
    cage(&scene, "ghost");
    int leaps = 0;
    for (int turn = 0; turn < 100; turn++) {
        struct point move = next_move(&scene);
        leaps += abs(move.x) + abs(move.y) > 2;
    }
    assert_true(leaps > 60);
}

TEST(a_ghost_turns_invisible_from_time_to_time_until_the_fight_begins)
{
    struct scene scene;
    SCENE(&scene, "#####", "#@.g#", "#####");
    scene_toughen(&scene);
    scene_type(&scene, "ghost")->gait = GAIT_STILL;
    scene_type(&scene, "ghost")->hostility = 1;
    int turns_seen = 0;
    for (int turn = 0; turn < 200; turn++) {
        int seen_before = scene.sight.monster_count;
        assert_true(scene_play(&scene, "."));
        turns_seen += scene.sight.monster_count;
        assert_int_equal(scene.events.count, seen_before != scene.sight.monster_count);
    }
    assert_in_range(turns_seen, 40, 160);
    assert_true(scene_play(&scene, "d"));
    /* It fades only as it steps, so make it follow the hero again and again. */
    for (int turn = 0; turn < 100; turn++) {
        assert_true(scene_play(&scene, "a"));
        assert_int_equal(scene.sight.monster_count, 1);
        scene.run.hero.at.x = 2;
        scene.run.floor.monsters[0].at.x = 3;
    }
}

TEST(a_ghost_is_said_to_appear_only_where_the_hero_then_sees_it)
{
    struct scene scene;
    SCENE(&scene, "     #####", "     #...#", "     #.g.#", " @,,,+...#", "     #####");
    scene_type(&scene, "ghost")->hostility = 1;
    int appearances = 0;
    for (int turn = 0; turn < 300; turn++) {
        assert_true(scene_play(&scene, "."));
        const struct event *event = scene_event(&scene, EVENT_MONSTER_APPEARS);
        if (event != NULL) {
            assert_int_equal(scene.sight.monster_count, 1);
            assert_true(point_equal(event->at, scene.sight.monsters[0].at));
            appearances++;
        }
    }
    assert_true(appearances > 5);
}

TEST(walking_into_an_invisible_ghost_strikes_and_reveals_it)
{
    struct scene scene;
    SCENE(&scene, "####", "#@g#", "####");
    scene.run.floor.monsters[0].invisible = true;
    scene_toughen(&scene);
    assert_int_equal(scene.sight.monster_count, 0);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.events.list[0].kind, EVENT_MONSTER_APPEARS);
    assert_int_equal(scene.sight.monster_count, 1);
}

TEST(an_ogre_paces_its_room_two_cells_a_turn)
{
    struct scene scene;
    cage(&scene, "ogre");
    static const int expected[] = {2, 2, 2, -2, -2, -2, -2};
    for (int turn = 0; turn < COUNT_OF(expected); turn++) {
        assert_true(point_equal(next_move(&scene), (struct point){expected[turn], 0}));
    }
}

TEST(an_ogre_moves_one_cell_a_turn_in_a_corridor)
{
    struct scene scene;
    SCENE(&scene, "######        ", "#O...+,,,,,,@ ", "######        ");
    scene.run.floor.monsters[0].chasing = true;
    static const int expected[] = {2, 2, 1, 1, 1};
    for (int turn = 0; turn < COUNT_OF(expected); turn++) {
        assert_int_equal(next_move(&scene).x, expected[turn]);
    }
}

TEST(an_ogre_rests_after_each_attack_and_then_cannot_miss)
{
    struct scene scene;
    SCENE(&scene, "####", "#@O#", "####");
    scene_toughen(&scene);
    hero_raise(&scene.run.hero, STAT_AGILITY, 100);
    assert_true(scene_play(&scene, "."));
    for (int round = 0; round < 30; round++) {
        assert_int_equal(scene.sight.monsters[0].state, MONSTER_RESTING);
        assert_true(scene_play(&scene, "."));
        assert_int_equal(scene.events.count, 0);
        assert_true(scene_play(&scene, "."));
        assert_non_null(scene_event(&scene, EVENT_MONSTER_HITS));
    }
}

TEST(a_snake_mage_wanders_diagonally)
{
    struct scene scene;
    cage(&scene, "snake_mage");
    for (int turn = 0; turn < 60; turn++) {
        struct point move = next_move(&scene);
        assert_true(abs(move.x) == 1 && abs(move.y) == 1);
    }
}

TEST(a_snake_mage_chases_diagonally_switching_side_each_step)
{
    struct scene scene;
    SCENE(&scene, "##########", "#........#", "#s......@#", "#........#", "##########");
    for (int turn = 0; turn < 6; turn++) {
        assert_true(point_equal(next_move(&scene), (struct point){1, turn % 2 == 0 ? 1 : -1}));
    }
    assert_int_equal(point_distance(scene.sight.monsters[0].at, scene.sight.hero.at), 1);
}

TEST(a_snake_mage_goes_straight_in_a_corridor_and_cuts_no_corner)
{
    struct scene scene;
    SCENE(&scene, "       ", " s,,   ", "   ,,@ ", "       ");
    static const struct point expected[] = {{1, 0}, {1, 0}, {0, 1}, {1, 0}};
    for (int turn = 0; turn < COUNT_OF(expected); turn++) {
        assert_true(point_equal(next_move(&scene), expected[turn]));
    }
}

TEST(a_snake_mages_hit_may_put_the_hero_to_sleep_for_one_turn)
{
    struct scene scene;
    SCENE(&scene, "#####", "#s@s#", "#####");
    scene_toughen(&scene);
    int sleeps = 0;
    for (int action = 0; action < 100; action++) {
        int before = scene.sight.turn;
        assert_true(scene_play(&scene, "."));
        bool slept = scene_event(&scene, EVENT_PUT_TO_SLEEP) != NULL;
        assert_int_equal(scene.sight.turn - before, slept ? 2 : 1);
        assert_int_equal(scene_event(&scene, EVENT_WOKE) != NULL, slept);
        assert_true(!slept || scene_event(&scene, EVENT_MONSTER_HITS) != NULL);
        sleeps += slept;
    }
    assert_in_range(sleeps, 10, 70);
}

TEST(touching_a_mimic_unmasks_it)
{
    struct scene scene;
    SCENE(&scene, "####", "#@m#", "####");
    assert_true(scene_play(&scene, "d"));
    assert_non_null(scene_event(&scene, EVENT_MONSTER_UNMASKED));
    assert_int_equal(scene.sight.item_count, 0);
    assert_int_equal(scene.sight.hero.pack.counts[ITEM_FOOD], 0);
    assert_int_equal(scene.sight.hero.at.x, 1);
    assert_string_equal(scene.rules.monsters[scene.sight.monsters[0].type].id, "mimic");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_glyph_and_the_traits_of_the_manual),
        cmocka_unit_test(hostility_is_the_walking_distance_at_which_a_chase_starts),
        cmocka_unit_test(a_chase_takes_a_shortest_path_through_rooms_and_corridors),
        cmocka_unit_test(a_wanderer_keeps_to_its_room),
        cmocka_unit_test(a_zombie_shambles_slowly_every_way),
        cmocka_unit_test(a_vampire_prowls_along_the_walls),
        cmocka_unit_test(the_first_blow_at_each_vampire_always_misses),
        cmocka_unit_test(each_hit_of_a_vampire_drains_maximum_health),
        cmocka_unit_test(draining_stops_at_1),
        cmocka_unit_test(a_ghost_keeps_teleporting),
        cmocka_unit_test(a_ghost_turns_invisible_from_time_to_time_until_the_fight_begins),
        cmocka_unit_test(a_ghost_is_said_to_appear_only_where_the_hero_then_sees_it),
        cmocka_unit_test(walking_into_an_invisible_ghost_strikes_and_reveals_it),
        cmocka_unit_test(an_ogre_paces_its_room_two_cells_a_turn),
        cmocka_unit_test(an_ogre_moves_one_cell_a_turn_in_a_corridor),
        cmocka_unit_test(an_ogre_rests_after_each_attack_and_then_cannot_miss),
        cmocka_unit_test(a_snake_mage_wanders_diagonally),
        cmocka_unit_test(a_snake_mage_chases_diagonally_switching_side_each_step),
        cmocka_unit_test(a_snake_mage_goes_straight_in_a_corridor_and_cuts_no_corner),
        cmocka_unit_test(a_snake_mages_hit_may_put_the_hero_to_sleep_for_one_turn),
        cmocka_unit_test(touching_a_mimic_unmasks_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
