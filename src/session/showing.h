/*
 * A finished run that a session has open: its replay and its summary, as one panel.
 *
 * While the worker has it, the session waits, and so reads no keys and draws nothing.
 */
#ifndef ROGUEHOLD_SESSION_SHOWING_H
#define ROGUEHOLD_SESSION_SHOWING_H

#include "projector.h"
#include "session.h"

struct showing {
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
    struct projector projector;
};

/* showing.c */
struct showing *showing_of(const struct session *session);

/* Goes back to whatever was open before. */
void showing_close(struct showing *showing);

/* Any number may be asked for. If the chapter has to be fetched, the session waits for it. */
void showing_seek(struct showing *showing, int frame);

/* To the start of the next floor; or with -1, of this one or the one before. */
void showing_turn_floor(struct showing *showing, int turn);

/* To the next time on that floor, or else the first. False if the hero was never there. */
bool showing_seek_floor(struct showing *showing, int floor);

void showing_change_speed(struct showing *showing, int change);
bool showing_is_at_end(const struct showing *showing);

/* Sets the timer for the next frame, or stops it. Call it after any change to the controls. */
void showing_keep_time(struct showing *showing);

/* showing_screen.c */
bool showing_screen_key(struct session *session, struct key key);
void showing_screen_draw(struct session *session, const struct canvas *canvas);

/* showing_lines.c */
void showing_lines_speak(struct session *session, struct prose *prose);
bool showing_lines_answer(struct session *session, char *line);

/* Says what happened in the frame that has just been reached. */
void showing_lines_tell(struct showing *showing, bool has_jumped);

#endif
