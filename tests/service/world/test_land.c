#include "roguehold/service/world/land.h"

#include "roguehold/base/rng.h"
#include "roguehold/service/world/coach.h"
#include "roguehold/service/world/district.h"
#include "support/rig.h"
#include "support/testing.h"

/* On the road through the wilds north of Emberford, and the grass beside it. */
static const struct point ROAD = {55, 49};
static const struct point MEADOW = {52, 48};

static void ignore_news(void *owner, const struct land_news *news)
{
    (void)owner;
    (void)news;
}

static struct player *builder(struct rig *rig, const char *name, struct point at)
{
    struct player *player = rig_join(rig, rig_register(rig, name));
    world_place(&player->presence, (struct stance){at, NORTH});
    return player;
}

static struct work disc(enum work_kind kind, struct point at, int radius)
{
    return (struct work){
        .kind = kind, .area = rect_grow((struct rect){at.x, at.y, 1, 1}, radius), .is_round = true};
}

static enum work_verdict build(struct rig *rig, struct player *player, struct work work)
{
    enum work_verdict verdict = land_build(rig->realm->land, player, &work, ignore_news);
    RIG_UNTIL(rig, !player->busy);
    return verdict;
}

static struct city *emberford(const struct rig *rig)
{
    return rig->atlas.cities[rig->atlas.start];
}

static int height_at(const struct rig *rig, struct point at)
{
    return city_tile_at(emberford(rig), at).height;
}

static void assert_same_land(const struct city *a, const struct city *b)
{
    assert_int_equal(memcmp(a->tiles, b->tiles, sizeof *a->tiles * a->width * a->height), 0);
}

static void a_newcomer_has_enough_for_one_hill_and_both_outlive_a_crash(void **state)
{
    struct rig *rig = *state;
    struct player *ada = builder(rig, "Ada", ROAD);
    int64_t account = ada->account.id;
    int before = height_at(rig, MEADOW);
    assert_int_equal(build(rig, ada, disc(WORK_HILL, MEADOW, 2)), WORK_ALLOWED);
    assert_int_equal(build(rig, ada, disc(WORK_HILL, MEADOW, 2)), WORK_TOO_DEAR);
    int left = ada->estate.materials;
    rig_crash(rig);
    assert_int_equal(height_at(rig, MEADOW), before);
    rig_start(rig);
    assert_int_equal(height_at(rig, MEADOW), before + WORK_RISE_MOST);
    assert_int_equal(rig_join(rig, account)->estate.materials, left);
}

static void a_work_that_cannot_be_stored_is_taken_back_with_its_cost(void **state)
{
    struct rig *rig = *state;
    struct player *ada = builder(rig, "Ada", ROAD);
    rig_settle(rig);
    rig_sql(rig,
            "CREATE TRIGGER refuse BEFORE INSERT ON works BEGIN SELECT RAISE(ABORT, 'no'); END");
    int before = height_at(rig, MEADOW);
    int materials = ada->estate.materials;
    build(rig, ada, disc(WORK_HILL, MEADOW, 2));
    assert_int_equal(height_at(rig, MEADOW), before);
    assert_int_equal(ada->estate.materials, materials);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM works"), 0);
}

static void a_work_is_news_for_the_next_tick_of_those_who_can_see_it(void **state)
{
    struct rig *rig = *state;
    struct player *ada = builder(rig, "Ada", ROAD);
    const struct crowd *crowd = district_crowd(ada->presence.district);
    struct work hill = disc(WORK_HILL, MEADOW, 0);
    uint64_t before = crowd_version(crowd);
    build(rig, ada, hill);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct point at = point_step(MEADOW, (enum direction)i);
        assert_true(crowd_changed(crowd, (struct rect){at.x, at.y, 1, 1}, before));
    }
}

static void renown_widens_the_radius_and_a_builder_must_stand_near(void **state)
{
    struct rig *rig = *state;
    struct player *ada = builder(rig, "Ada", ROAD);
    ada->estate.materials = 1000;
    assert_int_equal(build(rig, ada, disc(WORK_HILL, (struct point){52, 30}, 2)), WORK_TOO_FAR);
    assert_int_equal(build(rig, ada, disc(WORK_HILL, MEADOW, 3)), WORK_TOO_WIDE);
    estate_honour(&ada->estate, 100000);
    assert_int_equal(build(rig, ada, disc(WORK_HILL, MEADOW, 3)), WORK_ALLOWED);
}

