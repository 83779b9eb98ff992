/*
 * A frame is drawn, whole or as a patch, and sent as a difference. One that cannot go now is not
 * drawn at all: the session only remembers that it owes one, so a slow client gets the newest state
 * and no backlog.
 */
#include "places.h"
#include "roguehold/base/clock.h"
#include "roguehold/term/patch.h"
#include "roguehold/view/ui/dialog.h"
#include "session.h"
#include "session/lines/lines.h"

enum {
    QUEUE_REFRESH_MS = 1000,
    FRAMES_IN_OUTPUT = 8, /* so that no frame can overflow limits.output_kb */
};

bool frame_is_too_small(const struct session *session)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    return terminal->columns < SCREEN_LEAST_COLUMNS || terminal->rows < SCREEN_LEAST_ROWS;
}

void frame_adapt(struct session *session)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    const struct catalog *asked =
        languages_find(&session->hall->looks->languages, terminal->language);
    if (asked != NULL && !session->chose_language) {
        personalise_set_words(session, asked);
    }
    const struct profile_facts facts = {
        .term = terminal->type,
        .colorterm = terminal->colorterm,
        .locale = terminal->ctype,
        .mtts = (unsigned)terminal->mtts,
        .utf8_agreed = terminal->charset_utf8,
    };
    screen_set_profile(&session->screen, personalise_profile(session, profile_guess(&facts)));
}

static void draw_notice(const struct canvas *canvas, const char *group, const struct arg *args)
{
    canvas->grid->cursor_shown = false;
    dialog_draw(canvas, catalog_say_in(canvas->words, group, "title", NULL).text,
                catalog_say_in(canvas->words, group, "text", args).text,
                catalog_say(canvas->words, "wait.hints", NULL).text);
}

static void draw_layers(struct session *session, const struct canvas *canvas)
{
    if (session->player != NULL && session->player->whereabouts == PLAYER_IN_TOWN) {
        gauges_read(session);
    }
    if (session->panel == NULL || !session->panel->covers_screen) {
        places_current(session)->draw(session, canvas);
    }
    if (session->panel != NULL) {
        session->panel->draw(session, canvas);
    }
}

static void draw(struct session *session, const struct canvas *canvas)
{
    bool is_waiting = session_is_waiting(session);
    if (!is_waiting) {
        draw_layers(session, canvas);
        animation_fade(session, canvas);
    }
    int ahead = session->account_request != NULL ? accounts_ahead_of(session->account_request) : 0;
    if (session->hall->is_paused && (session->player != NULL || is_waiting)) {
        draw_notice(canvas, "wait.paused", NULL);
    } else if (is_waiting) {
        draw_notice(canvas, ahead > 0 ? "wait.queue" : "wait.moment",
                    ARGS(ARG_NUMBER("count", ahead)));
    }
    if (session->prompt != NULL) {
        prompt_draw(session, canvas);
    }
}

static struct rate output_rate(const struct session *session)
{
    int bytes = session->hall->config->limits.output_kb_per_second * 1024;
    return (struct rate){.count = bytes, .period_ms = 1000, .burst = bytes};
}

/* If the frame must wait, something is sure to ask for it again. */
static bool may_send(struct session *session)
{
    if (session_is_waiting(session) && !session->wait_is_shown) {
        timer_ensure(&session->wait_timer, session->hall->config->terminal.wait_notice_ms);
        return false;
    }
    if (!session_is_waiting(session)) {
        timer_cancel(&session->wait_timer);
        session->wait_is_shown = false;
    }
    if (link_is_busy(session->link)) {
        session->gauges.skipped++;
        return false;
    }
    int64_t wait_ms = rate_wait(&session->output_meter, output_rate(session), clock_ms());
    wait_ms = wait_ms > 0 ? wait_ms : animation_hold_ms(session);
    if (wait_ms > 0) {
        timer_ensure(&session->frame_timer, wait_ms);
    }
    return wait_ms == 0;
}

/* A frame that is too big to go at once is finished by the next ones. */
static void render(struct session *session)
{
    struct hall *hall = session->hall;
    buffer_clear(&hall->output);
    screen_set_mouse(&session->screen,
                     town_mouse_is_wanted(session) || places_dungeon_takes_mouse(session),
                     &hall->output);
    session->screen.pens = &hall->pens;
    session->screen.most_bytes =
        1024 * (size_t)int_min(hall->config->limits.output_kb / FRAMES_IN_OUTPUT,
                               hall->config->terminal.frame_kb);
    if (!screen_render(&session->screen, &hall->grid, &hall->output)) {
        timer_ensure(&session->frame_timer, 0);
    }
    if (session->bell_is_owed) {
        session->bell_is_owed = false;
        screen_bell(&hall->output);
    }
    gauges_count_frame(session, hall->output.length);
    link_write(session->link, hall->output.bytes, hall->output.length);
    rate_spend(&session->output_meter, output_rate(session), clock_ms(),
               (int64_t)hall->output.length);
}

/* The dungeon's map with nothing over it, which is what most keys are answered with. */
static bool may_patch(const struct session *session)
{
    return places_current(session) == &place_dungeon && session->panel == NULL &&
           session->prompt == NULL && dungeon_view_is_plain(&session->dungeon_view) &&
           !session->hall->is_paused && !session_is_waiting(session) &&
           !frame_is_too_small(session) && !animation_may_fade_now(session);
}

static void send_screen(struct session *session)
{
    struct hall *hall = session->hall;
    const struct link_terminal *terminal = link_terminal(session->link);
    const struct canvas canvas = {&hall->grid, session->words, &hall->looks->theme,
                                  session->screen.profile.unicode};
    animation_begin(session);
    if (may_patch(session)) {
        patch_begin(&hall->grid, &session->screen,
                    (struct point){terminal->columns, terminal->rows},
                    canvas_style(&canvas, INK_SCREEN).bg);
    } else {
        canvas_begin(&canvas, terminal->columns, terminal->rows);
    }
    if (frame_is_too_small(session)) {
        dialog_draw_too_small(&canvas);
    } else {
        draw(session, &canvas);
    }
    personalise_frame(session);
    render(session);
    animation_end(session, hall->output.length);
}

static void send_lines(struct session *session)
{
    if (session->bell_is_owed && link_terminal(session->link)->type[0] != '\0') {
        link_write(session->link, "\a", 1);
    }
    session->bell_is_owed = false;
    lines_send(session);
    rate_spend(&session->output_meter, output_rate(session), clock_ms(),
               (int64_t)session->hall->output.length);
}

void frame_send(struct session *session)
{
    live_game_heed(session);
    counters_place(session);
    session->frame_is_owed = true;
    struct share_work work;
    if (session->is_ended || session->exec != NULL || session->is_reading || !may_send(session) ||
        !time_share_begin_frame(session, &work)) {
        return;
    }
    struct hall *hall = session->hall;
    session->frame_is_owed = false;
    session->shown_paused = hall->is_paused;
    session->shown_online = hall->realm->players.online;
    side_channel_update(session);
    if (session->lines != NULL) {
        send_lines(session);
    } else {
        send_screen(session);
    }
    counters_frame(session);
    time_share_end(session, work);
}

void frame_show_wait(void *owner)
{
    struct session *session = owner;
    session->wait_is_shown = true;
    link_resume(session->link); /* to hear a Ctrl-C */
    if (session->account_request != NULL) {
        timer_set(&session->wait_timer, QUEUE_REFRESH_MS);
    }
    frame_send(session);
}
