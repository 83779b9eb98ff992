#include "showing.h"

#include <stdlib.h>

#include "commands.h"
#include "lines.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"

enum {
    LEAST_TICK_MS = 40, /* at higher speeds, frames are passed over */
    FRAMES_A_TICK_MOST = 8,
    REWIND_FRAMES = 10, /* this soon after arriving on a floor, "back" is the floor before */
};

struct showing_panel {
    struct panel panel;
    struct showing *showing;
};

struct showing *showing_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct showing_panel, panel)->showing;
}

static void free_showing(struct showing *showing)
{
    records_leave_seat(&showing->seat);
    projector_release(&showing->projector);
    buffer_release(&showing->summary);
    free(showing);
}

static void release(struct session *session)
{
    struct showing *showing = showing_of(session);
    timer_release(&showing->timer);
    free(showing->under);
    showing->session = NULL;
    if (!showing->is_working) {
        free_showing(showing);
    }
}

void showing_close(struct showing *showing)
{
    struct panel *under = showing->under;
    showing->under = NULL;
    session_set_panel(showing->session, under);
}

static void give_up(struct showing *showing, const char *key)
{
    struct session *session = showing->session;
    const struct arg *args = ARGS(ARG_NUMBER("run", showing->run));
    session_set_panel(session, NULL);
    session_say(session, TONE_WARNING, key, args);
}

static void start_job(struct showing *showing, void (*work)(struct job *, struct database *),
                      void (*done)(struct job *))
{
    timer_cancel(&showing->timer);
    showing->is_working = showing->session->panel->is_waiting = true;
    showing->job = (struct job){.work = work, .done = done};
    records_read(showing->session->hall->realm->records, &showing->job);
}

/* NULL if the panel has closed meanwhile. */
static struct showing *end_job(struct job *job)
{
    struct showing *showing = CONTAINER_OF(job, struct showing, job);
    showing->is_working = false;
    if (showing->session == NULL) {
        free_showing(showing);
        return NULL;
    }
    showing->session->panel->is_waiting = false;
    return showing;
}

bool showing_is_at_end(const struct showing *showing)
{
    return showing->projector.frame == showing->projector.record.frames - 1;
}

static int frame_ms(const struct showing *showing)
{
    int ms =
        projector_pause_ms(&showing->projector, showing->session->hall->config->replays.step_ms);
    int speed = showing->controls.speed;
    return int_max(1, speed < 0 ? ms << -speed : ms >> speed);
}

void showing_keep_time(struct showing *showing)
{
    if (showing->is_working) {
        return;
    }
    /* The answer to "next" comes before the prompt. */
    showing->session->panel->is_waiting = showing->seeks_news;
    bool is_covered = showing->shows_summary || showing->projector.view.page != PAGE_MAP;
    if (is_covered || showing_is_at_end(showing) ||
        (showing->controls.is_paused && !showing->seeks_news)) {
        timer_cancel(&showing->timer);
    } else if (showing->seeks_news) {
        timer_set(&showing->timer, 0);
    } else {
        timer_set(&showing->timer, int_max(LEAST_TICK_MS, frame_ms(showing)));
    }
}

static void show_wanted(struct showing *showing)
{
    bool has_jumped = showing->wanted_frame != showing->projector.frame + 1;
    projector_show(&showing->projector, showing->session->words, showing->wanted_frame);
    if (showing->session->lines != NULL) {
        showing_lines_tell(showing, has_jumped);
    } else {
        showing->seeks_news = false;
    }
    showing_keep_time(showing);
}

static void fetch(struct job *job, struct database *database)
{
    struct showing *showing = CONTAINER_OF(job, struct showing, job);
    projector_fetch(&showing->projector, database, showing->wanted_frame);
}

static void on_fetched(struct job *job)
{
    struct showing *showing = end_job(job);
    if (showing == NULL) {
        return;
    }
    struct session *session = showing->session;
    if (projector_holds(&showing->projector, showing->wanted_frame)) {
        show_wanted(showing);
    } else {
        give_up(showing, "replay.unreadable");
    }
    session_go_on(session);
}

void showing_seek(struct showing *showing, int frame)
{
    showing->wanted_frame = int_clamp(frame, 0, showing->projector.record.frames - 1);
    if (projector_holds(&showing->projector, showing->wanted_frame)) {
        show_wanted(showing);
    } else {
        start_job(showing, fetch, on_fetched);
    }
}

