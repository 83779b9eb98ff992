/* The part of scene.h that is about the deep systems. */
#include "roguehold/domain/dungeon/sight.h"
#include "support/scene.h"
#include "support/testing.h"

struct action scene_random_deep_action(const struct scene *scene, struct rng *rng)
{
    const struct choices *choices = &scene->sight.choices;
    if (choices->count > 0 && rng_chance(rng, 50)) {
        return action_choose(&choices->list[rng_below(rng, choices->count)]);
    }
    struct action action = scene_random_action(rng);
    if (rng_chance(rng, 15)) {
        action.kind = rng_chance(rng, 50) ? ACTION_SEARCH : ACTION_CHOOSE;
        action.choice = (enum choice_kind)rng_below(rng, CHOICE_KIND_COUNT);
        action.subject = rng_below(rng, 12);
    }
    return action;
}

struct feature *scene_feature(struct scene *scene, enum feature_kind kind, int type,
                              struct point at)
{
    struct floor *floor = &scene->run.floor;
    floor_add_feature(floor,
                      (struct feature){.kind = kind, .type = type, .at = at, .item = NO_ITEM});
    scene_look(scene);
    return &floor->features[floor->feature_count - 1];
}

struct adventurer *scene_adventurer(struct scene *scene, enum temper temper, struct point at)
{
    struct floor *floor = &scene->run.floor;
    int type = 0;
    while (scene->rules.deep.adventurers[type].temper != temper) {
        assert_true(++type < scene->rules.deep.adventurer_count);
    }
    struct adventurer *adventurer = &floor->adventurers[floor->adventurer_count++];
    *adventurer = (struct adventurer){.type = type, .at = at, .health = 500, .stats = {500, 10, 5}};
    scene_look(scene);
    return adventurer;
}

const struct seen_feature *scene_seen(const struct scene *scene, enum feature_kind kind)
{
    return sight_find_feature(&scene->sight, kind);
}

const struct choice *scene_choice(const struct scene *scene, enum choice_kind kind)
{
    for (int i = 0; i < scene->sight.choices.count; i++) {
        if (scene->sight.choices.list[i].kind == kind) {
            return &scene->sight.choices.list[i];
        }
    }
    return NULL;
}

bool scene_choose(struct scene *scene, enum choice_kind kind)
{
    const struct choice *choice = scene_choice(scene, kind);
    if (choice == NULL) {
        fail_msg("\"%s\" is not among the choices", choice_kind_names[kind]);
        return false;
    }
    return scene_apply(scene, action_choose(choice));
}

bool scene_approach(struct scene *scene, struct point cell)
{
    const struct floor *floor = &scene->run.floor;
    for (enum direction way = NORTH; way <= WEST; way++) {
        struct point from = point_step(cell, direction_opposite(way));
        if (grid_is_open(&floor->grid, from) && !grid_is_blocked(&floor->grid, from) &&
            floor_monster_at(floor, from) < 0 && floor_adventurer_at(floor, from) < 0) {
            scene->run.hero.at = from;
            scene_look(scene);
            return scene_apply(scene, (struct action){.kind = ACTION_MOVE, .direction = way});
        }
    }
    scene->events.count = 0;
    return false;
}

bool scene_visit(struct scene *scene, enum feature_kind kind)
{
    struct floor *floor = &scene->run.floor;
    int index = floor_find_feature(floor, kind);
    assert_true(index >= 0);
    floor->features[index].hidden = false;
    return scene_approach(scene, floor->features[index].at);
}

struct depth_record *scene_record(struct scene *scene)
{
    return &scene->run.ledger.records[ledger_slot(scene->run.depth)];
}
