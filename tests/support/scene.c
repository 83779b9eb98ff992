#include "support/scene.h"

#include "roguehold/data/content/content.h"
#include "support/testing.h"

void scene_start_in(struct scene *scene, const char *mode, uint64_t seed, int depth)
{
    struct fault fault;
    struct content *content = content_load("etc", &fault);
    if (content == NULL) {
        fail_msg("%s", fault.text);
        abort();
    }
    scene->rules = content->rules;
    content_free(content);
    scene->run.mode = rules_find_mode(&scene->rules, mode);
    assert_int_not_equal(scene->run.mode, RULES_NONE);
    scene_restart(scene, seed, depth);
}

void scene_restart(struct scene *scene, uint64_t seed, int depth)
{
    run_start(&scene->rules, scene->run.mode, seed, &scene->run);
    if (depth > 1) {
        run_enter_floor(&scene->rules, &scene->run, depth);
    }
    scene->events.count = 0;
    scene_look(scene);
}

void scene_start(struct scene *scene, uint64_t seed)
{
    scene_start_in(scene, "classic", seed, 1);
}

void scene_look(struct scene *scene)
{
    run_look(&scene->rules, &scene->run);
    perceive(&scene->rules, &scene->run, &scene->sight);
}

static void place_monster(struct scene *scene, int type, struct point at)
{
    struct floor *floor = &scene->run.floor;
    if (scene->rules.monsters[type].traits.disguised) {
        int food = rules_find_item(&scene->rules, "apple");
        struct item disguise = {food, scene->rules.items[food].value.first};
        floor_add_item(floor, (struct floor_item){.item = disguise, .at = at, .lurker = type});
    } else {
        floor_add_monster(floor, monster_new(&scene->rules, type, floor->power, at));
    }
}

static void place_thing(struct scene *scene, char glyph, struct point at)
{
    const struct rules *rules = &scene->rules;
    for (int i = 0; i < rules->monster_count; i++) {
        if (rules->monsters[i].look.glyph == (uint32_t)glyph) {
            place_monster(scene, i, at);
            return;
        }
    }
    for (int i = 0; i < rules->item_count; i++) {
        if (rules->items[i].look.glyph == (uint32_t)glyph) {
            struct item item = {i, rules->items[i].value.first};
            floor_add_item(&scene->run.floor,
                           (struct floor_item){.item = item, .at = at, .lurker = RULES_NONE});
            return;
        }
    }
    fail_msg("nothing has the glyph '%c'", glyph);
}

/* What stands or lies next to a corridor's cell in its row is in that corridor. */
static void place(struct scene *scene, const char *row, struct point at)
{
    static const char tiles[] = TILE_ALPHABET;
    struct floor *floor = &scene->run.floor;
    const char *tile = strchr(tiles, row[at.x]);
    if (tile != NULL) {
        grid_set(&floor->grid, at, (enum tile)(tile - tiles));
        floor->exit = *tile == '>' ? at : floor->exit;
        return;
    }
    bool in_corridor = row[at.x + 1] == ',' || (at.x > 0 && row[at.x - 1] == ',');
    grid_set(&floor->grid, at, in_corridor ? TILE_CORRIDOR : TILE_FLOOR);
    if (row[at.x] == '@') {
        scene->run.hero.at = floor->start = at;
    } else {
        place_thing(scene, row[at.x], at);
    }
}

static bool is_indoors(const struct floor *floor, int x, int y)
{
    enum tile tile = grid_tile(&floor->grid, (struct point){x, y});
    return tile == TILE_FLOOR || tile >= TILE_EXIT;
}

/* A room is the rectangle that reaches east and south from its first cell. */
static struct rect room_from(const struct floor *floor, struct point corner)
{
    struct rect room = {corner.x, corner.y, 0, 0};
    while (is_indoors(floor, room.x + room.w, room.y)) {
        room.w++;
    }
    while (is_indoors(floor, room.x, room.y + room.h)) {
        room.h++;
    }
    return room;
}

static void wall_in_and_find_rooms(struct floor *floor)
{
    struct rect inside = {1, 1, floor->grid.width - 2, floor->grid.height - 2};
    int count = 0;
    for (int y = 0; y < floor->grid.height; y++) {
        for (int x = 0; x < floor->grid.width; x++) {
            struct point at = {x, y};
            if (!rect_contains(inside, at) && grid_is_open(&floor->grid, at)) {
                grid_set(&floor->grid, at, TILE_WALL);
            }
            if (is_indoors(floor, x, y) && floor_room_at(floor, at) < 0 && count < FLOOR_ROOMS) {
                floor->rooms[count++] = room_from(floor, at);
            }
        }
    }
}

