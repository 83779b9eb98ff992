/* Townspeople walk their rounds, and stop for whoever is near enough to talk. */
#include "life_private.h"

enum {
    STOP_SLACK = 3 /* a stop inside a wall, say, moves this far at most */
};

/* Home is the first stop, and the others keep their places in relation to it. */
static void choose_next_stop(const struct life *life, struct dweller *dweller)
{
    const struct patrol *patrol = dweller->patrol;
    dweller->stop = (dweller->stop + 1) % patrol->stop_count;
    struct point stop = patrol->route[dweller->stop];
    dweller->goal = (struct point){dweller->home.x + stop.x - patrol->route[0].x,
                                   dweller->home.y + stop.y - patrol->route[0].y};
    if (!settle_suits(life, BEING_PERSON, dweller->goal)) {
        settle_near(life, BEING_PERSON, &dweller->goal, STOP_SLACK);
    }
}

/* Out from under a player's feet, where nobody could see them: sideways, if there is room. */
static void step_aside(struct life *life, struct dweller *dweller, enum direction passing,
                       int64_t now_ms)
{
    static const int TURNS[DIRECTION_COUNT] = {1, 3, 2, 0};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        enum direction way = (enum direction)(((int)passing + TURNS[i]) % DIRECTION_COUNT);
        struct point next = point_step(dweller->being.stance.at, way);
        if (settle_suits(life, BEING_PERSON, next) && crowd_at(life->crowd, next, NULL) == NULL &&
            wayfinding_advance(life, dweller, next, now_ms)) {
            return;
        }
    }
}

void townsfolk_act(struct life *life, struct dweller *dweller, struct visitor *nearest,
                   int64_t now_ms)
{
    const struct person *person = dweller->person;
    struct point there = nearest->figure->stance.at;
    if (point_equal(dweller->being.stance.at, there)) {
        step_aside(life, dweller, nearest->figure->stance.facing, now_ms);
    } else if (point_distance(dweller->being.stance.at, there) <= life->lore->tuning.talk_steps) {
        life_face(life, dweller, there);
        dweller->due_ms = now_ms + person->step_ms;
    } else if (now_ms < dweller->due_ms) {
        return;
    } else if (wayfinding_advance(life, dweller, dweller->goal, now_ms)) {
        dweller->due_ms = now_ms + person->step_ms;
    } else {
        choose_next_stop(life, dweller);
        dweller->due_ms =
            now_ms + rng_between(&life->luck, person->pause_ms.least, person->pause_ms.most);
    }
}
