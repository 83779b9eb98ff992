#include "support/scene.h"
#include "support/testing.h"

struct marks {
    bool cells[GRID_HEIGHT_MAX][GRID_WIDTH_MAX];
};

/* A flood of the test's own, so that the generator's check is not its own judge. */
static void flood(const struct floor *floor, struct point at, struct marks *reached)
{
    if (!grid_is_open(&floor->grid, at) || reached->cells[at.y][at.x]) {
        return;
    }
    reached->cells[at.y][at.x] = true;
    for (enum direction way = NORTH; way <= WEST && !point_equal(at, floor->exit); way++) {
        flood(floor, point_step(at, way), reached);
    }
}

static void mark_corridor(const struct floor *floor, const struct corridor *corridor,
                          struct marks *dug)
{
    struct point at = corridor->corners[0];
    assert_int_equal(grid_tile(&floor->grid, at), TILE_DOOR);
    assert_true(rect_contains(rect_grow(floor->rooms[corridor->from], 1), at));
    dug->cells[at.y][at.x] = true;
    for (int i = 1; i < CORRIDOR_CORNERS; i++) {
        struct point to = corridor->corners[i];
        assert_true(at.x == to.x || at.y == to.y);
        while (!point_equal(at, to)) {
            at.x += (to.x > at.x) - (to.x < at.x);
            at.y += (to.y > at.y) - (to.y < at.y);
            dug->cells[at.y][at.x] = true;
        }
    }
    assert_int_equal(grid_tile(&floor->grid, at), TILE_DOOR);
    assert_true(rect_contains(rect_grow(floor->rooms[corridor->to], 1), at));
}

/* One room, walls and all, to each section. */
static void mark_room(const struct floor *floor, int index, struct marks *dug)
{
    const struct grid *grid = &floor->grid;
    struct rect walls = rect_grow(floor->rooms[index], 1);
    assert_true(walls.x >= 0 && walls.y >= 0);
    assert_int_equal(walls.x * 3 / grid->width, index % 3);
    assert_int_equal((walls.x + walls.w - 1) * 3 / grid->width, index % 3);
    assert_int_equal(walls.y * 3 / grid->height, index / 3);
    assert_int_equal((walls.y + walls.h - 1) * 3 / grid->height, index / 3);
    for (int y = walls.y; y < walls.y + walls.h; y++) {
        for (int x = walls.x; x < walls.x + walls.w; x++) {
            struct point at = {x, y};
            enum tile tile = grid_tile(grid, at);
            if (rect_contains(floor->rooms[index], at)) {
                assert_int_equal(tile, point_equal(at, floor->exit) ? TILE_EXIT : TILE_FLOOR);
                dug->cells[y][x] = true;
            } else {
                assert_true(tile == TILE_WALL || tile == TILE_DOOR);
            }
        }
    }
}

/* The cells that can be reached on foot are exactly those of the stored rooms and corridors. */
static void check_layout(const struct floor *floor)
{
    struct marks dug = {0}, reached = {0};
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        mark_room(floor, i, &dug);
    }
    assert_in_range(floor->corridor_count, FLOOR_ROOMS, FLOOR_CORRIDORS_MAX); /* so, a loop */
    for (int i = 0; i < floor->corridor_count; i++) {
        mark_corridor(floor, &floor->corridors[i], &dug);
    }
    flood(floor, floor->start, &reached);
    assert_true(memcmp(&dug, &reached, sizeof dug) == 0);
}

static void check_place(const struct floor *floor, struct point at, bool is_monster,
                        struct marks *taken)
{
    assert_int_equal(grid_tile(&floor->grid, at), TILE_FLOOR);
    assert_false(taken->cells[at.y][at.x]);
    taken->cells[at.y][at.x] = true;
    assert_false(is_monster && floor_room_at(floor, at) == floor_room_at(floor, floor->start));
}

static void check_floor(const struct run *run)
{
    const struct floor *floor = &run->floor;
    check_layout(floor);
    assert_true(point_equal(run->hero.at, floor->start));
    assert_true(floor_room_at(floor, floor->exit) >= 0);
    assert_int_not_equal(floor_room_at(floor, floor->start), floor_room_at(floor, floor->exit));
    struct marks taken = {0};
    check_place(floor, floor->start, false, &taken);
    for (int i = 0; i < floor->monster_count; i++) {
        check_place(floor, floor->monsters[i].at, true, &taken);
    }
    for (int i = 0; i < floor->item_count; i++) {
        check_place(floor, floor->items[i].at, floor->items[i].lurker != RULES_NONE, &taken);
    }
    assert_true(floor->item_count + floor->monster_count + PACK_SLOTS + 1 <= FLOOR_ITEMS_MAX);
}

TEST(ten_thousand_floors_hold_every_invariant)
{
    struct scene scene;
    scene_start(&scene, 1);
    struct run *run = &scene.run;
    for (int i = 0; i < 10000; i++) {
        run->seed = (uint64_t)i;
        run->adaptation.level = i % 5 - 2;
        run_enter_floor(&scene.rules, run, 1 + i % 21);
        assert_true(run->floor.grid.width == 59 && run->floor.grid.height == 20);
        check_floor(run);
    }
}

