#include "meadow.h"

#include "city_sketch.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/content/languages.h"
#include "roguehold/data/content/lore_file.h"
#include "testing.h"

struct lore *meadow_load_lore(void)
{
    struct fault fault;
    struct languages languages;
    assert_true(languages_load(&languages, "etc", &fault));
    struct lore *lore = lore_file_load("etc", &languages.catalogs[0], &fault);
    languages_release(&languages);
    if (lore == NULL) {
        fail_msg("%s", fault.text);
    }
    return memory_require(lore);
}

int meadow_open(void **state)
{
    struct meadow *meadow = *state = memory_new(sizeof *meadow);
    struct lore *lore = meadow->lore = meadow_load_lore();
    lore->beast_count = lore->node_count = lore->person_count = 0;
    lore->tuning.damage = (struct spread){4, 4};
    lore->tuning.patrol_steps = 0;
    return 0;
}

int meadow_close(void **state)
{
    struct meadow *meadow = *state;
    life_free(meadow->life);
    if (meadow->crowd != NULL) {
        crowd_free(meadow->crowd);
    }
    city_free(meadow->city);
    lore_free(meadow->lore);
    free(meadow);
    return 0;
}

struct beast_kind *meadow_add_beast(struct meadow *meadow, int steps)
{
    struct beast_kind *beast = &meadow->lore->beasts[meadow->lore->beast_count++];
    *beast = (struct beast_kind){
        .id = "wolf",
        .habitat = {.count = 1, .steps = {steps, steps}, .return_seconds = 60},
        .health = 10,
        .damage = {7, 7},
        .notice = 4,
        .patrol_ms = 500,
        .chase_ms = 200,
        .blow_ms = 1000,
        .renown = 5,
        .yields = {{{lore_good(meadow->lore, "pelt"), 100, {2, 2}}}, 1},
    };
    return beast;
}

struct node_kind *meadow_add_node(struct meadow *meadow, int steps)
{
    struct node_kind *node = &meadow->lore->nodes[meadow->lore->node_count++];
    *node = (struct node_kind){
        .id = "deadwood",
        .habitat = {.count = 1, .steps = {steps, steps}, .return_seconds = 60},
        .yields = {{{lore_good(meadow->lore, "timber"), 100, {3, 3}}}, 1},
    };
    return node;
}

static void see(void *context, struct visitor *visitor, const struct deed *deed)
{
    (void)context;
    CONTAINER_OF(visitor, struct walker, visitor)->deeds[deed->kind]++;
}

static void admit(struct meadow *meadow, struct walker *walker, int64_t id)
{
    walker->figure.stance = meadow->city->spawn;
    walker->estate = estate_new(meadow->lore, 30);
    walker->visitor =
        (struct visitor){.id = id, .figure = &walker->figure, .estate = &walker->estate};
    crowd_add(meadow->crowd, &walker->figure);
    life_join(meadow->life, &walker->visitor);
}

void meadow_start(struct meadow *meadow, const char *rows)
{
    struct city *city = meadow->city = city_sketch(rows);
    city->town[city->town_count++] = (struct rect){0, 0, MEADOW_TOWN_WIDTH, city->height};
    city_survey(city);
    meadow->crowd = crowd_new(city);
    meadow->life =
        life_new(&(struct life_setting){meadow->lore, city, meadow->crowd, {see, NULL}, 1});
    admit(meadow, &meadow->ada, 1);
    admit(meadow, &meadow->bob, 2);
}

void meadow_put(struct meadow *meadow, struct walker *walker, int x, int y)
{
    crowd_move(meadow->crowd, &walker->figure, (struct stance){{x, y}, EAST});
}

bool meadow_wait(struct meadow *meadow, int ms)
{
    bool is_awake = false;
    for (int passed = 0; passed < ms; passed += MEADOW_TICK_MS) {
        meadow->now_ms += MEADOW_TICK_MS;
        is_awake = life_tick(meadow->life, meadow->now_ms);
    }
    return is_awake;
}

const struct being *meadow_find(const struct meadow *meadow, enum being_kind kind)
{
    int width = meadow->city->width;
    for (int i = 0; i < width * meadow->city->height; i++) {
        const struct being *being =
            life_find(meadow->life, kind, (struct point){i % width, i / width});
        if (being != NULL) {
            return being;
        }
    }
    return NULL;
}
