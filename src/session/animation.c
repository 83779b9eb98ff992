#include "roguehold/base/clock.h"
#include "roguehold/view/ui/dialog.h"
#include "session.h"
#include "session/town/town_draw.h"

enum {
    FADE_STEPS = 2, /* each is a whole screen to send */
    FADE_PERCENT = 60,
    FADE_CELLS_MOST = 10000, /* a larger screen is too much to send three times over */
    LINGERING_HITS = 2,
    LEAST_GIRTH = SCREEN_LEAST_COLUMNS + 2 * SCREEN_LEAST_ROWS,
};

/* How far each kind of frame may overdraw the budget of bytes, so they give way in this order. */
enum {
    ANIMATION_BURST_MS = 200,
    NEWS_BURST_MS = 500,
    ANSWER_BURST_MS = 1000,
};

static int cells_of(const struct session *session)
{
    return session->screen.width * session->screen.height;
}

/* A larger window may spend more, by its width plus its height: a pan uncovers its edges. */
static struct rate byte_rate(const struct session *session, int burst_ms)
{
    int girth = int_max(session->screen.width + 2 * session->screen.height, LEAST_GIRTH);
    int64_t bytes = (int64_t)session->hall->config->view.kb_per_second * 1024 * girth / LEAST_GIRTH;
    int count = (int)(bytes < INT32_MAX ? bytes : INT32_MAX);
    return (struct rate){.count = count, .period_ms = 1000, .burst = count / 1000 * burst_ms};
}

static bool is_budgeted(const struct session *session)
{
    return session->player != NULL && session->player->whereabouts == PLAYER_IN_TOWN &&
           town_draw_is_iso(session);
}

int64_t animation_hold_ms(const struct session *session)
{
    if (!is_budgeted(session)) {
        return 0;
    }
    const struct animator *animator = &session->animator;
    bool is_answer = session->active_ms >= animator->sent_ms ||
                     session->player->presence.figure.moved_ms >= animator->sent_ms;
    return rate_wait(&animator->bytes,
                     byte_rate(session, is_answer ? ANSWER_BURST_MS : NEWS_BURST_MS), clock_ms());
}

static struct rate work_rate(const struct session *session)
{
    int cells = session->hall->config->view.kilocells_per_second;
    return (struct rate){.count = cells, .period_ms = 1, .burst = cells};
}

void animation_begin(struct session *session)
{
    session->animator.is_wanted = false;
}

void animation_want(struct session *session, int64_t at_ms)
{
    struct animator *animator = &session->animator;
    if (!animator->is_wanted || at_ms < animator->wanted_ms) {
        animator->wanted_ms = at_ms;
    }
    animator->is_wanted = true;
}

static bool may_fade(const struct session *session)
{
    return cells_of(session) <= FADE_CELLS_MOST && session->screen.profile.depth != COLOURS_16 &&
           !session->gauges.shown.is_lagging &&
           (session->player == NULL ||
            session->player->character.preferences.animation == ANIMATION_FULL);
}

static struct world *world_of(const struct session *session)
{
    return session->hall->realm->players.world;
}

/* Whether the server can afford mere ornament, within so long. */
static bool has_time(const struct session *session, int64_t now_ms, int within_ms)
{
    return rate_wait(&session->hall->animation_work, work_rate(session), now_ms) < within_ms &&
           !world_is_near_limit(world_of(session));
}

bool animation_may_fade_now(const struct session *session)
{
    const struct animator *animator = &session->animator;
    return animator->place != places_current(session) || animator->sent_ms < animator->fade_ends_ms;
}