static void only_the_registered_build_and_only_operators_edit_save_and_roll_back(void **state)
{
    struct rig *rig = *state;
    struct player *ada = builder(rig, "Ada", ROAD);
    assert_int_equal(build(rig, ada, disc(WORK_HEIGHT, MEADOW, 0)), WORK_NOT_OPERATOR);
    assert_int_equal(land_save(rig->realm->land, ada, ignore_news), WORK_NOT_OPERATOR);
    assert_int_equal(land_roll_back(rig->realm->land, ada, "Ada", ignore_news), WORK_NOT_OPERATOR);
    ada->account.password_hash[0] = '\0';
    assert_int_equal(build(rig, ada, disc(WORK_HILL, MEADOW, 0)), WORK_NOT_REGISTERED);
}

static void building_has_a_limit_for_each_player_and_each_city(void **state)
{
    struct rig *rig = *state;
    rig->config.building.works_per_player = 1;
    rig->config.building.works_per_city = 2;
    const struct work hill = disc(WORK_HILL, MEADOW, 0);
    struct player *ada = builder(rig, "Ada", ROAD);
    assert_int_equal(build(rig, ada, hill), WORK_ALLOWED);
    assert_int_equal(build(rig, ada, hill), WORK_PLAYER_LIMIT);
    assert_int_equal(build(rig, builder(rig, "Bob", ROAD), hill), WORK_ALLOWED);
    assert_int_equal(build(rig, builder(rig, "Cyd", ROAD), hill), WORK_CITY_LIMIT);
}

static void nobody_is_drowned_or_walled_in_online_or_away(void **state)
{
    struct rig *rig = *state;
    struct player *ada = builder(rig, "Ada", ROAD);
    struct player *bob = builder(rig, "Bob", MEADOW);
    int64_t account = bob->account.id;
    struct work levelling = disc(WORK_HEIGHT, MEADOW, 3);
    levelling.value = height_at(rig, MEADOW) - 1;
    assert_int_equal(work_apply(emberford(rig), &levelling), WORK_ALLOWED);
    assert_int_equal(build(rig, ada, disc(WORK_POND, MEADOW, 1)), WORK_DROWNS);
    for (int side = NORTH; side <= WEST; side++) {
        struct work ditch = disc(WORK_POND, point_step(MEADOW, (enum direction)side), 0);
        assert_int_equal(build(rig, ada, ditch), side < WEST ? WORK_ALLOWED : WORK_TRAPS);
    }
    players_leave(bob);
    assert_int_equal(build(rig, ada, disc(WORK_POND, MEADOW, 1)), WORK_ALLOWED);
    assert_true(
        point_equal(rig_join(rig, account)->presence.figure.stance.at, emberford(rig)->spawn.at));
}

static void a_rollback_takes_back_one_players_works_and_rescues_who_stood_on_them(void **state)
{
    struct rig *rig = *state;
    struct player *ada = builder(rig, "Ada", ROAD);
    struct player *bob = builder(rig, "Bob", ROAD);
    build(rig, ada, disc(WORK_POND, MEADOW, 0));
    struct city *without_bob = city_copy(emberford(rig));
    assert_int_equal(build(rig, bob, disc(WORK_HILL, MEADOW, 1)), WORK_ALLOWED);
    world_place(&bob->presence, (struct stance){MEADOW, NORTH});

    ada->account.is_operator = true;
    assert_int_equal(land_roll_back(rig->realm->land, ada, "bob", ignore_news), WORK_ALLOWED);
    assert_int_equal(
        land_build(rig->realm->land, bob, (struct work[]){disc(WORK_HILL, MEADOW, 0)}, ignore_news),
        WORK_BUSY);
    RIG_UNTIL(rig, !ada->busy);
    assert_same_land(emberford(rig), without_bob);
    assert_true(point_equal(bob->presence.figure.stance.at, without_bob->spawn.at));
    rig_crash(rig);
    rig_start(rig);
    assert_same_land(emberford(rig), without_bob);
    city_free(without_bob);
}

static void assert_sound(const struct city *city, const struct city *first, struct player **crowd,
                         int people)
{
    for (int i = 0; i < city->width * city->height; i++) {
        struct city_tile is = city->tiles[i];
        struct city_tile was = first->tiles[i];
        if (is.height > CITY_HEIGHT_MOST ||
            (was.is_town &&
             (is.height != was.height || is.ground != was.ground || is.object != was.object ||
              is.is_cliff != was.is_cliff || is.is_reachable < was.is_reachable))) {
            fail_msg("cell %d, %d is spoilt", i % city->width, i / city->width);
        }
    }
    /* A survey from nothing, so that the quick one after each work is not its own judge. */
    struct city *fresh = city_copy(city);
    city_survey(fresh);
    assert_same_land(city, fresh);
    for (int i = 0; i < people; i++) {
        assert_true(city_tile_at(fresh, crowd[i]->presence.figure.stance.at).is_reachable);
    }
    city_free(fresh);
}

