#include "replay_panel.h"

#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "session/commands/commands.h"
#include "session/lines/lines.h"

enum {
    LEAST_TICK_MS = 40, /* at higher speeds, frames are passed over */
    FRAMES_A_TICK_MOST = 8,
    REWIND_FRAMES = 10, /* this soon after arriving on a floor, "back" is the floor before */
};

struct replay_as_panel {
    struct panel panel;
    struct replay_panel *replay;
};

struct replay_panel *replay_panel_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct replay_as_panel, panel)->replay;
}

static void free_replay(struct replay_panel *replay)
{
    records_leave_seat(&replay->seat);
    playback_release(&replay->playback);
    buffer_release(&replay->summary);
    free(replay);
}

static void release(struct session *session)
{
    struct replay_panel *replay = replay_panel_of(session);
    timer_release(&replay->timer);
    free(replay->under);
    replay->session = NULL;
    if (!replay->is_working) {
        free_replay(replay);
    }
}

void replay_panel_close(struct replay_panel *replay)
{
    struct panel *under = replay->under;
    replay->under = NULL;
    session_set_panel(replay->session, under);
}

static void give_up(struct replay_panel *replay, const char *key)
{
    struct session *session = replay->session;
    const struct arg *args = ARGS(ARG_NUMBER("run", replay->run));
    session_set_panel(session, NULL);
    session_say(session, TONE_WARNING, key, args);
}

static void start_job(struct replay_panel *replay, void (*work)(struct job *, struct database *),
                      void (*done)(struct job *))
{
    timer_cancel(&replay->timer);
    replay->is_working = replay->session->panel->is_waiting = true;
    replay->job = (struct job){.work = work, .done = done};
    records_read(replay->session->hall->realm->records, &replay->job);
}

/* NULL if the panel has closed meanwhile. */
static struct replay_panel *end_job(struct job *job)
{
    struct replay_panel *replay = CONTAINER_OF(job, struct replay_panel, job);
    replay->is_working = false;
    if (replay->session == NULL) {
        free_replay(replay);
        return NULL;
    }
    replay->session->panel->is_waiting = false;
    return replay;
}

bool replay_panel_is_at_end(const struct replay_panel *replay)
{
    return replay->playback.frame == replay->playback.record.frames - 1;
}

static int frame_ms(const struct replay_panel *replay)
{
    int ms = playback_pause_ms(&replay->playback, replay->session->hall->config->replays.step_ms);
    int speed = replay->controls.speed;
    return int_max(1, speed < 0 ? ms << -speed : ms >> speed);
}

void replay_panel_keep_time(struct replay_panel *replay)
{
    if (replay->is_working) {
        return;
    }
    /* The answer to "next" comes before the prompt. */
    replay->session->panel->is_waiting = replay->seeks_news;
    bool is_covered = replay->shows_summary || replay->playback.view.page != PAGE_MAP;
    if (is_covered || replay_panel_is_at_end(replay) ||
        (replay->controls.is_paused && !replay->seeks_news)) {
        timer_cancel(&replay->timer);
    } else if (replay->seeks_news) {
        timer_set(&replay->timer, 0);
    } else {
        timer_set(&replay->timer, int_max(LEAST_TICK_MS, frame_ms(replay)));
    }
}

static void show_wanted(struct replay_panel *replay)
{
    bool has_jumped = replay->wanted_frame != replay->playback.frame + 1;
    playback_show(&replay->playback, replay->session->words, replay->wanted_frame);
    if (replay->session->lines != NULL) {
        replay_panel_lines_tell(replay, has_jumped);
    } else {
        replay->seeks_news = false;
    }
    replay_panel_keep_time(replay);
}

static void fetch(struct job *job, struct database *database)
{
    struct replay_panel *replay = CONTAINER_OF(job, struct replay_panel, job);
    playback_fetch(&replay->playback, database, replay->wanted_frame);
}

static void on_fetched(struct job *job)
{
    struct replay_panel *replay = end_job(job);
    if (replay == NULL) {
        return;
    }
    struct session *session = replay->session;
    if (playback_holds(&replay->playback, replay->wanted_frame)) {
        show_wanted(replay);
    } else {
        give_up(replay, "replay.unreadable");
    }
    session_go_on(session);
}

void replay_panel_seek(struct replay_panel *replay, int frame)
{
    replay->wanted_frame = int_clamp(frame, 0, replay->playback.record.frames - 1);
    if (playback_holds(&replay->playback, replay->wanted_frame)) {
        show_wanted(replay);
    } else {
        start_job(replay, fetch, on_fetched);
    }
}

