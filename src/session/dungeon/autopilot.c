#include "roguehold/base/clock.h"
#include "roguehold/view/dungeon/narrator.h"
#include "session/places.h"
#include "tips.h"

/* These need no words: the player has seen the reason, or is the reason. */
static bool goes_without_saying(const struct journey *journey)
{
    enum halt_reason reason = journey->halt.reason;
    return reason == HALT_ARRIVED || reason == HALT_NEWS ||
           (journey->kind == JOURNEY_FIGHT && journey->steps > 0);
}

static void explain(struct session *session, const struct journey *journey)
{
    const struct halt *halt = &journey->halt;
    const struct dungeon_scene scene = places_perceive(session);
    bool is_danger = halt->reason == HALT_HURT || halt->reason == HALT_MONSTER ||
                     halt->reason == HALT_BARRED || halt->reason == HALT_HUNTED ||
                     halt->reason == HALT_TRAP || halt->reason == HALT_MARKED;
    bool is_feature =
        halt->reason == HALT_FEATURE || halt->reason == HALT_TRAP || halt->reason == HALT_ALTAR;
    struct phrase why = narrator_say_halt(&scene, session->words, halt_names[halt->reason],
                                          halt->monster, is_feature ? &halt->feature : NULL);
    feed_add(&session->log, is_danger ? TONE_WARNING : TONE_NOTICE, why.text);
}

static bool is_in_dungeon(const struct session *session)
{
    return session->player != NULL && session->player->whereabouts == PLAYER_IN_DUNGEON;
}

/* `reason` counts only if the journey has none of its own. */
static void stop(struct session *session, enum halt_reason reason)
{
    struct autopilot *autopilot = &session->autopilot;
    struct journey journey = autopilot->journey;
    autopilot_cancel(session);
    if (journey.halt.reason == HALT_NONE) {
        journey.halt.reason = reason;
    }
    if (!goes_without_saying(&journey) && is_in_dungeon(session) && !session->player->busy) {
        explain(session, &journey);
    }
    tips_offer(session);
    if (autopilot->style.stopped != NULL) {
        autopilot->style.stopped(session, &journey);
    }
}

static bool choose(struct session *session, struct journey *journey, struct action *action)
{
    const struct dungeon_scene scene = places_perceive(session);
    return journey_step(scene.rules, journey, scene.sight, action);
}

/*
 * The next step is tried on a copy, so that the reason to stop comes in the same frame as its
 * cause, and a key that is pressed on seeing it is not taken for an interruption.
 */
static void take_step(struct session *session)
{
    struct journey *journey = &session->autopilot.journey;
    struct action action;
    struct events events;
    if (!choose(session, journey, &action)) {
        stop(session, HALT_NEWS);
        return;
    }
    const struct rules *rules = &session->player->delve->state.content->rules;
    bool was_taken = places_take_step(session, action, &events);
    journey_hear(rules, journey, &events);
    struct journey ahead = *journey;
    if (!was_taken || !is_in_dungeon(session) || session->player->busy) {
        stop(session, HALT_NEWS);
    } else if (!choose(session, &ahead, &action)) {
        *journey = ahead;
        stop(session, HALT_NEWS);
    }
}

static void set_timer(struct session *session)
{
    struct autopilot *autopilot = &session->autopilot;
    if (autopilot->is_on) {
        timer_set(&autopilot->timer,
                  autopilot->style.shows_steps ? session->hall->config->view.travel_ms : 0);
    }
}

void autopilot_start(struct session *session, struct journey journey, struct autopilot_style style)
{
    struct autopilot *autopilot = &session->autopilot;
    autopilot->is_on = true;
    autopilot->journey = journey;
    autopilot->style = style;
    feed_age(&session->log);
    input_charge(session);
    if (session->hall->is_paused) {
        stop(session, HALT_PAUSED);
    } else {
        take_step(session);
    }
    set_timer(session);
}

/* One step for each turn of the loop, so that a key or another player is never kept waiting. */
void autopilot_ring(void *owner)
{
    struct session *session = owner;
    struct autopilot *autopilot = &session->autopilot;
    struct share_work work;
    if (!is_in_dungeon(session) || session->hall->is_paused) {
        stop(session, HALT_PAUSED);
    } else if (input_may_act(session, clock_ms()) && time_share_begin_keys(session, &work)) {
        take_step(session);
        time_share_end(session, work);
        set_timer(session);
    } else {
        return; /* until autopilot_wake() */
    }
    if (!autopilot->is_on || autopilot->style.shows_steps) {
        frame_send(session);
    }
}

/* Not at once: a key that has waited for the same limit must get there first. */
void autopilot_wake(struct session *session)
{
    if (session->autopilot.is_on) {
        timer_ensure(&session->autopilot.timer, 1);
    }
}

bool autopilot_interrupt(struct session *session)
{
    bool was_on = session->autopilot.is_on;
    if (was_on) {
        stop(session, HALT_INTERRUPTED);
    }
    return was_on;
}

void autopilot_cancel(struct session *session)
{
    session->autopilot.is_on = false;
    timer_cancel(&session->autopilot.timer);
}
