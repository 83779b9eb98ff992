#include <stdio.h>
#include <string.h>

#include "lore_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/domain/life/dialogue.h"

enum {
    DELAY_MS_MOST = 600000,
    SECONDS_MOST = 86400,
    STEPS_MOST = 999,
    ROUTE_STEPS_MOST = 99,
};

#define TUNING(field) #field, offsetof(struct lore_tuning, field)

static const struct {
    const char *key;
    size_t offset;
    int lowest, highest;
} TUNINGS[] = {
    {TUNING(active_steps), LORE_CHASE_MOST, CITY_SIDE_MOST},
    {TUNING(greet_steps), 1, 8},
    {TUNING(talk_steps), 1, 8},
    {TUNING(letter_ms), 1, 1000},
    {TUNING(walk_on_ms), 0, 5000},
    {TUNING(reach_steps), 1, 4},
    {TUNING(cooldown_ms), 1, DELAY_MS_MOST},
    {TUNING(wake_percent), 1, 100},
    {TUNING(patrol_steps), 0, LORE_CHASE_MOST},
    {TUNING(leash_steps), 1, LORE_CHASE_MOST},
    {TUNING(stack), 1, LORE_STACK_MOST},
    {TUNING(first_materials), 0, 999999},
    {TUNING(most_materials), 1, 999999},
    {TUNING(ground_items), 1, 1024},
    {TUNING(ground_items_each), 1, 1024},
    {TUNING(ground_seconds), 1, SECONDS_MOST},
    {TUNING(deep_from_floor), 1, 999},
    {TUNING(deep_renown), 0, LORE_AMOUNT_MOST},
};

void lore_file_need_words(struct node node, const struct lore_source *source, const char *group,
                          const char *id)
{
    char key[2 * CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "%s.%s", group, id);
    if (catalog_find(source->words, key) == NULL) {
        node_fail(node, "there is no message \"%s\" in lang/%s", key, source->words->code);
    }
}

const struct good *lore_file_good(struct node node, const struct lore *lore)
{
    char id[LORE_ID_BYTES];
    node_id(node, id, sizeof id);
    const struct good *good = lore_good(lore, id);
    if (good == NULL) {
        node_fail(node, "there is no good \"%s\"", id);
    }
    return good;
}

/* The id of a list's entry: unlike those before it, and with a name in the group. */
static void read_id(struct node list, int index, const struct lore_source *source,
                    const char *group, char id[LORE_ID_BYTES])
{
    struct node node = node_get(node_at(list, index), "id");
    node_id(node, id, LORE_ID_BYTES);
    for (int i = 0; i < index; i++) {
        char earlier[LORE_ID_BYTES];
        node_id(node_get(node_at(list, i), "id"), earlier, sizeof earlier);
        if (strcmp(earlier, id) == 0) {
            node_fail(node, "\"%s\" is already the id of an earlier entry", id);
        }
    }
    lore_file_need_words(node, source, group, id);
}

static struct spread read_spread(struct node node, int lowest, int highest)
{
    struct spread spread;
    node_count(node, 2, 2);
    spread.least = node_int(node_at(node, 0), lowest, highest);
    spread.most = node_int(node_at(node, 1), spread.least, highest);
    return spread;
}

/* A city is known by its name, so a slip is caught, and yet a map can be taken away. */
static void read_homeland(struct node row, const struct lore_source *source,
                          struct homeland *homeland)
{
    struct node cities = node_get(row, "cities");
    homeland->count = node_exists(cities) ? node_count(cities, 1, LORE_CITIES_MOST) : 0;
    for (int i = 0; i < homeland->count; i++) {
        node_id(node_at(cities, i), homeland->cities[i], CITY_ID_BYTES);
        lore_file_need_words(node_at(cities, i), source, "city", homeland->cities[i]);
    }
}

static void read_habitat(struct node row, const struct lore_source *source, struct habitat *habitat)
{
    read_homeland(row, source, &habitat->homeland);
    habitat->count = node_int(node_get(row, "count"), 0, LORE_COUNT_MOST);
    habitat->steps = read_spread(node_get(row, "steps"), 1, STEPS_MOST);
    habitat->return_seconds = node_int(node_get(row, "return_seconds"), 1, SECONDS_MOST);
}

