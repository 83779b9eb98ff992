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

/* Present health and all the food carried, in percent of maximum health. */
int habits_reserves(const struct thought *thought);

/* habits_fight.c */
bool habits_strike(struct thought *thought);
bool habits_await_the_first_blow(struct thought *thought);

/* The health that slaying every chasing monster in sight is likely to cost. */
int habits_likely_loss(const struct thought *thought);

/* Hundredths of a point of damage that a blow does on average, misses included. */
int habits_mean_blow(const struct rules *rules, struct fighter attacker, struct fighter target);

/* habits_hall.c */
bool habits_dodge(struct thought *thought);
bool habits_face_the_boss(struct thought *thought);
bool habits_shun_the_boss(struct thought *thought);

/* habits_features.c */
bool habits_take_what_is_offered(struct thought *thought);
bool habits_answer_a_call(struct thought *thought);
bool habits_wants_feature(const struct thought *thought, const struct seen_feature *feature);

/* Heads for the nearest known feature of a kind, and makes the choice that it offers. */
bool habits_go_and_choose(struct thought *thought, enum feature_kind feature,
                          enum choice_kind choice);

/* Takes the secret passage, if it is known or a tell gives it away. */
bool habits_take_the_passage(struct thought *thought);

/* habits_town.c */
bool habits_trade(struct thought *thought);
bool habits_visit_town(struct thought *thought);
bool habits_retreat_to_town(struct thought *thought);

/* habits_tricks.c: each is for one style alone. */
bool habits_loop(struct thought *thought);
bool habits_back_away(struct thought *thought);
bool habits_suffer(struct thought *thought);

/* habits_walk.c */
bool habits_leave_when_done(struct thought *thought);
bool habits_leave(struct thought *thought);
bool habits_leave_when_spent(struct thought *thought);
bool habits_explore(struct thought *thought);
bool habits_explore_and_gather(struct thought *thought);

#endif
