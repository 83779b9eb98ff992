/* What the sources of a reload share. */
#ifndef ROGUEHOLD_SESSION_RELOAD_PRIVATE_H
#define ROGUEHOLD_SESSION_RELOAD_PRIVATE_H

#include "admin_desk.h"
#include "roguehold/service/land_maps.h"
#include "roguehold/session/reload.h"
#include "session.h"

/* One reading of the files. After the swap it holds what they replaced, until that can be freed. */
struct edition {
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
    SLIST_ENTRY(edition) in_retired;
};

/* edition.c. This one is for a worker, and only reads what is in force. */
void edition_read(struct edition *edition, const struct config *config,
                  const struct assets *assets);

/* Also for a worker, afterwards, if the maps' files differ. The land must be held. */
void edition_fit_maps(struct edition *edition, const struct land *land,
                      const struct assets *assets);

void edition_free(struct edition *edition);

/* renew.c. The swap, for which every worker must be between jobs. It cannot fail. */
void renew_swap(struct hall *hall, struct config *config, struct assets *assets,
                struct edition *edition);

/* What is left after the swap, a slice at a time. True once nobody points into the edition. */
bool renew_go_on(struct hall *hall, struct edition *edition);

#endif
