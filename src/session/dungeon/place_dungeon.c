/* The dungeon, and the screen at the end of a run. */
#include "roguehold/view/dungeon/dungeon_menu.h"
#include "roguehold/view/dungeon/ending.h"
#include "roguehold/view/dungeon/steering.h"
#include "roguehold/view/keys/keymap.h"
#include "session/places.h"
#include "tips.h"

static struct journey journey_of(struct order order)
{
    switch (order.kind) {
    case ORDER_EXIT:
        return journey_to_exit();
    case ORDER_GO:
        return journey_to(order.goal);
    case ORDER_RUN:
        return journey_run(order.heading);
    case ORDER_FIGHT:
        return journey_fight();
    default:
        return journey_explore();
    }
}

static enum order_kind steer(struct session *session, struct key key)
{
    struct dungeon_view *view = &session->dungeon_view;
    const struct sight *sight = places_perceive(session).sight;
    bool shows_steps = session->player->character.preferences.animation != ANIMATION_OFF;
    view->is_travelling = session->autopilot.is_on;
    struct order order = steering_key(view, sight, key);
    if (order.kind == ORDER_AIM) {
        input_charge(session);
        view->way.length =
            journey_plan(sight, view->cursor, view->way.directions, DUNGEON_WAY_STEPS);
    } else if (order.kind > ORDER_AIM && !session->hall->is_paused) {
        autopilot_start(session, journey_of(order),
                        (struct autopilot_style){.shows_steps = shows_steps});
    }
    return order.kind;
}

bool places_dungeon_takes_mouse(const struct session *session)
{
    const struct player *player = session->player;
    return player != NULL && player->whereabouts == PLAYER_IN_DUNGEON && session->panel == NULL &&
           session->watching.watcher == NULL && player->character.preferences.mouse &&
           !frame_is_too_small(session);
}

/* Keys pressed at a paused game are dropped: played blind later, they could kill the hero. */
static bool follow(struct session *session, enum dungeon_reply reply, const struct action *action)
{
    if (reply == DUNGEON_ACTION && !session->hall->is_paused) {
        places_act(session, *action);
    }
    return reply != DUNGEON_NOT_MINE;
}

static bool menu_key(struct session *session, struct key key)
{
    struct dungeon_view *view = &session->dungeon_view;
    if (!dungeon_menu_is_open(view)) {
        return false;
    }
    struct action action;
    enum dungeon_reply reply = dungeon_menu_key(view, places_perceive(session).sight, key, &action);
    return follow(session, reply, &action);
}

/* A button stops a journey, as a key does. Motion and the release of its first click do not. */
bool places_dungeon_mouse(struct session *session, struct key key)
{
    bool is_idle =
        key.code == KEY_MOUSE_MOVE || key.code == KEY_MOUSE_DRAG || key.code == KEY_MOUSE_RELEASE;
    return (!is_idle && autopilot_interrupt(session)) || menu_key(session, key) ||
           steer(session, key) > ORDER_NOTHING;
}

static bool dungeon_key(struct session *session, struct key key)
{
    struct dungeon_view *view = &session->dungeon_view;
    struct action action;
    return menu_key(session, key) ||
           (steering_may_want(view, key) && steer(session, key) != ORDER_NOT_MINE) ||
           follow(session, dungeon_view_key(view, key, &action), &action);
}

/* A blow asks for one more frame, to take its mark away, and after that for none. */
void places_time_marks(struct session *session, struct dungeon_view *view)
{
    static const enum dungeon_effects effects[ANIMATION_COUNT] = {[ANIMATION_FULL] = EFFECTS_FULL,
                                                                  [ANIMATION_LOW] = EFFECTS_PLAIN,
                                                                  [ANIMATION_OFF] = EFFECTS_NONE};
    const struct player *player = session->player;
    view->effects =
        player != NULL ? effects[player->character.preferences.animation] : EFFECTS_FULL;
    struct timer *timer = &session->animator.marks_timer;
    if (view->mark_count > 0 && view->marks_are_new && view->effects != EFFECTS_NONE) {
        animation_time_marks(session);
    } else if (view->mark_count == 0 || view->effects == EFFECTS_NONE || !timer->is_set) {
        view->mark_count = 0;
        timer_cancel(timer);
    }
    view->marks_are_new = false;
}

static void heed_preferences(struct session *session)
{
    const struct preferences *chosen = &session->player->character.preferences;
    struct dungeon_view *view = &session->dungeon_view;
    view->has_flat_light = chosen->flat_light;
    view->tip = chosen->tips ? view->tip : TIP_NONE;
    view->low_health_percent = session->hall->config->view.low_health_percent;
    view->is_travelling = session->autopilot.is_on;
    if (view->stance == STANCE_POINT && !places_dungeon_takes_mouse(session)) {
        view->stance = STANCE_PLAY;
    }
}

static void dungeon_show(struct session *session, const struct canvas *canvas)
{
    heed_preferences(session);
    places_time_marks(session, &session->dungeon_view);
    const struct dungeon_scene scene = places_perceive(session);
    tips_show(session, &scene);
    dungeon_view_draw(&session->dungeon_view, &scene, canvas);
}

/* From the ending the log of messages can be opened, to see how it came to this. */
static bool ending_key(struct session *session, struct key key)
{
    struct dungeon_view *view = &session->dungeon_view;
    if (view->page == PAGE_HISTORY || keymap_intent(key, KEYMAP_DUNGEON) == INTENT_MESSAGES) {
        struct action unused;
        return dungeon_view_key(view, key, &unused) != DUNGEON_NOT_MINE;
    }
    if (!ending_is_dismissed_by(key)) {
        return false;
    }
    player_go_to_town(session->player);
    return true;
}

struct ending places_ending(const struct session *session)
{
    const struct player *player = session->player;
    const struct score *score = &player->score;
    const struct run_state *state = &player->delve->state;
    bool seed_is_secret = state->closes_at != 0 && !delves_is_overdue(state);
    return (struct ending){
        .name = player->account.name.text,
        .mode = score->mode,
        .outcome = score->outcome,
        .killer = score->killer,
        .statistics = score->statistics,
        .rank = score->rank,
        .seed = seed_is_secret ? 0 : state->run.seed,
        .seed_is_secret = seed_is_secret,
        .day_is_over = score_ran_out(score),
    };
}

static void ending_show(struct session *session, const struct canvas *canvas)
{
    const struct ending ending = places_ending(session);
    ending_draw(&ending, &session->hall->looks->dungeon, canvas);
    if (session->dungeon_view.page == PAGE_HISTORY) {
        const struct dungeon_scene scene = places_perceive(session);
        dungeon_view_draw_page(&session->dungeon_view, &scene, canvas);
    }
}

const struct place place_dungeon = {dungeon_key, dungeon_show};
const struct place place_ending = {ending_key, ending_show};
