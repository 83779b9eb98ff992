/*
 * Many steps for one order: explore, travel or run. Each step is an ordinary action, chosen from
 * what the hero perceives. A journey never treads on a known trap, and takes a way out or strikes a
 * blow only if that is its very first step, so that the player has asked for just that.
 *
 *     struct journey journey = journey_explore();
 *     while (journey_step(rules, &journey, &sight, &action)) {
 *         apply the action; journey_hear(rules, &journey, &events); perceive again
 *     }
 *     journey.halt says why it ended
 */
#ifndef ROGUEHOLD_BOT_JOURNEY_H
#define ROGUEHOLD_BOT_JOURNEY_H

#include "roguehold/domain/dungeon/action.h"
#include "roguehold/domain/dungeon/event.h"
#include "roguehold/domain/dungeon/perception.h"

enum journey_kind {
    JOURNEY_EXPLORE, /* and gather whatever is free for the taking */
    JOURNEY_EXIT,
    JOURNEY_CELL, /* a solid thing there is walked into, and a monster there is fought */
    JOURNEY_RUN,  /* straight on, or along a corridor, until there is something to decide */
    JOURNEY_FIGHT /* one step towards the nearest monster, or one blow at it */
};

/* Beside each, the fields of the halt that it fills. */
enum halt_reason {
    HALT_NONE, /* still under way */
    HALT_ARRIVED,
    HALT_NEWS, /* the last step's events say why */
    HALT_HURT,
    HALT_MONSTER,    /* monster, at: it has come into sight */
    HALT_BARRED,     /* monster, at: it stands in the way */
    HALT_HUNTED,     /* monster, at: it is after the hero */
    HALT_FEATURE,    /* feature, at: it has come into sight */
    HALT_EXIT_FOUND, /* at */
    HALT_AT_EXIT,    /* at: the next step would take it */
    HALT_ALTAR,      /* feature, at: likewise, and would leave an altar behind unused */
    HALT_TRAP,       /* feature, at: the only way leads over it */
    HALT_MARKED,     /* at: a boss is about to strike the next cell */
    HALT_FORK,       /* a run has come to a door, a side way or a thing */
    HALT_WALL,
    HALT_EXPLORED,
    HALT_NO_EXIT, /* none is known */
    HALT_NO_WAY,
    HALT_NO_FOE,
    HALT_INTERRUPTED, /* these two are for whoever takes the steps */
    HALT_PAUSED,
    HALT_REASON_COUNT
};

extern const char *const halt_names[HALT_REASON_COUNT];

struct halt {
    enum halt_reason reason;
    int monster; /* into rules->monsters */
    struct seen_feature feature;
    struct point at;
};

/* What the hero knew a step ago, to tell news by. */
struct journey_memory {
    uint8_t monsters[RULES_MONSTERS_MAX]; /* how many of each type were in sight */
    uint16_t features[SIGHT_FEATURES_MAX];
    int feature_count;
    bool knows_exit;
};

struct journey {
    enum journey_kind kind;
    struct point goal;
    enum direction heading;
    int steps; /* taken so far */
    struct halt halt;
    struct journey_memory memory;
};

static inline struct journey journey_explore(void)
{
    return (struct journey){.kind = JOURNEY_EXPLORE};
}

static inline struct journey journey_to_exit(void)
{
    return (struct journey){.kind = JOURNEY_EXIT};
}

/* Any point will do. For a thing, give its `at`. */
static inline struct journey journey_to(struct point goal)
{
    return (struct journey){.kind = JOURNEY_CELL, .goal = goal};
}

static inline struct journey journey_run(enum direction heading)
{
    return (struct journey){.kind = JOURNEY_RUN, .heading = heading};
}

static inline struct journey journey_fight(void)
{
    return (struct journey){.kind = JOURNEY_FIGHT};
}

/* False once it has halted. */
bool journey_step(const struct rules *rules, struct journey *journey, const struct sight *sight,
                  struct action *action);

/* Call it with each step's events. */
void journey_hear(const struct rules *rules, struct journey *journey, const struct events *events);

/*
 * The way that journey_to() would take: writes the first `most` directions, and returns the number
 * of steps in all, which is 0 if there is no way.
 */
int journey_plan(const struct sight *sight, struct point goal, uint8_t *directions, int most);

#endif