static void read_yields(struct node row, const struct lore *lore, struct yields *yields)
{
    struct node list = node_get(row, "yields");
    yields->count = node_count(list, 1, LORE_YIELDS_MOST);
    for (int i = 0; i < yields->count; i++) {
        struct node entry = node_at(list, i);
        yields->list[i].good = lore_file_good(node_get(entry, "good"), lore);
        yields->list[i].chance = node_int_or(node_get(entry, "chance"), 1, 100, 100);
        yields->list[i].count = read_spread(node_get(entry, "count"), 1, lore->tuning.stack);
    }
}

static void read_tuning(struct node root, void *context)
{
    struct lore_tuning *tuning = &((struct lore_source *)context)->lore->tuning;
    for (int i = 0; i < COUNT_OF(TUNINGS); i++) {
        int value = node_int(node_get(root, TUNINGS[i].key), TUNINGS[i].lowest, TUNINGS[i].highest);
        memcpy((char *)tuning + TUNINGS[i].offset, &value, sizeof value);
    }
    tuning->damage = read_spread(node_get(root, "damage"), 1, LORE_AMOUNT_MOST);
}

static void read_goods(struct node root, void *context)
{
    const struct lore_source *source = context;
    struct node list = node_get(root, "goods");
    source->lore->good_count = node_count(list, 0, LORE_KINDS_MOST);
    for (int i = 0; i < source->lore->good_count; i++) {
        struct node row = node_at(list, i);
        struct good *good = &source->lore->goods[i];
        read_id(list, i, source, "good", good->id);
        good->heals = node_int_or(node_get(row, "heals"), 0, LORE_AMOUNT_MOST, 0);
        good->materials = node_int_or(node_get(row, "materials"), 0, LORE_AMOUNT_MOST, 0);
        good->renown = node_int_or(node_get(row, "renown"), 0, LORE_AMOUNT_MOST, 0);
        good->damage = node_int_or(node_get(row, "damage"), 0, LORE_AMOUNT_MOST, 0);
    }
}

static void read_beasts(struct node root, void *context)
{
    const struct lore_source *source = context;
    struct node list = node_get(root, "beasts");
    source->lore->beast_count = node_count(list, 0, LORE_KINDS_MOST);
    for (int i = 0; i < source->lore->beast_count; i++) {
        struct node row = node_at(list, i);
        struct beast_kind *beast = &source->lore->beasts[i];
        read_id(list, i, source, "beast", beast->id);
        read_habitat(row, source, &beast->habitat);
        beast->health = node_int(node_get(row, "health"), 1, LORE_AMOUNT_MOST);
        beast->damage = read_spread(node_get(row, "damage"), 1, LORE_AMOUNT_MOST);
        beast->notice = node_int(node_get(row, "notice"), 0, LORE_CHASE_MOST);
        beast->patrol_ms = node_int(node_get(row, "patrol_ms"), 1, DELAY_MS_MOST);
        beast->chase_ms = node_int(node_get(row, "chase_ms"), 1, DELAY_MS_MOST);
        beast->blow_ms = node_int(node_get(row, "blow_ms"), 1, DELAY_MS_MOST);
        beast->renown = node_int(node_get(row, "renown"), 0, LORE_AMOUNT_MOST);
        read_yields(row, source->lore, &beast->yields);
    }
}

static void read_nodes(struct node root, void *context)
{
    const struct lore_source *source = context;
    struct node list = node_get(root, "nodes");
    source->lore->node_count = node_count(list, 0, LORE_KINDS_MOST);
    for (int i = 0; i < source->lore->node_count; i++) {
        struct node_kind *kind = &source->lore->nodes[i];
        read_id(list, i, source, "node", kind->id);
        read_habitat(node_at(list, i), source, &kind->habitat);
        read_yields(node_at(list, i), source->lore, &kind->yields);
    }
}

