/* Bosses: dodging their moves, closing with them, and staying away from them. */
#include "habits.h"
#include "roguehold/domain/dungeon/sight.h"
#include "route.h"

enum {
    BOSS_RESERVES_PERCENT = 110, /* with less, a boss is worth avoiding */
    TRUSTED_PERCENT = 60,        /* a hint that is true less often is ignored */
    PASSAGES_MOST = 2,
};

/* With a turn to spare, it strikes first. */
bool habits_dodge(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    if (!grid_is_marked(&sight->grid, sight->hero.at)) {
        return false;
    }
    struct refuge refuge = sight_find_refuge(sight);
    thought->action = (struct action){ACTION_MOVE, .direction = refuge.first_step};
    return refuge.steps > 0 &&
           (refuge.steps >= sight->danger_turns || !sight_has_foe_in_reach(sight));
}

bool habits_face_the_boss(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    if (sight_find_feature(sight, FEATURE_SEAL) == NULL) {
        return false;
    }
    if (sight->monster_count == 0 ||
        !route_step_to(sight, sight->monsters[0].at, &thought->action) ||
        grid_is_marked(&sight->grid, point_step(sight->hero.at, thought->action.direction))) {
        thought->action = (struct action){.kind = ACTION_WAIT};
    }
    return true;
}

/* A new layout draws the hall's event anew. */
bool habits_shun_the_boss(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    const struct deep_rules *deep = &thought->rules->deep;
    if (sight->in_hall || sight->hall_entered || sight->hint.type == RULES_NONE ||
        sight->hint.claim != HALL_BOSS) {
        return false;
    }
    return deep->hints[sight->hint.type].truth_chance >= TRUSTED_PERCENT &&
           sight->floor % deep->hall.finale_every != 0 &&
           thought->bot->memory.passages < PASSAGES_MOST &&
           habits_reserves(thought) < BOSS_RESERVES_PERCENT && habits_take_the_passage(thought);
}
