/* Who is on which cell, and the tick. */
#include <limits.h>

#include "life_private.h"
#include "roguehold/base/memory.h"

const char *being_group(enum being_kind kind)
{
    static const char *const groups[BEING_KINDS] = {[BEING_BEAST] = "beast",
                                                    [BEING_PERSON] = "person",
                                                    [BEING_ITEM] = "good",
                                                    [BEING_NODE] = "node"};
    return groups[kind];
}

struct life *life_new(const struct life_setting *setting)
{
    struct life *life = memory_new(sizeof *life);
    life->lore = setting->lore;
    life->city = setting->city;
    life->crowd = setting->crowd;
    life->witness = setting->witness;
    life->luck = rng_stream(setting->seed, 0);
    life->city_version = setting->city->version;
    life->cells = memory_new_array((size_t)life->city->width * (size_t)life->city->height,
                                   sizeof(struct dweller *));
    settle_all(life);
    return life;
}

void life_free(struct life *life)
{
    if (life != NULL) {
        free(life->cells);
        free(life->dwellers);
        free(life);
    }
}

void life_join(struct life *life, struct visitor *visitor)
{
    LIST_INSERT_HEAD(&life->visitors, visitor, in_life);
}

void life_part(struct life *life, struct visitor *visitor)
{
    beast_call_off(life, visitor);
    LIST_REMOVE(visitor, in_life);
}

void life_report(const struct life *life, struct visitor *visitor, struct deed deed)
{
    life->witness.see(life->witness.context, visitor, &deed);
}

void life_show(struct life *life, struct dweller *dweller, struct point at)
{
    struct dweller **link = &life->cells[city_index(life->city, at)];
    while (*link != NULL && (*link)->being.kind < dweller->being.kind) {
        link = &(*link)->behind;
    }
    dweller->behind = *link;
    *link = dweller;
    dweller->being.is_present = true;
    dweller->being.stance.at = dweller->being.from = at;
    crowd_touch(life->crowd, at);
}

void life_hide(struct life *life, struct dweller *dweller)
{
    struct point at = dweller->being.stance.at;
    struct dweller **link = &life->cells[city_index(life->city, at)];
    while (*link != dweller) {
        link = &(*link)->behind;
    }
    *link = dweller->behind;
    dweller->being.is_present = false;
    crowd_touch(life->crowd, at);
}

void life_face(struct life *life, struct dweller *dweller, struct point target)
{
    struct stance *stance = &dweller->being.stance;
    int dx = target.x - stance->at.x;
    int dy = target.y - stance->at.y;
    enum direction across = dx > 0 ? EAST : WEST;
    enum direction along = dy < 0 ? NORTH : SOUTH;
    enum direction facing = abs(dx) > abs(dy) ? across : along;
    if (facing != stance->facing) {
        stance->facing = facing;
        crowd_touch(life->crowd, stance->at);
    }
}

static struct dweller *foremost(const struct life *life, struct point at)
{
    bool is_on_map = rect_contains(city_bounds(life->city), at);
    return is_on_map ? life->cells[city_index(life->city, at)] : NULL;
}

struct dweller *life_dweller(const struct life *life, enum being_kind kind, struct point at)
{
    struct dweller *dweller = foremost(life, at);
    while (dweller != NULL && dweller->being.kind != kind) {
        dweller = dweller->behind;
    }
    return dweller;
}

const struct being *life_at(const struct life *life, struct point at)
{
    const struct dweller *dweller = foremost(life, at);
    return dweller != NULL ? &dweller->being : NULL;
}

int life_scan(const struct life *life, struct rect row)
{
    struct dweller *const *cells = &life->cells[city_index(life->city, (struct point){0, row.y})];
    int x = row.x;
    while (x < row.x + row.w && cells[x] == NULL) {
        x++;
    }
    return x;
}

const struct being *life_find(const struct life *life, enum being_kind kind, struct point at)
{
    const struct dweller *dweller = life_dweller(life, kind, at);
    return dweller != NULL ? &dweller->being : NULL;
}

const struct being *life_nearest(const struct life *life, enum being_kind kind,
                                 struct stance stance, int steps)
{
    struct point ahead = point_step(stance.at, stance.facing);
    const struct being *best = life_find(life, kind, ahead);
    for (int ring = 0; best == NULL && ring <= steps; ring++) {
        for (int dx = -ring; best == NULL && dx <= ring; dx++) {
            int dy = ring - abs(dx);
            best = life_find(life, kind, (struct point){stance.at.x + dx, stance.at.y - dy});
            if (best == NULL) {
                best = life_find(life, kind, (struct point){stance.at.x + dx, stance.at.y + dy});
            }
        }
    }
    return best;
}

const struct being *life_greeter(const struct life *life, struct point at)
{
    return life_nearest(life, BEING_PERSON, (struct stance){at, NORTH},
                        life->lore->tuning.greet_steps);
}

const struct person *life_person(const struct being *being)
{
    return CONTAINER_OF(being, const struct dweller, being)->person;
}

/* The nearest of those who are close enough to keep that cell awake; NULL if nobody is. */
static struct visitor *nearest_visitor(const struct life *life, struct point at)
{
    struct rect awake = rect_grow((struct rect){at.x, at.y, 1, 1}, life->lore->tuning.active_steps);
    struct visitor *nearest = NULL;
    int least = INT_MAX;
    struct visitor *visitor;
    LIST_FOREACH (visitor, &life->visitors, in_life) {
        struct point there = visitor->figure->stance.at;
        if (rect_contains(awake, there) && point_distance(at, there) < least) {
            least = point_distance(at, there);
            nearest = visitor;
        }
    }
    return nearest;
}

/* Nothing comes back under a player's feet, nor on top of its own kind. */
static void come_back(struct life *life, struct dweller *dweller, int64_t now_ms)
{
    struct point home = dweller->home;
    if (now_ms >= dweller->due_ms && crowd_at(life->crowd, home, NULL) == NULL &&
        life_dweller(life, dweller->being.kind, home) == NULL &&
        settle_suits(life, dweller->being.kind, home)) {
        dweller->being.health = dweller->being.max_health;
        dweller->goal = home;
        life_show(life, dweller, home);
    }
}

static void act(struct life *life, struct dweller *dweller, struct visitor *nearest, int64_t now_ms)
{
    if (!dweller->being.is_present) {
        come_back(life, dweller, now_ms);
    } else if (dweller->being.kind == BEING_BEAST) {
        beast_act(life, dweller, nearest, now_ms);
    } else if (dweller->being.kind == BEING_PERSON) {
        townsfolk_act(life, dweller, nearest, now_ms);
    } else if (now_ms >= dweller->due_ms) {
        life_hide(life, dweller);
    }
}

/* A node that is ripe, and a place for an item that holds none, have nothing to wait for. */
static bool is_idle(const struct being *being)
{
    return being->kind == (being->is_present ? BEING_NODE : BEING_ITEM);
}

bool life_tick(struct life *life, int64_t now_ms)
{
    if (life->city_version != life->city->version) {
        life->city_version = life->city->version;
        settle_again(life);
    }
    bool is_awake = false;
    for (int i = 0; i < life->count; i++) {
        struct dweller *dweller = &life->dwellers[i];
        struct visitor *nearest =
            is_idle(&dweller->being) ? NULL : nearest_visitor(life, dweller->being.stance.at);
        if (nearest != NULL) {
            is_awake = true;
            act(life, dweller, nearest, now_ms);
        }
    }
    return is_awake;
}
