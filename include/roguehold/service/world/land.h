/*
 * The cities' land as it is now: each map file, with the stored works done on it in order.
 *
 * A work is judged and done in one step on the loop, so nobody can walk into its way in between.
 * Its builder is busy until it is on the disk, and then everyone is told.
 */
#ifndef ROGUEHOLD_SERVICE_WORLD_LAND_H
#define ROGUEHOLD_SERVICE_WORLD_LAND_H

#include "roguehold/domain/city/work.h"
#include "roguehold/service/players/players.h"

struct land;

struct land_quote {
    struct work_trial trial; /* the caller frees `trial.after` */
    int cost;
};

enum land_outcome {
    LAND_BUILT,
    LAND_SAVED,
    LAND_ROLLED_BACK,
    LAND_NO_SUCH_PLAYER,
    LAND_FAILED,
};

struct land_news {
    enum land_outcome outcome;
    const struct work *work; /* for LAND_BUILT */
    int count;               /* the materials spent, or the works saved or rolled back */
    const char *text;        /* the file saved, the name asked for, or the cause of a failure */
};

/* Gets the player's owner just before the player is settled; not called if that has left. */
typedef void land_answer(void *owner, const struct land_news *news);

/*
 * Reads the works from the database at `path`, and does them on the atlas's cities. One that the
 * map no longer allows is logged and left out, but stays stored. The atlas must outlive the land,
 * and land_free() puts its cities back as their files have them.
 */
struct land *land_load(const struct city_atlas *atlas, const char *path, struct fault *fault);

/* Lets players build. */
void land_start(struct land *land, struct event_base *base, struct players *players);

/* No player may be busy with it. */
void land_free(struct land *land);

/* A copy of a city that is fit to replace its file: its `built_until` covers every work. */
struct city *land_copy_map(const struct land *land, const struct city *city);

/* What follows needs a player that is in a city and not busy. WORK_ALLOWED leaves it busy. */

/* The widest radius that the player may use. */
int land_radius(const struct player *player, bool is_edit);

/* What would come of a work. It changes nothing. */
struct land_quote land_quote(const struct land *land, const struct player *player,
                             const struct work *work);

/* Spends the materials and does the work, which are stored as one. */
enum work_verdict land_build(struct land *land, struct player *player, const struct work *work,
                             land_answer *answer);

/* For operators: writes the city to its map file. The works so far become part of the map. */
enum work_verdict land_save(struct land *land, struct player *player, land_answer *answer);

/* For operators: takes back all that someone has done in this city since it was last saved. */
enum work_verdict land_roll_back(struct land *land, struct player *player, const char *name,
                                 land_answer *answer);

#endif
