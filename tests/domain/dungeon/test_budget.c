#include "support/scene.h"
#include "support/testing.h"

/* The sum of values, by item type; what monsters carry counts as the loot item. */
struct haul {
    int values[RULES_ITEMS_MAX];
};

static struct haul haul_on(const struct scene *scene)
{
    const struct floor *floor = &scene->run.floor;
    struct haul haul = {0};
    int *bounty = &haul.values[scene->rules.combat.loot_item];
    for (int i = 0; i < floor->item_count; i++) {
        const struct floor_item *item = &floor->items[i];
        haul.values[item->item.type] += item->lurker == RULES_NONE ? item->item.value : 0;
        *bounty += item->loot;
    }
    for (int i = 0; i < floor->feature_count; i++) {
        if (floor->features[i].item.type != RULES_NONE) {
            haul.values[floor->features[i].item.type] += floor->features[i].item.value;
        }
    }
    for (int i = 0; i < floor->monster_count; i++) {
        *bounty += floor->monsters[i].loot;
    }
    return haul;
}

static void note_gains(struct scene *scene, struct haul *gained)
{
    for (int i = 0; i < scene->events.count; i++) {
        const struct event *event = &scene->events.list[i];
        if (event->kind == EVENT_PICKED_UP || event->kind == EVENT_GATHERED) {
            gained->values[event->item.type] += event->item.value;
        }
    }
    scene->run.hero.pack = (struct pack){0};
    scene->run.hero.health = AMOUNT_MAX;
}

/* Goes for one monster, item or holder, by the rules. False if the floor has none left. */
static bool plunder_one(struct scene *scene, struct rng *rng, struct haul *gained)
{
    const struct floor *floor = &scene->run.floor;
    struct point targets[FLOOR_MONSTERS_MAX + FLOOR_ITEMS_MAX + FLOOR_FEATURES_MAX];
    int count = 0;
    for (int i = 0; i < floor->monster_count; i++) {
        targets[count++] = floor->monsters[i].at;
    }
    for (int i = 0; i < floor->item_count; i++) {
        targets[count++] = floor->items[i].at;
    }
    for (int i = 0; i < floor->feature_count; i++) {
        if (feature_is_solid(floor->features[i].kind)) {
            targets[count++] = floor->features[i].at;
        }
    }
    if (count == 0) {
        return false;
    }
    scene_give(scene, "apple", 1);
    pouch_add(&scene->run.hero.pouch, scene_item(scene, "key", 1));
    if (!scene_approach(scene, targets[rng_below(rng, count)]) &&
        scene_event(scene, EVENT_ASKS) != NULL) {
        scene_choose(scene, scene_choice(scene, CHOICE_TEND) ? CHOICE_TEND : CHOICE_UNLOCK);
    }
    note_gains(scene, gained);
    return true;
}

/* Monsters stay where they are, so that a hero who leaps about always has a cell to leap to. */
static void start_mighty(struct scene *scene, uint64_t seed, int depth)
{
    for (int i = 0; i < scene->rules.monster_count; i++) {
        scene->rules.monsters[i].speed = 0;
    }
    scene->rules.deep.wounded.turns = AMOUNT_MAX;
    scene->rules.deep.secrets.safe_chance = 0;
    scene_restart(scene, seed, depth);
    struct hero *hero = &scene->run.hero;
    hero->health = hero->stats[STAT_MAX_HEALTH] = hero->stats[STAT_STRENGTH] = AMOUNT_MAX;
}

TEST(one_full_clear_takes_the_whole_budget_and_the_game_says_so)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    struct rng rng = rng_stream(1, 0);
    for (int depth = 1; depth <= 19; depth += 2) {
        start_mighty(&scene, (uint64_t)depth, depth);
        struct haul budget = haul_on(&scene), gained = {0}, nothing = {0};
        int announced = 0;
        while (plunder_one(&scene, &rng, &gained)) {
            announced += scene_event(&scene, EVENT_PICKED_CLEAN) != NULL;
            assert_int_equal(scene.sight.picked_clean,
                             memcmp(&gained, &budget, sizeof budget) == 0);
        }
        assert_int_equal(announced, 1);
        assert_true(scene_visit(&scene, FEATURE_SECRET_PASSAGE) &&
                    scene_choose(&scene, CHOICE_PASSAGE));
        assert_non_null(scene_event(&scene, EVENT_PICKED_CLEAN));
        struct haul left = haul_on(&scene);
        assert_memory_equal(&left, &nothing, sizeof left);
    }
}

