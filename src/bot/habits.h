/* The things that a bot may think of doing. Each returns false if it has no reason to just now. */
#ifndef ROGUEHOLD_BOT_HABITS_H
#define ROGUEHOLD_BOT_HABITS_H

#include "roguehold/bot/bot.h"

struct thought {
    const struct rules *rules;
    const struct sight *sight;
    const struct bot *bot;
    struct action action; /* what a habit that returns true has chosen */
};

typedef bool habit(struct thought *thought);

/* habits_pack.c */
bool habits_eat_to_survive(struct thought *thought);
bool habits_eat_without_waste(struct thought *thought);
bool habits_drink_before_danger(struct thought *thought);
bool habits_read_scrolls(struct thought *thought);
bool habits_wield_the_best(struct thought *thought);
bool habits_wants(const struct thought *thought, struct item item);

/* habits_fight.c */
bool habits_strike(struct thought *thought);
bool habits_await_the_first_blow(struct thought *thought);

/* The most that the monsters in reach can take in one turn. */
int habits_worst_turn(const struct thought *thought);

/* The health that slaying every chasing monster in sight is likely to cost. */
int habits_likely_loss(const struct thought *thought);

/* Hundredths of a point of damage that a blow does on average, misses included. */
int habits_mean_blow(const struct rules *rules, struct fighter attacker, struct fighter target);

/* habits_walk.c */
bool habits_leave(struct thought *thought);
bool habits_leave_when_spent(struct thought *thought);
bool habits_explore(struct thought *thought);
bool habits_explore_and_gather(struct thought *thought);

#endif