static void read_titles(struct node root, void *context)
{
    const struct lore_source *source = context;
    struct title_rank *titles = source->lore->titles;
    struct node list = node_get(root, "titles");
    source->lore->title_count = node_count(list, 1, LORE_KINDS_MOST);
    for (int i = 0; i < source->lore->title_count; i++) {
        struct node row = node_at(list, i);
        read_id(list, i, source, "rank", titles[i].id);
        titles[i].renown = node_int(node_get(row, "renown"), i == 0 ? 0 : titles[i - 1].renown + 1,
                                    i == 0 ? 0 : ESTATE_TALLY_MOST);
        titles[i].radius = node_int(node_get(row, "radius"), i == 0 ? 0 : titles[i - 1].radius, 16);
    }
}

/* Ways are looked for only near the first stop, so the others must be near it too. */
static void read_patrol(struct node row, const struct lore_source *source, struct patrol *patrol)
{
    read_homeland(row, source, &patrol->homeland);
    if (node_exists(node_get(row, "landmark"))) {
        node_id(node_get(row, "landmark"), patrol->landmark, sizeof patrol->landmark);
        lore_file_need_words(node_get(row, "landmark"), source, "landmark", patrol->landmark);
    }
    struct node list = node_get(row, "route");
    patrol->stop_count = node_count(list, 1, LORE_ROUTE_MOST);
    for (int i = 0; i < patrol->stop_count; i++) {
        struct node stop = node_at(list, i);
        struct point first = patrol->route[0];
        int most = i == 0 ? ROUTE_STEPS_MOST : LORE_CHASE_MOST;
        node_count(stop, 2, 2);
        patrol->route[i].x = node_int(node_at(stop, 0), first.x - most, first.x + most);
        patrol->route[i].y = node_int(node_at(stop, 1), first.y - most, first.y + most);
    }
}

static const struct dialogue *find_dialogue(struct node node, const struct lore *lore)
{
    char id[LORE_ID_BYTES];
    node_id(node, id, sizeof id);
    for (int i = 0; i < lore->dialogue_count; i++) {
        if (strcmp(lore->dialogues[i]->id, id) == 0) {
            return lore->dialogues[i];
        }
    }
    node_fail(node, "there is no dialogue \"%s\"", id);
    return NULL;
}

static void read_people(struct node root, void *context)
{
    const struct lore_source *source = context;
    struct node list = node_get(root, "people");
    source->lore->person_count = node_count(list, 0, LORE_KINDS_MOST);
    for (int i = 0; i < source->lore->person_count; i++) {
        struct node row = node_at(list, i);
        struct person *person = &source->lore->persons[i];
        read_id(list, i, source, "person", person->id);
        lore_file_need_words(node_get(row, "id"), source, "greeting", person->id);
        person->patrol_count = node_count(node_get(row, "patrols"), 1, LORE_CITIES_MOST);
        for (int p = 0; p < person->patrol_count; p++) {
            read_patrol(node_at(node_get(row, "patrols"), p), source, &person->patrols[p]);
        }
        person->step_ms = node_int(node_get(row, "step_ms"), 1, DELAY_MS_MOST);
        person->pause_ms = read_spread(node_get(row, "pause_ms"), 0, DELAY_MS_MOST);
        person->dialogue = find_dialogue(node_get(row, "dialogue"), source->lore);
    }
}

struct lore *lore_file_load(const char *etc_directory, const struct catalog *words,
                            struct fault *fault)
{
    static const struct {
        const char *name;
        reader_function *read; /* NULL for the directory of dialogues */
    } files[] = {
        {"life/tuning.json", read_tuning}, {"life/goods.json", read_goods},
        {"life/beasts.json", read_beasts}, {"life/nodes.json", read_nodes},
        {"life/titles.json", read_titles}, {"dialogues", NULL},
        {"life/people.json", read_people},
    };
    struct lore_source source = {memory_new(sizeof *source.lore), words};
    for (int i = 0; i < COUNT_OF(files); i++) {
        struct path path = path_join(etc_directory, files[i].name);
        if (files[i].read != NULL ? !reader_load(path.text, files[i].read, &source, fault)
                                  : !dialogue_file_load_all(path.text, &source, fault)) {
            lore_free(source.lore);
            return NULL;
        }
    }
    return source.lore;
}