/* A reader who cannot keep up is waited for, so that nothing piles up and nothing is missed. */
static void tick(void *context)
{
    struct replay_panel *replay = context;
    struct session *session = replay->session;
    if (!replay->seeks_news && (session_is_waiting(session) || link_is_busy(session->link))) {
        timer_set(&replay->timer, LEAST_TICK_MS);
        return;
    }
    session->active_ms = clock_ms();
    int left_ms = LEAST_TICK_MS;
    for (int i = 0; i < FRAMES_A_TICK_MOST && (left_ms > 0 || replay->seeks_news); i++) {
        replay_panel_seek(replay, replay->playback.frame + 1);
        if (replay->is_working || !replay->timer.is_set) {
            break;
        }
        left_ms -= frame_ms(replay);
    }
    session_go_on(session);
}

void replay_panel_turn_floor(struct replay_panel *replay, int turn)
{
    const struct record *record = &replay->playback.record;
    int frame = replay->playback.frame;
    int stay = record_stay_at(record, frame);
    if (turn > 0 || frame - record->stays[stay].first_frame < REWIND_FRAMES) {
        stay = int_max(0, stay + turn);
    }
    replay_panel_seek(replay,
                      stay < record->stay_count ? record->stays[stay].first_frame : record->frames);
}

bool replay_panel_seek_floor(struct replay_panel *replay, int floor)
{
    const struct record *record = &replay->playback.record;
    int now = record_stay_at(record, replay->playback.frame);
    for (int i = 1; i <= record->stay_count; i++) {
        const struct stay *stay = &record->stays[(now + i) % record->stay_count];
        if (stay->floor == floor) {
            replay_panel_seek(replay, stay->first_frame);
            return true;
        }
    }
    return false;
}

void replay_panel_change_speed(struct replay_panel *replay, int change)
{
    replay->controls.speed =
        int_clamp(replay->controls.speed + change, REPLAY_SLOWEST, REPLAY_FASTEST);
}

static void load(struct job *job, struct database *database)
{
    struct replay_panel *replay = CONTAINER_OF(job, struct replay_panel, job);
    struct playback *playback = &replay->playback;
    int64_t run = replay->run != 0 ? replay->run : record_store_latest(database, replay->account);
    playback_open(playback, database, run);
    if (playback->record.replay != REPLAY_NO_RUN) {
        playback_summarise(playback, database, replay->words, replay->is_spoken, &replay->summary);
        playback_fetch(playback, database, 0);
    }
}

/* A run that has no replay shows its summary instead, which says why. */
static void on_loaded(struct job *job)
{
    struct replay_panel *replay = end_job(job);
    if (replay == NULL) {
        return;
    }
    struct session *session = replay->session;
    struct playback *playback = &replay->playback;
    if (job->failed) {
        give_up(replay, "refusal.failed");
    } else if (playback->record.replay == REPLAY_NO_RUN) {
        give_up(replay, replay->run != 0 ? "replay.state.no_run" : "replay.none_of_yours");
    } else if (playback->record.replay != REPLAY_READY) {
        replay->shows_summary = true;
    } else if (playback_holds(playback, 0)) {
        playback_show(playback, session->words, 0);
        replay_panel_keep_time(replay);
    } else {
        replay->run = playback->record.score.run;
        give_up(replay, "replay.unreadable");
    }
    session_go_on(session);
}

void panel_open_run(struct session *session, int64_t run, bool as_summary, bool over_list)
{
    struct hall *hall = session->hall;
    struct replay_panel *replay = memory_new(sizeof *replay);
    replay->seat.origin = hall_origin_of(link_peer(session->link));
    if (!records_take_seat(hall->realm->records, &replay->seat)) {
        free(replay);
        session_set_panel(session, NULL);
        session_say(session, TONE_WARNING, "replay.busy", NULL);
        return;
    }
    replay->session = session;
    replay->timer = timer_make(hall->base, tick, replay);
    replay->shows_summary = as_summary;
    replay->run = run;
    replay->account = session->player != NULL ? session->player->account.id : 0;
    /* The session's own catalogue may go before the worker is done. */
    replay->words = languages_find(&hall->looks->languages, session->words->code);
    replay->is_spoken = replay->controls.is_paused = session->lines != NULL;
    replay->playback.looks = hall->looks;
    replay->playback.current = content_share(hall->content);
    if (over_list) {
        replay->under = session->panel;
        session->panel = NULL;
    }
    struct replay_as_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){replay_panel_screen_key,
                                 replay_panel_screen_draw,
                                 release,
                                 .covers_screen = true,
                                 .is_replay = true,
                                 .speak = replay_panel_lines_speak,
                                 .answer = replay_panel_lines_answer};
    self->replay = replay;
    session_set_panel(session, &self->panel);
    input_charge_search(session);
    start_job(replay, load, on_loaded);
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

bool replay_panel_command_replay(struct session *session, char *arguments)
{
    return run_command(session, text_trim(arguments), false);
}

bool replay_panel_command_summary(struct session *session, char *arguments)
{
    return run_command(session, text_trim(arguments), true);
}
