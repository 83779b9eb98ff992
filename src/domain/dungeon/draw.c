#include "draw.h"

#include "amount.h"
#include "dice.h"

static bool is_in_play(const struct run *run, bool deep)
{
    return !deep || systems_have(run->systems, SYSTEM_DEEP_KINDS);
}

struct item draw_item(const struct rules *rules, const struct run *run, struct rng *rng,
                      enum item_kind kind, int deeper)
{
    int depth = run->depth + deeper;
    int weights[RULES_ITEMS_MAX] = {0};
    for (int i = 0; i < rules->item_count; i++) {
        const struct item_type *type = &rules->items[i];
        if (type->kind == kind && type->first_floor <= depth && is_in_play(run, type->deep)) {
            weights[i] = curve_at(type->weight, depth);
        }
    }
    int drawn = rng_weighted(rng, weights, rules->item_count);
    if (drawn < 0) {
        return NO_ITEM;
    }
    const struct item_type *type = &rules->items[drawn];
    int mean =
        amount_scale(curve_at(type->value, depth), kind == ITEM_TREASURE ? run->floor.wealth : 100);
    return (struct item){drawn, dice_roll(rng, amount_spread(mean, type->variance))};
}

struct item draw_any_item(const struct rules *rules, const struct run *run, struct rng *rng,
                          const int weights[ITEM_KIND_COUNT], int deeper)
{
    int kind = rng_weighted(rng, weights, ITEM_KIND_COUNT);
    return kind < 0 ? NO_ITEM : draw_item(rules, run, rng, (enum item_kind)kind, deeper);
}

int draw_monster_weights(const struct rules *rules, const struct run *run, bool bosses,
                         int weights[RULES_MONSTERS_MAX])
{
    int sum = 0;
    for (int i = 0; i < rules->monster_count; i++) {
        const struct monster_type *type = &rules->monsters[i];
        bool may_come = (type->move_count > 0) == bosses && type->first_floor <= run->depth &&
                        is_in_play(run, type->deep);
        weights[i] = may_come ? curve_at(type->weight, run->depth) : 0;
        sum += weights[i];
    }
    return sum;
}

int draw_loot(const struct rules *rules, const struct run *run, struct rng *rng,
              const struct monster *monster)
{
    int worth = amount_scale(monster_worth(rules, monster), run->floor.wealth);
    return dice_roll(rng, amount_spread(worth, rules->combat.loot_variance));
}