TEST(so_do_crowded_floors_of_every_size_that_content_may_ask_for)
{
    struct scene scene;
    scene_start(&scene, 1);
    struct plan *plan = &scene.rules.plans[scene.rules.modes[scene.run.mode].plan];
    plan->room_width = 3;
    plan->monsters = plan->items[ITEM_FOOD] = (struct curve){AMOUNT_MAX, 0, AMOUNT_MAX};
    for (plan->width = 18; plan->width <= GRID_WIDTH_MAX; plan->width++) {
        plan->height = 15 + (plan->width - 18) % (GRID_HEIGHT_MAX - 14);
        run_start(&scene.rules, scene.run.mode, (uint64_t)plan->width, &scene.run);
        check_floor(&scene.run);
    }
}

TEST(the_generators_own_check_notices_what_cannot_be_reached)
{
    struct scene scene;
    SCENE(&scene, "######", "#@..>#", "######");
    assert_true(floor_is_connected(&scene.run.floor));
    SCENE(&scene, "######", "#@>#.#", "######");
    assert_false(floor_is_connected(&scene.run.floor));
    SCENE(&scene, "######", "#@.>.#", "######");
    assert_false(floor_is_connected(&scene.run.floor));
}

TEST(rooms_corridors_and_the_start_vary)
{
    struct scene scene;
    scene_start(&scene, 1);
    const struct floor *floor = &scene.run.floor;
    uint64_t widths = 0, lefts = 0, corridors = 0, starts = 0, ends = 0, offsets = 0;
    for (scene.run.seed = 0; scene.run.seed < 200; scene.run.seed++) {
        run_enter_floor(&scene.rules, &scene.run, 1);
        int start = floor_room_at(floor, floor->start);
        widths |= UINT64_C(1) << floor->rooms[0].w;
        lefts |= UINT64_C(1) << floor->rooms[0].x;
        corridors |= UINT64_C(1) << floor->corridor_count;
        starts |= UINT64_C(1) << start;
        ends |= UINT64_C(1) << floor_room_at(floor, floor->exit);
        offsets |= UINT64_C(1) << (floor->start.x - floor->rooms[start].x);
    }
    assert_true(__builtin_popcountll(widths) >= 10 && __builtin_popcountll(lefts) >= 10);
    assert_true(__builtin_popcountll(corridors) >= 3 && __builtin_popcountll(offsets) >= 10);
    assert_true(starts == 0x1ff && ends == 0x1ff);
}

struct census {
    int monsters, strength, useful, treasure;
};

static struct census census_at(struct scene *scene, int depth)
{
    const struct floor *floor = &scene->run.floor;
    struct census census = {0};
    for (scene->run.seed = 0; scene->run.seed < 200; scene->run.seed++) {
        run_enter_floor(&scene->rules, &scene->run, depth);
        census.monsters += floor->monster_count;
        for (int i = 0; i < floor->monster_count; i++) {
            census.strength += floor->monsters[i].stats[STAT_STRENGTH];
        }
        for (int i = 0; i < floor->item_count; i++) {
            struct floor_item item = floor->items[i];
            bool treasure = scene->rules.items[item.item.type].kind == ITEM_TREASURE;
            census.treasure += item.lurker == RULES_NONE && treasure ? item.item.value : 0;
            census.useful += item.lurker == RULES_NONE && !treasure;
        }
    }
    census.strength = census.strength * 100 / int_max(1, census.monsters);
    return census;
}

TEST(with_depth_monsters_and_treasure_grow_and_useful_items_get_rarer)
{
    struct scene scene;
    scene_start(&scene, 1);
    struct census above = census_at(&scene, 1);
    for (int depth = 6; depth <= 21; depth += 5) {
        struct census below = census_at(&scene, depth);
        assert_true(below.monsters > above.monsters);
        assert_true(below.strength > above.strength);
        assert_true(below.treasure > above.treasure);
        assert_true(below.useful < above.useful);
        above = below;
    }
}

TEST(a_floor_is_the_same_however_the_one_before_was_played)
{
    struct scene idle, busy;
    scene_start(&idle, 5);
    busy = idle;
    struct rng rng = rng_stream(5, 0);
    for (int i = 0; i < 100; i++) {
        scene_apply(&busy, scene_random_action(&rng));
    }
    assert_int_not_equal(busy.run.dice.state, idle.run.dice.state);
    run_enter_floor(&idle.rules, &idle.run, 2);
    run_enter_floor(&busy.rules, &busy.run, 2);
    assert_memory_equal(&idle.run.floor.grid, &busy.run.floor.grid, sizeof(struct grid));
    assert_int_equal(idle.run.floor.monster_count, busy.run.floor.monster_count);
    for (int i = 0; i < idle.run.floor.monster_count; i++) {
        assert_int_equal(idle.run.floor.monsters[i].type, busy.run.floor.monsters[i].type);
        assert_true(point_equal(idle.run.floor.monsters[i].at, busy.run.floor.monsters[i].at));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_floors_hold_every_invariant),
        cmocka_unit_test(so_do_crowded_floors_of_every_size_that_content_may_ask_for),
        cmocka_unit_test(the_generators_own_check_notices_what_cannot_be_reached),
        cmocka_unit_test(rooms_corridors_and_the_start_vary),
        cmocka_unit_test(with_depth_monsters_and_treasure_grow_and_useful_items_get_rarer),
        cmocka_unit_test(a_floor_is_the_same_however_the_one_before_was_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
