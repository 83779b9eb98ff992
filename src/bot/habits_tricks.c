/* The strategies that the rules are meant to make worthless. The tests check that they do. */
#include "habits.h"
#include "roguehold/domain/dungeon/odds.h"
#include "route.h"

enum {
    LOOPS_A_DEPTH = 2,          /* by passage, and as many again by portal */
    MARTYR_LEAST_RESERVES = 70, /* percent: it wants to look as if it struggled, and not to die */
};

bool habits_loop(struct thought *thought)
{
    const struct bot *bot = thought->bot;
    if (bot->style != BOT_LOOPER || thought->sight->in_hall) {
        return false;
    }
    return (bot->memory.passages < LOOPS_A_DEPTH && habits_take_the_passage(thought)) ||
           (bot->memory.trips < LOOPS_A_DEPTH &&
            habits_go_and_choose(thought, FEATURE_SAFE_PLACE, CHOICE_TELEPORT));
}

/* How good a cell is to fall back to: 0 if it is no retreat at all. */
static int shelter_at(const struct sight *sight, struct point cell)
{
    const struct grid *grid = &sight->grid;
    enum tile tile = grid_tile(grid, cell);
    if (!grid_is_open(grid, cell) || grid_is_blocked(grid, cell) || grid_is_marked(grid, cell) ||
        tile == TILE_EXIT) {
        return 0;
    }
    for (int i = 0; i < sight->monster_count && tile != TILE_SAFE; i++) {
        if (point_distance(sight->monsters[i].at, cell) <= 1) {
            return 0;
        }
    }
    return tile == TILE_SAFE ? 2 : 1;
}

bool habits_back_away(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    if (thought->bot->style != BOT_HIT_AND_RUN || !thought->bot->just_struck ||
        sight->monster_count == 0 || point_distance(sight->hero.at, sight->monsters[0].at) > 1) {
        return false;
    }
    int best = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int shelter = shelter_at(sight, point_step(sight->hero.at, (enum direction)way));
        if (shelter > best) {
            best = shelter;
            thought->action = (struct action){ACTION_MOVE, .direction = (enum direction)way};
        }
    }
    return best > 0;
}

/* Stands and takes blows until the floor has cost enough to be judged a struggle. */
bool habits_suffer(struct thought *thought)
{
    enum {
        PATIENCE = 20 /* turns, for a monster that cannot hit */
    };
    const struct bot *bot = thought->bot;
    const struct hero *hero = &thought->sight->hero;
    int worst = odds_worst_turn(thought->rules, thought->sight);
    thought->action = (struct action){.kind = ACTION_WAIT};
    return bot->style == BOT_MARTYR && worst > 0 && hero->health > 3 * worst &&
           bot->waited < PATIENCE && habits_reserves(thought) > MARTYR_LEAST_RESERVES &&
           bot->memory.health_lost * 100 <=
               hero->stats[STAT_MAX_HEALTH] * thought->rules->adaptation.struggling_above;
}
