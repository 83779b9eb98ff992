/* Where everyone lives: people by their landmarks, and the rest by their distance from the town. */
#include <string.h>

#include "life_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

enum {
    SCATTER_TRIES = 8
};

_Static_assert(CITY_SIDE_MOST *CITY_SIDE_MOST <= UINT16_MAX + 1, "an index fits in 16 bits");

struct outskirt {
    uint16_t index; /* city_index() */
    uint16_t steps; /* from the town */
};

/* The cells of the wilds that can be reached, the nearest to the town first. */
struct outskirts {
    struct outskirt *cells;
    int count;
    bool *is_waiting; /* by index: such a cell, and not yet listed */
};

bool settle_suits(const struct life *life, enum being_kind kind, struct point at)
{
    struct city_tile tile = city_tile_at(life->city, at);
    return tile.is_reachable && (kind == BEING_ITEM || tile.is_town == (kind == BEING_PERSON));
}

bool settle_near(const struct life *life, enum being_kind kind, struct point *at, int steps)
{
    for (int ring = 0; ring <= steps; ring++) {
        for (int i = 0; i < 2 * (2 * ring + 1); i++) {
            int dx = i / 2 - ring;
            struct point cell = {at->x + dx, at->y + (ring - abs(dx)) * (i % 2 == 0 ? 1 : -1)};
            if (settle_suits(life, kind, cell) && life_dweller(life, kind, cell) == NULL) {
                *at = cell;
                return true;
            }
        }
    }
    return false;
}

static inline void list(struct outskirts *outskirts, int index, int steps)
{
    if (outskirts->is_waiting[index]) {
        outskirts->is_waiting[index] = false;
        outskirts->cells[outskirts->count++] = (struct outskirt){(uint16_t)index, (uint16_t)steps};
    }
}

/* By index, since a district opens within one callback. At an edge a cell is its own neighbour. */
static inline void reach_out(const struct city *city, struct outskirts *outskirts,
                             struct outskirt from)
{
    int at = from.index;
    int x = at % city->width;
    int below = at + city->width;
    list(outskirts, at >= city->width ? at - city->width : at, from.steps + 1);
    list(outskirts, x < city->width - 1 ? at + 1 : at, from.steps + 1);
    list(outskirts, below < city->width * city->height ? below : at, from.steps + 1);
    list(outskirts, x > 0 ? at - 1 : at, from.steps + 1);
}

static struct outskirts measure_outskirts(const struct city *city)
{
    int size = city->width * city->height;
    struct outskirts outskirts = {memory_resize(NULL, (size_t)size, sizeof(struct outskirt)), 0,
                                  memory_resize(NULL, (size_t)size, sizeof(bool))};
    for (int i = 0; i < size; i++) {
        outskirts.is_waiting[i] = city->tiles[i].is_reachable && !city->tiles[i].is_town;
    }
    for (int i = 0; i < size; i++) {
        if (city->tiles[i].is_town && city->tiles[i].is_reachable) {
            reach_out(city, &outskirts, (struct outskirt){(uint16_t)i, 0});
        }
    }
    for (int i = 0; i < outskirts.count; i++) {
        reach_out(city, &outskirts, outskirts.cells[i]);
    }
    return outskirts;
}

