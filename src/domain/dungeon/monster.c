#include "roguehold/domain/dungeon/monster.h"

#include "amount.h"

struct monster monster_new(const struct rules *rules, int type, const int power[STAT_COUNT],
                           struct point at)
{
    const struct monster_type *kind = &rules->monsters[type];
    struct monster monster = {
        .type = type, .at = at, .sure_to_dodge = kind->traits.dodges_first_blow};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        monster.stats[stat] = amount_scale(kind->stats[stat], power[stat]);
    }
    monster.health = monster.stats[STAT_MAX_HEALTH];
    return monster;
}

struct fighter monster_as_fighter(const struct rules *rules, const struct monster *monster)
{
    return (struct fighter){.agility = monster->stats[STAT_AGILITY],
                            .speed = rules->monsters[monster->type].speed,
                            .strength = monster->stats[STAT_STRENGTH],
                            .weapon = NO_ITEM,
                            .sure_to_hit = monster->sure_to_hit,
                            .sure_to_dodge = monster->sure_to_dodge};
}

int monster_worth(const struct rules *rules, const struct monster *monster)
{
    int hundredths = rules->monsters[monster->type].hostility * rules->combat.loot_per_hostility;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        hundredths += monster->stats[stat] * rules->combat.loot_per_stat[stat];
    }
    return amount_clamp(hundredths / 100);
}

bool monster_is_seen(const struct monster *monster, const struct grid *grid)
{
    return !monster->invisible && grid_visibility(grid, monster->at) == CELL_LIT;
}
