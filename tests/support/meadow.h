/* A small city with life in it, two visitors, and a clock that the test turns. */
#ifndef ROGUEHOLD_TESTS_MEADOW_H
#define ROGUEHOLD_TESTS_MEADOW_H

#include "roguehold/domain/life/life.h"

enum {
    MEADOW_TICK_MS = 100,
    MEADOW_TOWN_WIDTH = 6, /* the town is the map's westernmost columns */
};

struct walker {
    struct figure figure;
    struct estate estate;
    struct visitor visitor;
    int deeds[DEED_KINDS]; /* how many of each it has seen */
};

struct meadow {
    struct lore *lore; /* the shipped tuning and goods, and nothing alive; a test may add to it */
    struct city *city;
    struct crowd *crowd;
    struct life *life;
    struct walker ada, bob;
    int64_t now_ms;
};

/* What etc/ holds. Free it with lore_free(). */
struct lore *meadow_load_lore(void);

int meadow_open(void **state);
int meadow_close(void **state);

#define MEADOW_TEST(name) cmocka_unit_test_setup_teardown(name, meadow_open, meadow_close)

/* One of each, `steps` from the town. Every number of theirs is fixed, and a test may change it. */
struct beast_kind *meadow_add_beast(struct meadow *meadow, int steps);
struct node_kind *meadow_add_node(struct meadow *meadow, int steps);

/* From the rows of city_sketch(), with both visitors on the spawn point. */
void meadow_start(struct meadow *meadow, const char *rows);

void meadow_put(struct meadow *meadow, struct walker *walker, int x, int y);

/* Returns whether anything was awake in the last tick. */
bool meadow_wait(struct meadow *meadow, int ms);

/* The first being of that kind on the map, row by row; NULL if there is none. */
const struct being *meadow_find(const struct meadow *meadow, enum being_kind kind);

#endif
