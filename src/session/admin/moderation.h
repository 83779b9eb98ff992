/* Holds sessions to what the operators have decided: bans, mutes, and the rights of guests. */
#ifndef ROGUEHOLD_SESSION_ADMIN_MODERATION_H
#define ROGUEHOLD_SESSION_ADMIN_MODERATION_H

#include "roguehold/base/slicer.h"
#include "roguehold/base/timer.h"
#include "roguehold/net/address.h"
#include "sanctions.h"

struct hall;
struct link_peer;
struct session;

/* An account, or with 0 for it a range of addresses. */
struct moderation_target {
    int64_t account;
    struct address_range range;
};

struct moderation_order {
    struct moderation_target target;
    const struct sanction *ban; /* its own words are said, if there is one */
    const char *cause;          /* else the message "dismissal.CAUSE", and a word for the log */
    const char *reason;         /* after that message; may be NULL */
};

/* Ends the target's sessions, bots and SSH commands, and tells each why. Returns how many. */
int moderation_dismiss(struct hall *hall, const struct moderation_order *order);

/*
 * The same for a target that may be a crowd, a slice at a time. The oldest sessions go first, and
 * no more than there were at the start, so those who come straight back cannot keep it going.
 */
struct moderation_sweep {
    struct moderation_order order;
    void (*done)(void *context, int count); /* on a later turn of the loop; it may free the sweep */
    void *context;

    struct hall *hall;
    struct timer timer;
    struct slicer slicer;
    int ended, most;
};

void moderation_sweep(struct hall *hall, struct moderation_sweep *sweep);

/* The account of a player or a bot in play, or 0. */
int64_t moderation_find(const struct hall *hall, const char *name);

/* NULL unless that account has a session which is past its welcome. */
struct session *moderation_session_of(const struct hall *hall, int64_t account);

/* Ends the session if its address, or that account (which may be 0), is banned. */
bool moderation_turns_away(struct session *session, int64_t account);

/* For doors_handlers. */
bool moderation_bars(void *context, const struct link_peer *peer, char *text, size_t size);

/* Says a message to every operator who is online. */
void moderation_tell_operators(const struct hall *hall, const char *key, const struct arg *args);

/* Whether the player is muted, who is then told so. */
bool moderation_silences(struct session *session);

/*
 * Whether the session lacks a right because it has no registered account, and is then told so by
 * the message "guests.RIGHT". `guests_may` is that right's setting.
 */
bool moderation_denies_guest(struct session *session, bool guests_may, const char *right);

#endif
