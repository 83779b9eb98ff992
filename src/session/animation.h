/*
 * Frames that nothing asks for but the passing of time. They are the first to be given up: to a
 * slow link, to the session's budget of bytes, and to the server's budget of work.
 */
#ifndef ROGUEHOLD_SESSION_ANIMATION_H
#define ROGUEHOLD_SESSION_ANIMATION_H

#include "roguehold/base/rate.h"
#include "roguehold/base/timer.h"
#include "roguehold/view/ui/canvas.h"

struct session;
struct place;

struct animator {
    struct timer timer;
    struct timer marks_timer; /* is set while the dungeon shows a blow */
    bool marks_linger;
    bool is_wanted;
    int64_t wanted_ms, rings_ms;
    bool has_turn; /* the timer rings when the server has time for this frame */
    struct rate_meter bytes;
    int64_t sent_ms;

    const struct place *place; /* on the screen */
    int64_t fade_ends_ms;
};

/* How long any frame must wait, to keep the isometric view to its budget of bytes. */
int64_t animation_hold_ms(const struct session *session);

/* While a frame is drawn: asks for another at that time, or soon after. */
void animation_want(struct session *session, int64_t at_ms);

/* Before it is drawn: false if animation_fade() will surely leave it alone. */
bool animation_may_fade_now(const struct session *session);

/* After it is drawn: if the screen has just changed, dims it. Its text stays as it is. */
void animation_fade(struct session *session, const struct canvas *canvas);

/* Before it is drawn, and after it is sent. */
void animation_begin(struct session *session);
void animation_end(struct session *session, size_t bytes);

void animation_ring(void *owner);

/* A blow is being drawn: sets the marks' timer, which asks for the frame that takes it away. */
void animation_time_marks(struct session *session);
void animation_end_marks(void *owner);

#endif
