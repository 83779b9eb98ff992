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

void townsfolk_act(struct life *life, struct dweller *dweller, struct visitor *nearest,
                   int64_t now_ms)
{
    const struct person *person = dweller->person;
    struct point there = nearest->figure->stance.at;
    if (point_distance(dweller->being.stance.at, there) <= life->lore->tuning.talk_steps) {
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