static void replace_floor(struct scene *scene, const char *const *rows)
{
    struct floor *floor = &scene->run.floor;
    *floor = (struct floor){.power = {100, 100, 100}, .wealth = 100};
    for (int y = 0; rows[y] != NULL; y++) {
        floor->grid.height = y + 1;
        floor->grid.width = int_max(floor->grid.width, (int)strlen(rows[y]));
        for (int x = 0; rows[y][x] != '\0'; x++) {
            place(scene, rows[y], (struct point){x, y});
        }
    }
    wall_in_and_find_rooms(floor);
    if (!grid_is_open(&floor->grid, floor->exit)) {
        floor->exit = floor->start;
    }
    scene_look(scene);
}

void scene_build(struct scene *scene, const char *const *rows)
{
    scene_start(scene, 1);
    replace_floor(scene, rows);
}

void scene_build_deep(struct scene *scene, const char *const *rows)
{
    scene_start_in(scene, "campaign", 1, 1);
    replace_floor(scene, rows);
    struct floor *floor = &scene->run.floor;
    for (int i = 0; i < floor->monster_count; i++) {
        floor->monsters[i].loot = SCENE_LOOT;
    }
}

bool scene_apply(struct scene *scene, struct action action)
{
    bool done = run_apply(&scene->rules, &scene->run, action, &scene->events);
    perceive(&scene->rules, &scene->run, &scene->sight);
    return done;
}

bool scene_play(struct scene *scene, const char *keys)
{
    static const char moves[] = "wdsa";
    static const char uses[] = "hjke";
    for (; *keys != '\0'; keys++) {
        struct action action = {.kind = *keys == 'f' ? ACTION_SEARCH : ACTION_WAIT};
        if (strchr(moves, *keys) != NULL) {
            action.kind = ACTION_MOVE;
            action.direction = (enum direction)(strchr(moves, *keys) - moves);
        } else if (strchr(uses, *keys) != NULL) {
            action.kind = ACTION_USE;
            action.item_kind = (enum item_kind)(strchr(uses, *keys) - uses);
            action.slot = *++keys - '1';
        }
        if (!scene_apply(scene, action)) {
            return false;
        }
    }
    return true;
}

const struct event *scene_event(const struct scene *scene, enum event_kind kind)
{
    for (int i = 0; i < scene->events.count; i++) {
        if (scene->events.list[i].kind == kind) {
            return &scene->events.list[i];
        }
    }
    return NULL;
}

struct item scene_item(const struct scene *scene, const char *id, int value)
{
    struct item item = {rules_find_item(&scene->rules, id), value};
    assert_int_not_equal(item.type, RULES_NONE);
    return item;
}

void scene_give(struct scene *scene, const char *id, int value)
{
    struct item item = scene_item(scene, id, value);
    pack_add(&scene->run.hero.pack, scene->rules.items[item.type].kind, item);
    scene_look(scene);
}

struct monster_type *scene_type(struct scene *scene, const char *id)
{
    int type = rules_find_monster(&scene->rules, id);
    assert_int_not_equal(type, RULES_NONE);
    return &scene->rules.monsters[type];
}

void scene_toughen(struct scene *scene)
{
    struct run *run = &scene->run;
    run->hero.health = run->hero.stats[STAT_MAX_HEALTH] = AMOUNT_MAX;
    for (int i = 0; i < run->floor.monster_count; i++) {
        run->floor.monsters[i].health = run->floor.monsters[i].stats[STAT_MAX_HEALTH] = AMOUNT_MAX;
    }
    scene_look(scene);
}

struct action scene_random_action(struct rng *rng)
{
    static const int weights[] = {[ACTION_WAIT] = 1, [ACTION_MOVE] = 8, [ACTION_USE] = 2};
    struct action action = {.kind =
                                (enum action_kind)rng_weighted(rng, weights, COUNT_OF(weights))};
    action.direction = (enum direction)rng_below(rng, DIRECTION_COUNT);
    action.item_kind = (enum item_kind)rng_below(rng, PACK_KINDS);
    action.slot = rng_below(rng, 3);
    return action;
}