TEST(no_mix_of_new_layouts_and_returns_yields_more_than_the_first_layout_held)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    scene.rules.deep.wounded.chance = 0;
    struct rng rng = rng_stream(2, 0);
    for (int depth = 1; depth <= 19; depth += 2) {
        start_mighty(&scene, (uint64_t)depth, depth);
        struct haul budget = haul_on(&scene), gained = {0};
        for (int visit = 0; visit < 200 && !scene.sight.picked_clean; visit++) {
            for (int i = 0; i < 20 && plunder_one(&scene, &rng, &gained); i++) {
            }
            /* Neither going deeper meanwhile nor an easier dungeon changes the budget. */
            scene.run.adaptation = (struct adaptation){.level = -visit % 4, .shortage = ITEM_FOOD};
            run_enter_floor(&scene.rules, &scene.run, depth + 1);
            run_enter_floor(&scene.rules, &scene.run, depth);
        }
        assert_memory_equal(&gained, &budget, sizeof budget);
    }
}

TEST(a_new_layout_is_no_second_try_at_a_lock)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    scene.rules.deep.containers.chests = (struct curve){100, 0, 100};
    scene_restart(&scene, 1, 2);
    const struct floor *floor = &scene.run.floor;
    struct feature first = floor->features[floor_find_feature(floor, FEATURE_CHEST)];
    run_enter_floor(&scene.rules, &scene.run, 2);
    struct feature second = floor->features[floor_find_feature(floor, FEATURE_CHEST)];
    assert_false(point_equal(first.at, second.at));
    assert_true(first.type == second.type && first.amount == second.amount);
}

/* All that `b` holds is in `a`, where it lies and as it is. */
static void assert_holds_part(const struct floor *a, const struct floor *b)
{
    for (int i = 0; i < b->item_count; i++) {
        int twin = floor_item_at(a, b->items[i].at);
        assert_true(twin >= 0 && a->items[twin].lurker == b->items[i].lurker);
        assert_memory_equal(&a->items[twin].item, &b->items[i].item, sizeof(struct item));
    }
    for (int i = 0; i < b->feature_count; i++) {
        int twin = floor_feature_at(a, b->features[i].at);
        assert_true(twin >= 0);
        assert_memory_equal(&a->features[twin], &b->features[i], offsetof(struct feature, hidden));
    }
}

static void assert_same_floor(const struct floor *a, const struct floor *b)
{
    assert_memory_equal(a->rooms, b->rooms, sizeof a->rooms);
    assert_memory_equal(a->corridors, b->corridors, sizeof a->corridors);
    assert_true(point_equal(a->start, b->start) && point_equal(a->exit, b->exit));
    assert_int_equal(a->hall.event, b->hall.event);
    assert_int_equal(a->monster_count, b->monster_count);
    for (int i = 0; i < a->monster_count; i++) {
        assert_memory_equal(&a->monsters[i], &b->monsters[i], offsetof(struct monster, loot));
    }
    assert_holds_part(a, b);
}

static void take_the_stairs(struct scene *scene, struct floor *hall)
{
    struct floor *floor = &scene->run.floor;
    floor_empty(floor);
    assert_true(scene_approach(scene, floor->exit));
    *hall = *floor;
    floor_empty(floor);
    struct rect room = floor->hall.room;
    assert_true(scene_approach(scene, (struct point){room.x + room.w - 1, rect_centre(room).y}));
}

TEST(two_players_get_the_same_daily_floors_whatever_they_do)
{
    struct scene idle, busy;
    scene_start_in(&idle, "daily", 1, 1);
    idle.rules.deep.wounded.chance = 0;
    start_mighty(&idle, 77, 1);
    busy = idle;
    struct rng rng = rng_stream(3, 0);
    struct haul gained = {0};
    while (idle.run.outcome == OUTCOME_LIVING) {
        assert_same_floor(&idle.run.floor, &busy.run.floor);
        assert_int_equal(idle.run.floor.item_count, busy.run.floor.item_count);
        for (int layout = 0; layout < 2; layout++) {
            for (int i = 0; i < 10 && plunder_one(&busy, &rng, &gained); i++) {
            }
            run_enter_floor(&idle.rules, &idle.run, idle.run.depth);
            run_enter_floor(&busy.rules, &busy.run, busy.run.depth);
            assert_same_floor(&idle.run.floor, &busy.run.floor);
        }
        busy.run.adaptation.ordeal.close_calls = 9;
        struct floor halls[2];
        take_the_stairs(&idle, &halls[0]);
        take_the_stairs(&busy, &halls[1]);
        assert_same_floor(&halls[0], &halls[1]);
    }
    assert_int_equal(busy.run.outcome, OUTCOME_WON);
    assert_true(busy.run.statistics.treasure > idle.run.statistics.treasure);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_full_clear_takes_the_whole_budget_and_the_game_says_so),
        cmocka_unit_test(no_mix_of_new_layouts_and_returns_yields_more_than_the_first_layout_held),
        cmocka_unit_test(a_new_layout_is_no_second_try_at_a_lock),
        cmocka_unit_test(two_players_get_the_same_daily_floors_whatever_they_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
