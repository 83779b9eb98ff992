/*
 * Reads the config and etc/ again while the server runs: all of it, or on any fault none.
 *
 * The config and the looks change in place, while every worker is between jobs. So a pointer to the
 * config, to a string in it, to a theme or to a catalogue stays good for ever. Pointers to a
 * message's template, to a palette's ink, to the lore or to a being must not be kept from one
 * callback to the next, unless renew_session() lets go of them. The dungeon's content is kept by
 * content_share().
 */
#ifndef ROGUEHOLD_SESSION_RELOAD_H
#define ROGUEHOLD_SESSION_RELOAD_H

#include "roguehold/session/assets.h"

/* The lists have settings and parts of etc/, with commas between: "limits.idle_seconds, lang/". */
struct reload_report {
    const char *refusal; /* the file, the place and the cause; NULL if it was applied */
    const char *changed;
    const char *needs_restart;
    int warnings; /* gaps that the server can live with; each is in the log */
    const char *first_warning;
};

/* The report lasts for the call. */
typedef void reload_answer(void *context, const struct reload_report *report);

/* Lets the hall be reloaded. These are what it was opened with. */
void reload_start(struct hall *hall, struct config *config, struct assets *assets);

/*
 * The files are read after this call: whoever asks during a reload gets the next. The outcome is
 * logged, and `answer`, which may be NULL, is called once, later.
 */
void reload_ask(struct hall *hall, reload_answer *answer, void *context);

/* For the hall. From reload_stop() on, whatever has not been applied is refused. */
void reload_stop(struct hall *hall);
bool reload_is_idle(const struct hall *hall);
void reload_release(struct hall *hall);

#endif
