#include "roguehold/data/content/city_file.h"
#include "support/city_sketch.h"
#include "support/meadow.h"
#include "support/testing.h"

static const char YARD[] = ".......\n"
                           ".####..\n"
                           ".......\n"
                           "#####..\n"
                           "#####..\n"
                           "#####..\n"
                           "#####@.\n";

/* She walks from 2, 0 round the wall to 2, 2 and back. */
static const struct being *start_with_guide(struct meadow *meadow)
{
    meadow->lore->persons[meadow->lore->person_count++] = (struct person){
        .id = "guide",
        .patrols = {{.route = {{-3, -6}, {-3, -4}}, .stop_count = 2}},
        .patrol_count = 1,
        .step_ms = 500,
        .pause_ms = {2000, 2000},
    };
    meadow_start(meadow, YARD);
    return meadow_find(meadow, BEING_PERSON);
}

static void a_townsperson_walks_from_stop_to_stop_and_pauses_at_each(void **state)
{
    struct meadow *meadow = *state;
    const struct being *guide = start_with_guide(meadow);
    meadow_wait(meadow, 2000);
    assert_point(guide->stance.at, 2, 0);
    meadow_wait(meadow, 1100);
    assert_point(guide->stance.at, 0, 1);
    meadow_wait(meadow, 1500);
    assert_point(guide->stance.at, 2, 2);
    meadow_wait(meadow, 2400);
    assert_point(guide->stance.at, 2, 2);
    meadow_wait(meadow, 2600);
    assert_point(guide->stance.at, 2, 0);
}

static void a_townsperson_greets_and_then_stops_for_one_who_comes_near(void **state)
{
    struct meadow *meadow = *state;
    const struct being *guide = start_with_guide(meadow);
    assert_null(life_greeter(meadow->life, (struct point){6, 0}));
    assert_ptr_equal(life_greeter(meadow->life, (struct point){5, 0}), guide);
    meadow_put(meadow, &meadow->ada, 4, 0);
    meadow_wait(meadow, 10000);
    assert_point(guide->stance.at, 2, 0);
    assert_int_equal(guide->stance.facing, EAST);
}

static void a_townsperson_lives_only_where_one_of_their_patrols_suits(void **state)
{
    struct meadow *meadow = *state;
    meadow->lore->persons[meadow->lore->person_count++] = (struct person){
        .patrols = {{.homeland = {{"elsewhere"}, 1}, .stop_count = 1},
                    {.landmark = "harbour", .stop_count = 1}},
        .patrol_count = 2,
    };
    meadow_start(meadow, YARD);
    assert_null(meadow_find(meadow, BEING_PERSON));
}

struct census {
    const struct being *people[LORE_KINDS_MOST];
    int person_count, beast_count, node_count;
};

static struct census take_census(const struct life *life, const struct city *city)
{
    struct census census = {0};
    for (int i = 0; i < city->width * city->height; i++) {
        const struct being *being = life_at(life, (struct point){i % city->width, i / city->width});
        if (being != NULL) {
            assert_int_equal(city->tiles[i].is_town, being->kind == BEING_PERSON);
            if (being->kind == BEING_PERSON) {
                census.people[census.person_count++] = being;
            }
            census.beast_count += being->kind == BEING_BEAST;
            census.node_count += being->kind == BEING_NODE;
        }
    }
    return census;
}

static bool has_person(const struct census *census, const char *id)
{
    for (int i = 0; i < census->person_count; i++) {
        if (strcmp(census->people[i]->id, id) == 0) {
            return true;
        }
    }
    return false;
}

/* The watcher stands in a corner of the map, where nobody stops for them. */
static void assert_rounds_are_walked(struct life *life, const struct city *city,
                                     const struct census *census)
{
    enum {
        GATE_STEPS = 5,
        MINUTES_MS = 180000
    };
    const struct point spawn = city->spawn.at;
    const struct rect aisle = {spawn.x - 1, spawn.y - GATE_STEPS, 3, GATE_STEPS + 2};
    struct figure figure = {0};
    struct visitor watcher = {.id = 1, .figure = &figure};
    life_join(life, &watcher);
    for (int64_t now_ms = 0; now_ms < MINUTES_MS; now_ms += 2 * MEADOW_TICK_MS) {
        life_tick(life, now_ms);
        for (int i = 0; i < census->person_count; i++) {
            assert_false(rect_contains(aisle, census->people[i]->stance.at));
        }
    }
    for (int i = 0; i < census->person_count; i++) {
        if (census->people[i]->moved_ms < MINUTES_MS - 30000) {
            fail_msg("%s is stuck in %s", census->people[i]->id, city->id);
        }
    }
}

static void check_city(struct lore *lore, const struct city *city)
{
    static const char *const needed[] = {"guide", "merchant", "healer", "smith", "keeper"};
    struct crowd *crowd = crowd_new(city);
    struct life *life =
        life_new(&(struct life_setting){.lore = lore, .city = city, .crowd = crowd});
    struct census census = take_census(life, city);
    for (int i = 0; i < COUNT_OF(needed); i++) {
        assert_true(has_person(&census, needed[i]));
    }
    assert_in_range(census.person_count, 8, LORE_KINDS_MOST);
    assert_in_range(census.beast_count, 25, 200);
    assert_in_range(census.node_count, 50, 200);
    assert_rounds_are_walked(life, city, &census);
    life_free(life);
    crowd_free(crowd);
}

static void every_shipped_city_is_alive_and_nobody_walks_between_spawn_and_gate(void **state)
{
    (void)state;
    struct fault fault;
    struct city_atlas atlas;
    struct lore *lore = meadow_load_lore();
    lore->tuning.active_steps = CITY_SIDE_MOST;
    lore->tuning.patrol_steps = lore->tuning.leash_steps = 0;
    assert_true(city_file_load_all("etc/cities", &atlas, &fault));
    assert_int_equal(atlas.count, 3);
    for (int i = 0; i < atlas.count; i++) {
        check_city(lore, atlas.cities[i]);
    }
    city_atlas_release(&atlas);
    lore_free(lore);
}

static void a_townsperson_steps_out_from_under_a_player_to_a_free_cell(void **state)
{
    struct meadow *meadow = *state;
    const struct being *guide = start_with_guide(meadow);
    meadow_put(meadow, &meadow->bob, 3, 0);
    meadow_put(meadow, &meadow->ada, 2, 0);
    meadow_wait(meadow, 1000);
    assert_point(guide->stance.at, 1, 0);
    assert_int_equal(guide->stance.facing, EAST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MEADOW_TEST(a_townsperson_walks_from_stop_to_stop_and_pauses_at_each),
        MEADOW_TEST(a_townsperson_greets_and_then_stops_for_one_who_comes_near),
        MEADOW_TEST(a_townsperson_lives_only_where_one_of_their_patrols_suits),
        MEADOW_TEST(every_shipped_city_is_alive_and_nobody_walks_between_spawn_and_gate),
        MEADOW_TEST(a_townsperson_steps_out_from_under_a_player_to_a_free_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
