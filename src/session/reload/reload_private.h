/* What the sources of a reload share. */
#ifndef ROGUEHOLD_SESSION_RELOAD_RELOAD_PRIVATE_H
#define ROGUEHOLD_SESSION_RELOAD_RELOAD_PRIVATE_H

#include "roguehold/service/world/land_maps.h"
#include "roguehold/session/reload.h"
#include "session/admin/admin_desk.h"
#include "session/session.h"

/* One reading of the files. After the swap it holds what they replaced, until that can be freed. */
struct staging {
    struct config config;
    struct assets assets;
    bool changes[ASSETS_PARTS];
    bool changes_looks, changes_lore;
    bool changes_lists; /* of languages, colours or modes, in which panels keep their places */

    struct city_atlas built; /* the new maps with the players' works; empty if they stay */
    bool changes_maps;

    bool is_refused;
    struct fault refusal;
    struct buffer changed, needs_restart;
    int warnings;
    struct fault first_warning;

    struct life **lives; /* those that the districts had */
    int life_count;
    SLIST_ENTRY(staging) in_retired;
};

/* reload_staging.c. This one is for a worker, and only reads what is in force. */
void staging_read(struct staging *staging, const struct config *config,
                  const struct assets *assets);

/* Also for a worker, afterwards, if the maps' files differ. The land must be held. */
void staging_fit_maps(struct staging *staging, const struct land *land,
                      const struct assets *assets);

void staging_free(struct staging *staging);

/* reload_apply.c. The swap, for which every worker must be between jobs. It cannot fail. */
void reload_swap(struct hall *hall, struct config *config, struct assets *assets,
                 struct staging *staging);

/* What is left after the swap, a slice at a time. True once nobody points into the staging. */
bool reload_refresh_more(struct hall *hall, struct staging *staging);

#endif
