/*
 * What players leave for each other: fallen heroes, chalk, and the tidings of those who came back.
 *
 * A hero who comes to a floor does not wait for the database. What is found for it is brought into
 * the run after its next action, as actions of the server's own.
 */
#ifndef ROGUEHOLD_SERVICE_RUNS_BEQUESTS_H
#define ROGUEHOLD_SERVICE_RUNS_BEQUESTS_H

#include "roguehold/data/stores/legacy_store.h"
#include "roguehold/domain/dungeon/event.h"

struct player;
struct players;

/* What was found for a hero, and which action it had come to when that was asked for. */
struct bequest {
    int64_t run, sequence;
    struct keepsake fallen, chalk;
};

/* A player's part. It starts zeroed. */
struct bequests {
    struct bequest waiting;
    unsigned fates_told; /* of this floor's fallen hero, a bit for each */
    int64_t last_tiding; /* the id of the latest that the player was handed */
};

/* After each action of the player's own. It may add to `events`. */
void bequests_follow(struct player *player, struct events *events);

/* After the end of the run has been queued for the disk. */
void bequests_note_end(struct player *player);

/* Whether the player is with a hero who can chalk. */
bool bequests_may_chalk(const struct player *player);

/* `phrase` is an index into the deep.chalks of the hero's rules. */
void bequests_chalk(struct player *player, int phrase);

/* tidings.c: tells the owner of a fallen hero, if the event is news of one. */
void tidings_send(struct player *witness, const struct event *event);

/* If the account is online, hands its tidings to the `tiding` hook, and then forgets them. */
void tidings_collect(struct players *players, int64_t account);

#endif