/* A reader who cannot keep up is waited for, so that nothing piles up and nothing is missed. */
static void tick(void *context)
{
    struct showing *showing = context;
    struct session *session = showing->session;
    if (!showing->seeks_news && (session_is_waiting(session) || link_is_busy(session->link))) {
        timer_set(&showing->timer, LEAST_TICK_MS);
        return;
    }
    session->active_ms = clock_ms();
    int left_ms = LEAST_TICK_MS;
    for (int i = 0; i < FRAMES_A_TICK_MOST && (left_ms > 0 || showing->seeks_news); i++) {
        showing_seek(showing, showing->projector.frame + 1);
        if (showing->is_working || !showing->timer.is_set) {
            break;
        }
        left_ms -= frame_ms(showing);
    }
    session_go_on(session);
}

void showing_turn_floor(struct showing *showing, int turn)
{
    const struct record *record = &showing->projector.record;
    int frame = showing->projector.frame;
    int stay = record_stay_at(record, frame);
    if (turn > 0 || frame - record->stays[stay].first_frame < REWIND_FRAMES) {
        stay = int_max(0, stay + turn);
    }
    showing_seek(showing,
                 stay < record->stay_count ? record->stays[stay].first_frame : record->frames);
}

bool showing_seek_floor(struct showing *showing, int floor)
{
    const struct record *record = &showing->projector.record;
    int now = record_stay_at(record, showing->projector.frame);
    for (int i = 1; i <= record->stay_count; i++) {
        const struct stay *stay = &record->stays[(now + i) % record->stay_count];
        if (stay->floor == floor) {
            showing_seek(showing, stay->first_frame);
            return true;
        }
    }
    return false;
}

void showing_change_speed(struct showing *showing, int change)
{
    showing->controls.speed =
        int_clamp(showing->controls.speed + change, REPLAY_SLOWEST, REPLAY_FASTEST);
}

static void load(struct job *job, struct database *database)
{
    struct showing *showing = CONTAINER_OF(job, struct showing, job);
    struct projector *projector = &showing->projector;
    int64_t run =
        showing->run != 0 ? showing->run : record_store_latest(database, showing->account);
    projector_open(projector, database, run);
    if (projector->record.replay != REPLAY_NO_RUN) {
        projector_summarise(projector, database, showing->words, showing->is_spoken,
                            &showing->summary);
        projector_fetch(projector, database, 0);
    }
}

/* A run that has no replay shows its summary instead, which says why. */
static void on_loaded(struct job *job)
{
    struct showing *showing = end_job(job);
    if (showing == NULL) {
        return;
    }
    struct session *session = showing->session;
    struct projector *projector = &showing->projector;
    if (job->failed) {
        give_up(showing, "refusal.failed");
    } else if (projector->record.replay == REPLAY_NO_RUN) {
        give_up(showing, showing->run != 0 ? "replay.state.no_run" : "replay.none_of_yours");
    } else if (projector->record.replay != REPLAY_READY) {
        showing->shows_summary = true;
    } else if (projector_holds(projector, 0)) {
        projector_show(projector, session->words, 0);
        showing_keep_time(showing);
    } else {
        showing->run = projector->record.score.run;
        give_up(showing, "replay.unreadable");
    }
    session_go_on(session);
}

void panel_open_run(struct session *session, int64_t run, bool as_summary, bool over_list)
{
    struct hall *hall = session->hall;
    struct showing *showing = memory_new(sizeof *showing);
    showing->seat.origin = hall_origin_of(link_peer(session->link));
    if (!records_take_seat(hall->realm->records, &showing->seat)) {
        free(showing);
        session_set_panel(session, NULL);
        session_say(session, TONE_WARNING, "replay.busy", NULL);
        return;
    }
    showing->session = session;
    showing->timer = timer_make(hall->base, tick, showing);
    showing->shows_summary = as_summary;
    showing->run = run;
    showing->account = session->player != NULL ? session->player->account.id : 0;
    /* The session's own catalogue may go before the worker is done. */
    showing->words = languages_find(&hall->looks->languages, session->words->code);
    showing->is_spoken = showing->controls.is_paused = session->lines != NULL;
    showing->projector.looks = hall->looks;
    showing->projector.current = hall->content;
    if (over_list) {
        showing->under = session->panel;
        session->panel = NULL;
    }
    struct showing_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){
        showing_screen_key,    showing_screen_draw,          release,
        .covers_screen = true, .speak = showing_lines_speak, .answer = showing_lines_answer};
    self->showing = showing;
    session_set_panel(session, &self->panel);
    input_charge_search(session);
    start_job(showing, load, on_loaded);
}

static bool run_command(struct session *session, const char *argument, bool as_summary)
{
    int64_t run = record_parse_run(argument);
    if (run == 0 && (argument[0] != '\0' || session->player == NULL)) {
        return false;
    }
    panel_open_run(session, run, as_summary, false);
    return true;
}

bool showing_command_replay(struct session *session, char *arguments)
{
    return run_command(session, text_trim(arguments), false);
}

bool showing_command_summary(struct session *session, char *arguments)
{
    return run_command(session, text_trim(arguments), true);
}
