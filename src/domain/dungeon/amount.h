/* Arithmetic on stats and values, which stay from 1 to AMOUNT_MAX whatever the content says. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_AMOUNT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_AMOUNT_H

#include "roguehold/base/util.h"
#include "roguehold/domain/dungeon/rules.h"

static inline int amount_clamp(int amount)
{
    return int_clamp(amount, 1, AMOUNT_MAX);
}

/* Rounded to the nearest. */
static inline int amount_scale(int amount, int percent)
{
    return amount_clamp((amount * percent + 50) / 100);
}

/* From `percent` below the amount to as much above it. */
static inline struct range amount_spread(int amount, int percent)
{
    int reach = (amount * percent + 50) / 100;
    return (struct range){amount_clamp(amount - reach), amount_clamp(amount + reach)};
}

#endif
