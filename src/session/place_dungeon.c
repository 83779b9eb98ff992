/* The dungeon, and the screen at the end of a run. */
#include "places.h"
#include "roguehold/view/dungeon/ending.h"
#include "roguehold/view/keymap.h"

static bool dungeon_key(struct session *session, struct key key)
{
    struct action action;
    enum dungeon_reply reply = dungeon_view_key(&session->dungeon_view, key, &action);
    if (reply == DUNGEON_CHOICE) {
        reply =
            dungeon_view_choose(&session->dungeon_view, places_perceive(session).sight, &action);
    }
    /* Keys pressed at a paused game are dropped: played blind later, they could kill the hero. */
    if (reply == DUNGEON_ACTION && !session->hall->is_paused) {
        places_act(session, action);
    }
    return reply != DUNGEON_NOT_MINE;
}

static void dungeon_show(struct session *session, const struct canvas *canvas)
{
    const struct dungeon_scene scene = places_perceive(session);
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

static void ending_show(struct session *session, const struct canvas *canvas)
{
    const struct player *player = session->player;
    const struct score *score = &player->score;
    const struct run_state *state = &player->delve->state;
    bool seed_is_secret = state->closes_at != 0 && !delves_is_overdue(state);
    const struct ending ending = {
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
    ending_draw(&ending, &session->hall->looks->dungeon, canvas);
    if (session->dungeon_view.page == PAGE_HISTORY) {
        const struct dungeon_scene scene = places_perceive(session);
        dungeon_view_draw_page(&session->dungeon_view, &scene, canvas);
    }
}

const struct place place_dungeon = {dungeon_key, dungeon_show};
const struct place place_ending = {ending_key, ending_show};
