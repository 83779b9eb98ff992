#include "roguehold/service/players/estates.h"
#include "roguehold/service/world/wilds.h"
#include "support/city_sketch.h"
#include "support/rig.h"
#include "support/testing.h"

static struct player *newcomer(struct rig *rig, const char *name)
{
    return rig_join(rig, rig_register(rig, name));
}

/* Puts the player on the open cell to the west of a being, and returns the being. */
static const struct being *stand_before(struct player *player, enum being_kind kind)
{
    const struct city *city = player->presence.city;
    for (int i = 0; i < city->width * city->height; i++) {
        struct point at = {i % city->width, i / city->width};
        const struct being *being = life_at(wilds_life(player), point_step(at, EAST));
        if (being != NULL && being->kind == kind && city->tiles[i].is_reachable &&
            city->tiles[i].is_town == (kind == BEING_PERSON)) {
            world_place(&player->presence, (struct stance){at, EAST});
            return being;
        }
    }
    fail_msg("there is no %s", being_group(kind));
    return NULL;
}

static void a_townsperson_never_blocks_a_step(void **state)
{
    struct player *ada = newcomer(*state, "Ada");
    struct point cell = stand_before(ada, BEING_PERSON)->stance.at;
    world_step(&ada->presence, EAST);
    assert_point(ada->presence.figure.stance.at, cell.x, cell.y);
}

static void a_step_into_a_beast_is_a_blow_with_a_hit_effect(void **state)
{
    struct player *ada = newcomer(*state, "Ada");
    const struct being *beast = stand_before(ada, BEING_BEAST);
    world_step(&ada->presence, EAST);
    assert_int_equal(ada->presence.figure.stance.at.x, beast->stance.at.x - 1);
    const struct city_effect *effect = effects_recent(world_scene(&ada->presence).effects, 0);
    assert_int_equal(effect->kind, EFFECT_BLOW);
    assert_true(effect->amount > 0);
    assert_int_equal(effect->amount, beast->max_health - beast->health);
}

static void a_step_onto_a_node_gathers_it_and_a_crash_loses_nothing(void **state)
{
    struct rig *rig = *state;
    struct player *ada = newcomer(rig, "Ada");
    int64_t account = ada->account.id;
    stand_before(ada, BEING_NODE);
    world_step(&ada->presence, EAST);
    const struct stack gathered = ada->estate.satchel[0];
    assert_true(gathered.count > 0);
    rig_crash(rig);
    rig_start(rig);
    assert_int_equal(estate_count(&rig_join(rig, account)->estate, gathered.good), gathered.count);
}

static void all_of_an_estate_is_there_after_leaving_at_once(void **state)
{
    struct rig *rig = *state;
    struct player *ada = newcomer(rig, "Ada");
    int64_t account = ada->account.id;
    struct estate estate = {
        .health = 7, .max_health = 30, .materials = 8, .renown = 9, .slain = 10};
    estate.satchel[SATCHEL_SLOTS - 1] = (struct stack){"moonbeam", 3};
    estate_remember(&estate, "kit");
    ada->estate = estate;
    estates_touch(ada);
    players_leave(ada);
    assert_memory_equal(&rig_join(rig, account)->estate, &estate, sizeof estate);
}

static void a_defeated_player_wakes_in_town(void **state)
{
    struct rig *rig = *state;
    for (int i = 0; i < rig->lore->beast_count; i++) {
        rig->lore->beasts[i].notice = rig->lore->beasts[i].chase_ms = 1;
    }
    struct player *ada = newcomer(rig, "Ada");
    ada->estate.health = 1;
    stand_before(ada, BEING_BEAST);
    const struct point spawn = ada->presence.city->spawn.at;
    RIG_UNTIL(rig, point_equal(ada->character.stance.at, spawn));
    assert_int_equal(world_scene(&ada->presence).health, 30 * rig->lore->tuning.wake_percent / 100);
}

static void beasts_wait_while_players_keys_wait_for_the_disk(void **state)
{
    struct rig *rig = *state;
    for (int i = 0; i < rig->lore->beast_count; i++) {
        rig->lore->beasts[i].notice = 1;
    }
    struct player *ada = newcomer(rig, "Ada");
    rig_settle(rig);
    rig->config.storage.window_ms = 1;
    rig->disk.hangs = true;
    estates_touch(ada);
    RIG_UNTIL(rig, store_health(rig->realm->store) != STORE_KEEPING_UP);
    const struct being *beast = stand_before(ada, BEING_BEAST);
    const uint64_t before_tick = ada->presence.seen_crowd;
    RIG_UNTIL(rig, ada->presence.seen_crowd != before_tick);
    assert_false(beast->is_chasing);
    rig->disk.hangs = false;
    RIG_UNTIL(rig, beast->is_chasing);
}

static void a_deep_run_earns_its_renown_once_and_the_estate_outlives_the_hero(void **state)
{
    struct rig *rig = *state;
    rig->lore->tuning.deep_from_floor = 1;
    rig->lore->tuning.deep_renown = rig->lore->titles[1].renown;
    struct player *ada = newcomer(rig, "Ada");
    int64_t account = ada->account.id;
    estate_add(rig->lore, &ada->estate, "pearl", 1);
    rig_delve(rig, ada);
    rig_act(rig, ada, (struct action){.kind = ACTION_ABANDON});
    assert_ptr_equal(ada->title, &rig->lore->titles[1]);
    rig_crash(rig);
    rig_start(rig);
    ada = rig_join(rig, account);
    assert_int_equal(estate_renown(rig->lore, &ada->estate), rig->lore->tuning.deep_renown);
    assert_int_equal(estate_count(&ada->estate, "pearl"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_townsperson_never_blocks_a_step),
        RIG_TEST(a_step_into_a_beast_is_a_blow_with_a_hit_effect),
        RIG_TEST(a_step_onto_a_node_gathers_it_and_a_crash_loses_nothing),
        RIG_TEST(all_of_an_estate_is_there_after_leaving_at_once),
        RIG_TEST(a_defeated_player_wakes_in_town),
        RIG_TEST(beasts_wait_while_players_keys_wait_for_the_disk),
        RIG_TEST(a_deep_run_earns_its_renown_once_and_the_estate_outlives_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
