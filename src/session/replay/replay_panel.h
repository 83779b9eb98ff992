/*
 * A finished run that a session has open: its replay and its summary, as one panel.
 *
 * While the worker has it, the session waits, and so reads no keys and draws nothing.
 */
#ifndef ROGUEHOLD_SESSION_REPLAY_REPLAY_PANEL_H
#define ROGUEHOLD_SESSION_REPLAY_REPLAY_PANEL_H

#include "playback.h"
#include "session/session.h"

struct replay_panel {
    struct session *session; /* NULL once the panel has closed */
    struct panel *under;     /* the list to go back to, or NULL */
    struct records_seat seat;
    struct timer timer;
    struct replay_controls controls;
    bool shows_summary;
    struct point scroll; /* of the summary */

    /* Line mode. */
    bool seeks_news; /* it goes on at once until something happens */

    /* The job's. */
    struct job job;
    bool is_working;
    int64_t run, account; /* the account's latest run, if `run` is 0 */
    const struct catalog *words;
    bool is_spoken;
    int wanted_frame;
    struct buffer summary;
    struct playback playback;
};

/* replay_panel.c */
struct replay_panel *replay_panel_of(const struct session *session);

/* Goes back to whatever was open before. */
void replay_panel_close(struct replay_panel *replay);

/* Any number may be asked for. If the chapter has to be fetched, the session waits for it. */
void replay_panel_seek(struct replay_panel *replay, int frame);

/* To the start of the next floor; or with -1, of this one or the one before. */
void replay_panel_turn_floor(struct replay_panel *replay, int turn);

/* To the next time on that floor, or else the first. False if the hero was never there. */
bool replay_panel_seek_floor(struct replay_panel *replay, int floor);

void replay_panel_change_speed(struct replay_panel *replay, int change);
bool replay_panel_is_at_end(const struct replay_panel *replay);

/* Sets the timer for the next frame, or stops it. Call it after any change to the controls. */
void replay_panel_keep_time(struct replay_panel *replay);

/* replay_panel_screen.c */
bool replay_panel_screen_key(struct session *session, struct key key);
void replay_panel_screen_draw(struct session *session, const struct canvas *canvas);

/* replay_panel_lines.c */
void replay_panel_lines_speak(struct session *session, struct prose *prose);
bool replay_panel_lines_answer(struct session *session, char *line);

/* Says what happened in the frame that has just been reached. */
void replay_panel_lines_tell(struct replay_panel *replay, bool has_jumped);

#endif
