#include "habits.h"
#include "route.h"

enum {
    PATIENCE = 3 /* turns to wait for a monster that may never arrive */
};

int habits_mean_blow(const struct rules *rules, struct fighter attacker, struct fighter target)
{
    target.sure_to_dodge = false;
    struct range damage = combat_damage(rules, &attacker);
    int chance = combat_hit_chance(rules, &attacker, &target);
    return int_max(1, chance * (damage.lowest + damage.highest) / 2);
}

static int distance_to(const struct thought *thought, const struct seen_monster *monster)
{
    return point_distance(thought->sight->hero.at, monster->at);
}

static int turns_to_slay(const struct thought *thought, const struct seen_monster *monster)
{
    struct fighter hero = hero_as_fighter(thought->rules, &thought->sight->hero);
    int blow = habits_mean_blow(thought->rules, hero, monster->fighter);
    return int_min((monster->health * 100 + blow - 1) / blow, 100) + monster->fighter.sure_to_dodge;
}

/* Hundredths of a point a turn. */
static int menace_of(const struct thought *thought, const struct seen_monster *monster)
{
    struct fighter hero = hero_as_fighter(thought->rules, &thought->sight->hero);
    return habits_mean_blow(thought->rules, monster->fighter, hero);
}

int habits_likely_loss(const struct thought *thought)
{
    int loss = 0;
    for (int i = 0; i < thought->sight->monster_count; i++) {
        const struct seen_monster *monster = &thought->sight->monsters[i];
        if (monster->state != MONSTER_WANDERING) {
            loss += turns_to_slay(thought, monster) * menace_of(thought, monster) / 100;
        }
    }
    return loss;
}

/* No blow crosses the edge of a safe place. */
static bool is_in_the_open(const struct thought *thought, const struct seen_monster *monster)
{
    const struct grid *grid = &thought->sight->grid;
    return grid_tile(grid, thought->sight->hero.at) != TILE_SAFE &&
           grid_tile(grid, monster->at) != TILE_SAFE;
}

/* Of those in reach, the one whose death buys the most relief soonest. */
bool habits_strike(struct thought *thought)
{
    int best = -1;
    for (int i = 0; i < thought->sight->monster_count; i++) {
        const struct seen_monster *monster = &thought->sight->monsters[i];
        if (distance_to(thought, monster) > 1) {
            break;
        }
        if (!is_in_the_open(thought, monster)) {
            continue;
        }
        int relief = menace_of(thought, monster) / turns_to_slay(thought, monster);
        if (relief > best) {
            best = relief;
            thought->action = route_step_onto(thought->sight->hero.at, monster->at);
        }
    }
    return best >= 0;
}

/* Whoever steps into reach is struck first, so let the monster be the one who does. */
bool habits_await_the_first_blow(struct thought *thought)
{
    for (int i = 0; i < thought->sight->monster_count && thought->bot->waited < PATIENCE; i++) {
        const struct seen_monster *monster = &thought->sight->monsters[i];
        if (monster->state == MONSTER_CHASING && distance_to(thought, monster) <= 3) {
            thought->action = (struct action){.kind = ACTION_WAIT};
            return true;
        }
    }
    return false;
}