static struct work random_work(struct rng *rng, struct rect site)
{
    enum work_kind kind = (enum work_kind)rng_weighted(rng, (const int[]){5, 3, 1}, 3);
    struct point at = rect_cell(site, rng_below(rng, site.w * site.h));
    struct work work = disc(kind, at, rng_below(rng, 4));
    if (rng_chance(rng, 40)) {
        work.is_round = false;
        work.area.h = rng_between(rng, 1, 9);
    }
    return work;
}

/* The builders stroll about a site and try works on it. Counts the verdicts. */
static void build_at_random(struct rig *rig, const struct city *first, struct player **crowd,
                            int people, uint64_t seed, int verdicts[WORK_VERDICTS])
{
    /* By the town, the map's edge, the river, the crag and the lake. */
    static const struct rect SITES[] = {
        {42, 44, 16, 12}, {0, 56, 12, 14}, {80, 44, 14, 12}, {60, 46, 14, 10}, {84, 90, 16, 12}};
    const struct rect site = SITES[seed % COUNT_OF(SITES)];
    struct rng rng = rng_stream(seed, 0);
    for (int round = 0; round < 60; round++) {
        struct player *player = crowd[round % people];
        struct point stroll = rect_cell(site, rng_below(&rng, site.w * site.h));
        if (city_tile_at(emberford(rig), stroll).is_reachable) {
            world_place(&player->presence, (struct stance){stroll, NORTH});
        }
        enum work_verdict verdict = build(rig, player, random_work(&rng, site));
        verdicts[verdict]++;
        if (verdict == WORK_ALLOWED) {
            assert_sound(emberford(rig), first, crowd, people);
        }
    }
}

static void
random_building_keeps_the_bounds_the_town_and_everyone_safe_and_replays_alike(void **state)
{
    static const char *const NAMES[] = {"Ada", "Bob", "Cyd", "Dee"};
    struct rig *rig = *state;
    rig->config.building.hill_cost = rig->config.building.pit_cost =
        rig->config.building.pond_cost = 0;
    struct city *first = city_copy(emberford(rig));
    struct player *crowd[COUNT_OF(NAMES)];
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        crowd[i] = builder(rig, NAMES[i], ROAD);
        estate_honour(&crowd[i]->estate, 100000);
    }
    int verdicts[WORK_VERDICTS] = {0};
    for (uint64_t seed = 0; seed < 10; seed++) {
        build_at_random(rig, first, crowd, COUNT_OF(crowd), seed, verdicts);
    }
    assert_true(verdicts[WORK_ALLOWED] > 100 && verdicts[WORK_IN_TOWN] > 0);
    assert_true(verdicts[WORK_TRAPS] > 0 && verdicts[WORK_CUTS_OFF] > 0);
    assert_true(verdicts[WORK_DROWNS] > 0);
    struct city *last = city_copy(emberford(rig));
    rig_crash(rig);
    rig_start(rig);
    assert_same_land(emberford(rig), last);
    city_free(last);
    city_free(first);
}

static void the_coach_runs_from_town_to_the_cities_that_are_open(void **state)
{
    struct rig *rig = *state;
    struct player *ada = builder(rig, "Ada", ROAD);
    int saltmere = city_atlas_find(&rig->atlas, "saltmere");
    assert_int_equal(coach_ride(ada, rig->atlas.start), COACH_ALREADY_THERE);
    assert_int_equal(coach_ride(ada, saltmere), COACH_CLOSED);
    rig->atlas.cities[saltmere]->is_open_to_all = true;
    assert_int_equal(coach_ride(ada, saltmere), COACH_IN_WILDS);
    world_place(&ada->presence, emberford(rig)->spawn);
    assert_int_equal(coach_ride(ada, saltmere), COACH_RODE);
    assert_string_equal(ada->character.city, "saltmere");
    struct point behind = point_step(ada->character.stance.at, NORTH);
    assert_int_equal(city_tile_at(ada->presence.city, behind).object, OBJECT_COACH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_newcomer_has_enough_for_one_hill_and_both_outlive_a_crash),
        RIG_TEST(a_work_that_cannot_be_stored_is_taken_back_with_its_cost),
        RIG_TEST(a_work_is_news_for_the_next_tick_of_those_who_can_see_it),
        RIG_TEST(renown_widens_the_radius_and_a_builder_must_stand_near),
        RIG_TEST(only_the_registered_build_and_only_operators_edit_save_and_roll_back),
        RIG_TEST(building_has_a_limit_for_each_player_and_each_city),
        RIG_TEST(nobody_is_drowned_or_walled_in_online_or_away),
        RIG_TEST(a_rollback_takes_back_one_players_works_and_rescues_who_stood_on_them),
        RIG_TEST(random_building_keeps_the_bounds_the_town_and_everyone_safe_and_replays_alike),
        RIG_TEST(the_coach_runs_from_town_to_the_cities_that_are_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
