/*
 * Beasts patrol about their lairs, notice, chase and strike; and players strike back.
 *
 * A beast that cannot get at its prey gives up and is whole again, and no blow is struck from the
 * town. So nowhere can a beast be worn down in safety.
 */
#include "life_private.h"

static void give_up(struct life *life, struct dweller *dweller)
{
    dweller->prey = NULL;
    dweller->goal = dweller->home;
    dweller->being.is_chasing = false;
    dweller->being.health = dweller->being.max_health;
    crowd_touch(life->crowd, dweller->being.stance.at);
}

void beast_call_off(struct life *life, const struct visitor *visitor)
{
    for (int i = 0; i < life->count; i++) {
        if (life->dwellers[i].prey == visitor) {
            give_up(life, &life->dwellers[i]);
        }
    }
}

static bool is_fair_game(const struct life *life, const struct dweller *dweller, struct point at)
{
    return settle_suits(life, BEING_BEAST, at) &&
           point_distance(dweller->home, at) <= life->lore->tuning.leash_steps;
}

static void begin_chase(struct life *life, struct dweller *dweller, struct visitor *prey,
                        int64_t now_ms)
{
    dweller->prey = prey;
    dweller->being.is_chasing = true;
    dweller->due_ms = now_ms + dweller->beast->chase_ms;
    crowd_touch(life->crowd, dweller->being.stance.at);
}

static bool notices(const struct life *life, const struct dweller *dweller, struct point at)
{
    enum direction direction;
    return point_distance(dweller->being.stance.at, at) <= dweller->beast->notice &&
           is_fair_game(life, dweller, at) && wayfinding_first_step(life, dweller, at, &direction);
}

static void patrol(struct life *life, struct dweller *dweller, int64_t now_ms)
{
    dweller->due_ms = now_ms + dweller->beast->patrol_ms;
    if (!wayfinding_advance(life, dweller, dweller->goal, now_ms)) {
        int steps = life->lore->tuning.patrol_steps;
        dweller->goal.x = dweller->home.x + rng_between(&life->luck, -steps, steps);
        dweller->goal.y = dweller->home.y + rng_between(&life->luck, -steps, steps);
        dweller->due_ms += rng_below(&life->luck, steps * dweller->beast->patrol_ms);
    }
}

static void maul(struct life *life, struct dweller *dweller)
{
    struct visitor *prey = dweller->prey;
    struct estate *estate = prey->estate;
    const struct beast_kind *kind = dweller->beast;
    struct point at = prey->figure->stance.at;
    int damage = rng_between(&life->luck, kind->damage.least, kind->damage.most);
    bool defeats = damage >= estate->health;
    estate->health = defeats
                         ? int_max(1, estate->max_health * life->lore->tuning.wake_percent / 100)
                         : estate->health - damage;
    life_face(life, dweller, at);
    life_report(life, prey, (struct deed){DEED_WOUNDED, kind->id, damage, at});
    if (defeats) {
        beast_call_off(life, prey);
        life_report(life, prey, (struct deed){DEED_DEFEATED, kind->id, 0, at});
    }
}

static void chase(struct life *life, struct dweller *dweller, int64_t now_ms)
{
    struct point at = dweller->prey->figure->stance.at;
    bool is_game = is_fair_game(life, dweller, at);
    if (is_game && point_distance(dweller->being.stance.at, at) <= 1) {
        dweller->due_ms = now_ms + dweller->beast->blow_ms;
        maul(life, dweller);
    } else if (is_game && wayfinding_advance(life, dweller, at, now_ms)) {
        dweller->due_ms = now_ms + dweller->beast->chase_ms;
    } else {
        give_up(life, dweller);
    }
}

void beast_act(struct life *life, struct dweller *dweller, struct visitor *nearest, int64_t now_ms)
{
    if (dweller->prey == NULL && notices(life, dweller, nearest->figure->stance.at)) {
        begin_chase(life, dweller, nearest, now_ms);
        life_report(life, nearest,
                    (struct deed){DEED_NOTICED, dweller->beast->id, 0, dweller->being.stance.at});
    } else if (now_ms >= dweller->due_ms) {
        (dweller->prey != NULL ? chase : patrol)(life, dweller, now_ms);
    }
}

/* Whether a blow can travel between two cells: by open ones, always coming closer. */
static bool is_clear(const struct city *city, struct point from, struct point to)
{
    while (point_distance(from, to) > 1) {
        struct point across = {from.x + int_clamp(to.x - from.x, -1, 1), from.y};
        struct point along = {from.x, from.y + int_clamp(to.y - from.y, -1, 1)};
        if (from.x != to.x && city_is_open(city, across)) {
            from = across;
        } else if (from.y != to.y && city_is_open(city, along)) {
            from = along;
        } else {
            return false;
        }
    }
    return true;
}

static struct dweller *find_target(const struct life *life, struct stance stance,
                                   const struct point *cell)
{
    int reach = life->lore->tuning.reach_steps;
    const struct being *being = cell != NULL ? life_find(life, BEING_BEAST, *cell)
                                             : life_nearest(life, BEING_BEAST, stance, reach);
    bool is_in_reach = being != NULL && point_distance(stance.at, being->stance.at) <= reach &&
                       is_clear(life->city, stance.at, being->stance.at);
    return is_in_reach ? life_dweller(life, BEING_BEAST, being->stance.at) : NULL;
}

static void slay(struct life *life, struct visitor *visitor, struct dweller *dweller,
                 int64_t now_ms)
{
    const struct beast_kind *kind = dweller->beast;
    struct point at = dweller->being.stance.at;
    give_up(life, dweller);
    life_hide(life, dweller);
    dweller->due_ms = now_ms + (int64_t)kind->habitat.return_seconds * 1000;
    visitor->estate->slain = int_min(visitor->estate->slain + 1, ESTATE_TALLY_MOST);
    estate_honour(visitor->estate, kind->renown);
    life_report(life, visitor, (struct deed){DEED_SLEW, kind->id, kind->renown, at});
    spoils_grant(life, visitor, &kind->yields, at, now_ms);
}

static void strike(struct life *life, struct visitor *visitor, struct dweller *dweller,
                   int64_t now_ms)
{
    struct being *being = &dweller->being;
    struct spread spread = estate_damage(life->lore, visitor->estate);
    int damage = rng_between(&life->luck, spread.least, spread.most);
    visitor->ready_ms = now_ms + life->lore->tuning.cooldown_ms;
    being->health -= damage;
    crowd_touch(life->crowd, being->stance.at);
    life_report(life, visitor, (struct deed){DEED_STRUCK, being->id, damage, being->stance.at});
    if (being->health <= 0) {
        slay(life, visitor, dweller, now_ms);
    } else if (dweller->prey == NULL) {
        begin_chase(life, dweller, visitor, now_ms);
    }
}

bool life_attack(struct life *life, struct visitor *visitor, const struct point *cell,
                 int64_t now_ms)
{
    struct stance stance = visitor->figure->stance;
    if (now_ms < visitor->ready_ms) {
        return false;
    }
    bool is_in_town = city_tile_at(life->city, stance.at).is_town;
    struct dweller *target = is_in_town ? NULL : find_target(life, stance, cell);
    if (target == NULL) {
        life_report(life, visitor,
                    (struct deed){is_in_town ? DEED_AT_PEACE : DEED_NO_TARGET, "", 0, stance.at});
        return false;
    }
    strike(life, visitor, target, now_ms);
    return true;
}