/* How many of the cells are fewer than `steps` from the town. */
static int count_nearer(const struct outskirts *outskirts, int steps)
{
    int low = 0;
    int high = outskirts->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (outskirts->cells[middle].steps < steps) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void add(struct life *life, const struct dweller *model, const char *id, struct point home)
{
    struct dweller *dweller = &life->dwellers[life->count++];
    *dweller = *model;
    text_copy(dweller->being.id, sizeof dweller->being.id, id);
    dweller->being.stance.facing = SOUTH;
    dweller->home = dweller->goal = home;
    life_show(life, dweller, home);
}

/* The dice depend on the kind alone, so every district, before and after a restart, is alike. */
static void scatter(struct life *life, const struct outskirts *outskirts,
                    const struct habitat *habitat, const struct dweller *model, const char *id)
{
    uint64_t stream = 0;
    for (const char *letter = id; *letter != '\0'; letter++) {
        stream = stream * UINT8_MAX + (uint8_t)*letter;
    }
    struct rng dice = rng_stream((uint64_t)life->city->relief.seed, stream);
    int first = count_nearer(outskirts, habitat->steps.least);
    int end = count_nearer(outskirts, habitat->steps.most + 1);
    int left =
        first < end && lore_lives_in(&habitat->homeland, life->city->id) ? habitat->count : 0;
    for (int tries = left * SCATTER_TRIES; tries > 0 && left > 0; tries--) {
        int index = outskirts->cells[rng_between(&dice, first, end - 1)].index;
        struct point cell = rect_cell(city_bounds(life->city), index);
        if (life_at(life, cell) == NULL) {
            add(life, model, id, cell);
            left--;
        }
    }
}

static const struct point *find_landmark(const struct city *city, const char *id)
{
    for (int i = 0; i < city->landmark_count; i++) {
        if (strcmp(city->landmarks[i].id, id) == 0) {
            return &city->landmarks[i].at;
        }
    }
    return id[0] == '\0' ? &city->spawn.at : NULL;
}

static void house(struct life *life, const struct person *person)
{
    for (int i = 0; i < person->patrol_count; i++) {
        const struct patrol *patrol = &person->patrols[i];
        const struct point *landmark = find_landmark(life->city, patrol->landmark);
        if (landmark == NULL || !lore_lives_in(&patrol->homeland, life->city->id)) {
            continue;
        }
        struct point home = {landmark->x + patrol->route[0].x, landmark->y + patrol->route[0].y};
        if (settle_near(life, BEING_PERSON, &home, LORE_CHASE_MOST)) {
            const struct dweller model = {
                .being.kind = BEING_PERSON, .person = person, .patrol = patrol};
            add(life, &model, person->id, home);
            return;
        }
    }
}

static int most_dwellers(const struct lore *lore)
{
    int most = lore->person_count + lore->tuning.ground_items;
    for (int i = 0; i < lore->beast_count; i++) {
        most += lore->beasts[i].habitat.count;
    }
    for (int i = 0; i < lore->node_count; i++) {
        most += lore->nodes[i].habitat.count;
    }
    return most;
}

static void stock_wilds(struct life *life)
{
    const struct lore *lore = life->lore;
    struct outskirts outskirts = measure_outskirts(life->city);
    for (int i = 0; i < lore->beast_count; i++) {
        const struct beast_kind *kind = &lore->beasts[i];
        const struct dweller model = {
            .being = {.kind = BEING_BEAST, .health = kind->health, .max_health = kind->health},
            .beast = kind};
        scatter(life, &outskirts, &kind->habitat, &model, kind->id);
    }
    for (int i = 0; i < lore->node_count; i++) {
        const struct node_kind *kind = &lore->nodes[i];
        const struct dweller model = {.being.kind = BEING_NODE, .node = kind};
        scatter(life, &outskirts, &kind->habitat, &model, kind->id);
    }
    free(outskirts.cells);
    free(outskirts.is_waiting);
}

void settle_all(struct life *life)
{
    const struct lore *lore = life->lore;
    life->dwellers = memory_new_array((size_t)most_dwellers(lore), sizeof *life->dwellers);
    for (int i = 0; i < lore->person_count; i++) {
        house(life, &lore->persons[i]);
    }
    stock_wilds(life);
    for (int i = 0; i < lore->tuning.ground_items; i++) {
        life->dwellers[life->count++].being.kind = BEING_ITEM;
    }
}

void settle_again(struct life *life)
{
    for (int i = 0; i < life->count; i++) {
        struct dweller *dweller = &life->dwellers[i];
        enum being_kind kind = dweller->being.kind;
        if (kind != BEING_ITEM && !settle_suits(life, kind, dweller->home)) {
            settle_near(life, kind, &dweller->home, LORE_CHASE_MOST);
        }
        struct point at = dweller->being.stance.at;
        if (dweller->being.is_present && !settle_suits(life, kind, at) &&
            settle_near(life, kind, &at, LORE_CHASE_MOST)) {
            life_hide(life, dweller);
            life_show(life, dweller, at);
        }
    }
}