void animation_fade(struct session *session, const struct canvas *canvas)
{
    struct animator *animator = &session->animator;
    const struct place *place = places_current(session);
    int fade_ms = session->hall->config->view.fade_ms;
    int64_t now_ms = clock_ms();
    if (!may_fade(session)) {
        animator->fade_ends_ms = 0;
    } else if (animator->place != place && animator->place != NULL &&
               has_time(session, now_ms, fade_ms / FADE_STEPS)) {
        animator->fade_ends_ms = now_ms + fade_ms;
    }
    animator->place = place;
    if (now_ms < animator->fade_ends_ms) {
        int steps_left = (int)((animator->fade_ends_ms - now_ms - 1) * FADE_STEPS / fade_ms) + 1;
        grid_tint(canvas->grid, grid_area(canvas->grid), canvas->grid->background,
                  FADE_PERCENT * steps_left / FADE_STEPS);
        animation_want(session, animator->fade_ends_ms - (steps_left - 1) * fade_ms / FADE_STEPS);
    }
}

static void ring_at(struct animator *animator, int64_t at_ms, int64_t now_ms)
{
    animator->rings_ms = at_ms;
    timer_set(&animator->timer, at_ms - now_ms);
}

/* A timer that would ring too early is left alone: in a crowd, most frames then touch no timer. */
void animation_end(struct session *session, size_t bytes)
{
    struct animator *animator = &session->animator;
    int64_t now_ms = clock_ms();
    animator->sent_ms = now_ms;
    if (is_budgeted(session) && now_ms >= animator->fade_ends_ms) {
        rate_spend(&animator->bytes, byte_rate(session, ANSWER_BURST_MS), now_ms, (int64_t)bytes);
    }
    if (animator->is_wanted && !animator->has_turn &&
        (!animator->timer.is_set || animator->wanted_ms < animator->rings_ms)) {
        ring_at(animator, animator->wanted_ms, now_ms);
    }
}

/* Sessions queue for the server's time by spending it in advance. */
static int64_t wait_for_turn(struct session *session, int64_t now_ms)
{
    struct animator *animator = &session->animator;
    int64_t wait_ms = rate_wait(&animator->bytes, byte_rate(session, ANIMATION_BURST_MS), now_ms);
    int thinning_ms = world_frame_ms(world_of(session)) - session->hall->config->town.tick_ms;
    int64_t due_ms = animator->sent_ms + thinning_ms;
    due_ms = due_ms > animator->wanted_ms ? due_ms : animator->wanted_ms;
    if (due_ms > now_ms + wait_ms) {
        wait_ms = due_ms - now_ms;
    }
    if (wait_ms > 0) {
        return wait_ms;
    }
    struct rate_meter *work = &session->hall->animation_work;
    wait_ms = rate_wait(work, work_rate(session), now_ms);
    rate_spend(work, work_rate(session), now_ms, cells_of(session));
    animator->has_turn = wait_ms > 0;
    return wait_ms;
}

void animation_ring(void *owner)
{
    struct session *session = owner;
    struct animator *animator = &session->animator;
    bool had_turn = animator->has_turn;
    animator->has_turn = false;
    if (!animator->is_wanted) {
        return;
    }
    int64_t now_ms = clock_ms();
    int64_t wait_ms = had_turn ? 0 : wait_for_turn(session, now_ms);
    if (wait_ms > 0) {
        ring_at(animator, now_ms + wait_ms, now_ms);
    } else {
        frame_send(session);
    }
}

void animation_time_marks(struct session *session)
{
    session->animator.marks_linger = false;
    timer_set_usual(&session->animator.marks_timer, session->hall->config->view.hit_ms);
}

/* On a busy server they stay a little longer, and mostly go with the next key's frame. */
void animation_end_marks(void *owner)
{
    struct session *session = owner;
    struct animator *animator = &session->animator;
    int hit_ms = session->hall->config->view.hit_ms;
    int64_t now_ms = clock_ms();
    if (!animator->marks_linger && !has_time(session, now_ms, hit_ms)) {
        animator->marks_linger = true;
        timer_set_usual(&animator->marks_timer, (int64_t)LINGERING_HITS * hit_ms);
        return;
    }
    animation_want(session, now_ms);
    if (!animator->has_turn) {
        animation_ring(session);
    }
}
