/*
 * Takes the steps of a journey for a player, as if they were keys: each is journalled and narrated,
 * and waits for the same limits. It knows nothing of how the dungeon is shown.
 */
#ifndef ROGUEHOLD_SESSION_DUNGEON_AUTOPILOT_H
#define ROGUEHOLD_SESSION_DUNGEON_AUTOPILOT_H

#include "roguehold/base/timer.h"
#include "roguehold/bot/journey.h"

struct session;

struct autopilot_style {
    /* With a frame after each step, and view.travel_ms between them; or else as fast as it may. */
    bool shows_steps;

    /* Called once, when the reason is in the log and before the last frame. May be NULL. */
    void (*stopped)(struct session *session, const struct journey *journey);
};

struct autopilot {
    bool is_on;
    struct journey journey;
    struct autopilot_style style;
    struct timer timer;
};

/* Needs a player in the dungeon. The first step is taken at once, so it may stop before it returns.
 */
void autopilot_start(struct session *session, struct journey journey, struct autopilot_style style);

/* For a key or a line from the player. False if it was not on. */
bool autopilot_interrupt(struct session *session);

/* Without a word and without the hook, for a player who has left. */
void autopilot_cancel(struct session *session);

/* Whatever it waited for may be over. */
void autopilot_wake(struct session *session);

void autopilot_ring(void *owner);

#endif
