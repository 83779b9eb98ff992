/* Ways on foot, looked for only in the square about a dweller's home, which bounds their cost. */
#include "life_private.h"

enum {
    SIDE = 2 * LORE_CHASE_MOST + 1
};

struct search {
    struct rect area;
    bool seen[SIDE * SIDE];
    struct point queue[SIDE * SIDE];
    int count;
};

static void enqueue(struct search *search, struct point cell)
{
    if (rect_contains(search->area, cell)) {
        bool *seen = &search->seen[(cell.y - search->area.y) * SIDE + cell.x - search->area.x];
        if (!*seen) {
            *seen = true;
            search->queue[search->count++] = cell;
        }
    }
}

/* From the goal outwards, so the cell from which the dweller is found is its next. */
bool wayfinding_first_step(const struct life *life, const struct dweller *dweller,
                           struct point goal, enum direction *direction)
{
    const struct being *being = &dweller->being;
    if (point_equal(goal, being->stance.at) || !settle_suits(life, being->kind, goal)) {
        return false;
    }
    struct search search = {
        .area = rect_grow((struct rect){dweller->home.x, dweller->home.y, 1, 1}, LORE_CHASE_MOST)};
    enqueue(&search, goal);
    for (int i = 0; i < search.count; i++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            struct point next = point_step(search.queue[i], (enum direction)way);
            if (point_equal(next, being->stance.at)) {
                *direction = direction_opposite((enum direction)way);
                return true;
            }
            if (settle_suits(life, being->kind, next) &&
                life_dweller(life, being->kind, next) == NULL) {
                enqueue(&search, next);
            }
        }
    }
    return false;
}

bool wayfinding_advance(struct life *life, struct dweller *dweller, struct point goal,
                        int64_t now_ms)
{
    struct being *being = &dweller->being;
    enum direction direction = NORTH;
    if (!wayfinding_first_step(life, dweller, goal, &direction)) {
        return false;
    }
    struct point from = being->stance.at;
    struct point next = point_step(from, direction);
    if (life_dweller(life, being->kind, next) != NULL) {
        return false;
    }
    life_hide(life, dweller);
    life_show(life, dweller, next);
    being->stance.facing = direction;
    being->from = from;
    being->moved_ms = now_ms;
    return true;
}
