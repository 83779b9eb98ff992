#include "support/snapshots.h"

#include "roguehold/data/runs/run_json.h"
#include "support/leaves.h"
#include "support/testing.h"

void snapshots_save_and_load(struct scene *scene)
{
    char *text = run_json_print(&scene->rules, &scene->run);
    memset(&scene->run, 0, sizeof scene->run);
    struct fault fault;
    if (!run_json_parse(&scene->rules, text, &scene->run, &fault)) {
        fail_msg("%s", fault.text);
    }
    free(text);
    scene_look(scene);
}

void snapshots_assert_same_run(const struct scene *a, const struct scene *b)
{
    char hashes[2][RUN_HASH_SIZE];
    run_json_hash(&a->rules, &a->run, hashes[0]);
    run_json_hash(&b->rules, &b->run, hashes[1]);
    assert_string_equal(hashes[0], hashes[1]);
    /* The hash alone would miss a field that the snapshot leaves out. */
    assert_memory_equal(&a->run.floor.grid, &b->run.floor.grid, sizeof(struct grid));
    assert_memory_equal(&a->run.adaptation, &b->run.adaptation, sizeof(struct adaptation));
    assert_memory_equal(&a->run.statistics, &b->run.statistics, sizeof(struct statistics));
    assert_memory_equal(&a->run.ledger, &b->run.ledger, sizeof(struct ledger));
    assert_memory_equal(&a->run.trade, &b->run.trade, sizeof(struct trade));
    assert_memory_equal(&a->run.reputation, &b->run.reputation,
                        offsetof(struct reputation, outcast) + sizeof(bool));
    assert_memory_equal(a->run.hero.blessings, b->run.hero.blessings, sizeof a->run.hero.blessings);
    assert_int_equal(a->sight.item_count, b->sight.item_count);
    assert_int_equal(a->sight.hint.type, b->sight.hint.type);
}

void snapshots_assert_refused(struct scene *scene, const char *path, const char *value,
                              const char *cause)
{
    struct run before;
    memcpy(&before, &scene->run, sizeof before);
    json_t *json = run_json_encode(&scene->rules, &scene->run);
    leaves_set(json, path, value);
    struct fault fault;
    assert_false(run_json_decode(&scene->rules, json, &scene->run, &fault));
    assert_contains(fault.text, cause);
    assert_memory_equal(&before, &scene->run, sizeof before);
    json_decref(json);
}
