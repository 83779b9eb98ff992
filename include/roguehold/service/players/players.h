/*
 * Everyone who is logged in. An account has one player, whichever connection owns it, so a second
 * login takes over the very same hero and nothing is ever played twice.
 */
#ifndef ROGUEHOLD_SERVICE_PLAYERS_PLAYERS_H
#define ROGUEHOLD_SERVICE_PLAYERS_PLAYERS_H

#include "roguehold/data/stores/chat_store.h"
#include "roguehold/domain/life/life.h"
#include "roguehold/service/records/announcer.h"
#include "roguehold/service/runs/bequests.h"
#include "roguehold/service/runs/delves.h"
#include "roguehold/service/world/world.h"

struct players;

enum whereabouts {
    PLAYER_NOWHERE, /* still loading; or, once settled, it could not be loaded */
    PLAYER_IN_TOWN,
    PLAYER_IN_DUNGEON,
    PLAYER_AT_END, /* its run is over and stored, and `score` is that run's */
};

/* Lets whoever knows its code download a player's export. */
struct ticket {
    struct digest hash;
    int64_t until_ms;
    bool with_heroes, is_in_use;
};

/* The owner may read all of this, and clears `news` and `missed_end` once it has told them. */
struct player {
    struct account account;
    struct character character;
    char *keys; /* those that it has changed, as view/keys/remap.h prints them; NULL for none */
    struct estate estate;
    uint32_t open_cities; /* a bit for each that it has reached, by its index in the atlas */
    const struct title_rank *title; /* the one that the estate has earned */
    struct chat_ignores ignores;
    int64_t last_letter; /* the id of the latest that it was handed */
    struct presence presence;
    enum whereabouts whereabouts;
    struct delve *delve; /* the hero last delved with, or NULL */
    struct score score;
    bool busy; /* waiting for the database: ask nothing of it, and show nothing of its run */

    unsigned news; /* enum delve_news */
    bool is_new;
    bool missed_end; /* it hung up before it had seen how the run of `score` ended */
    int64_t unreadable_run;
    struct ticket ticket;

    void *owner; /* NULL once it has left, while it is still busy */
    struct players *players;
    TAILQ_ENTRY(player) in_all;
    LIST_ENTRY(player) in_unsaved;
    bool is_unsaved;
    LIST_ENTRY(player) in_unsaved_estates;
    bool has_unsaved_estate;
    struct visitor visitor;
    struct bequests bequests;
    uint64_t edition_read; /* the last of the announcer's that it was shown */
};

/* Each gets a player's owner. */
struct player_hooks {
    void (*settled)(void *owner);   /* the player is no longer busy */
    void (*displaced)(void *owner); /* the player has another owner now */
    void (*redraw)(void *owner);    /* its view of the town has changed */
    void (*at_gate)(void *owner);   /* it has walked into the dungeon gate or a coach */
    void (*arrived)(void *owner);   /* it has walked to the end of its trail */

    /* See post_collect(). False if the owner cannot show them yet, and they must be kept. */
    bool (*letters)(void *owner, const struct letters *letters);

    /* See tidings_collect(). False likewise. */
    bool (*tiding)(void *owner, const struct tiding *tiding);

    /* It has walked into the house of that landmark. */
    void (*at_house)(void *owner, const char *landmark);

    /* These come in the midst of a step or a tick: they may take notes, but not draw or leave. */
    void (*witnessed)(void *owner, const struct deed *deed);
    void (*met)(void *owner, const struct person *person); /* it has walked into them */
    void (*honoured)(void *owner, int renown);             /* a run of its has earned that */
    void (*promoted)(void *owner);                         /* it has a new title */
};

struct players {
    const struct config *config;
    struct store *store;
    struct delves *delves;
    struct announcer announcer;
    struct world *world;
    const struct lore *lore;
    const struct city_atlas *atlas;
    struct player_hooks hooks;

    struct map by_id, by_name;
    TAILQ_HEAD(, player) all; /* in the order of arrival */
    int online;               /* those that have been loaded */
    LIST_HEAD(, player) unsaved;
    struct store_source source;
    LIST_HEAD(, player) unsaved_estates;
    struct store_source estate_source;
};

/* Also makes the world. */
void players_start(struct players *players, struct event_base *base, const struct city_atlas *atlas,
                   struct delves *delves, const struct config *config,
                   const struct player_hooks *hooks);

/* After a reload of the config. */
void players_take_settings(struct players *players);

/* Nobody may be left. */
void players_release(struct players *players);

/* Unless the player is busy on return, it is ready to be shown, and `settled` is not called. */
struct player *players_join(struct players *players, int64_t account, void *owner);
void players_leave(struct player *player);

/* By name, in any case. NULL if they are not online. */
struct player *players_find(const struct players *players, const char *name);

/* NULL unless that account is online, and has been put where it was. */
struct player *players_by_id(const struct players *players, int64_t account);

/* Takes note of an account's new name or standing, if it is online. */
void players_update(struct players *players, const struct account *account);

/* What follows needs a player that is loaded and not busy, and may leave it busy. */

/* Resumes the living hero of that mode, or begins one. One that is in town gives DELVE_IN_TOWN. */
void player_delve(struct player *player, const char *mode);

/* The hero stays frozen where it is. */
void player_go_to_town(struct player *player);

/*
 * Needs a living hero. False if the action was refused. The player goes with the hero, to town by a
 * teleport and back by the portal. Whatever is asked of a daily whose day is over ends it instead.
 */
bool player_act(struct player *player, struct action action, struct events *events);

/* Needs an unreadable run. */
void player_set_aside(struct player *player);

void player_set_language(struct player *player, const char *code);
void player_set_colour(struct player *player, const char *colour);
void player_set_preferences(struct player *player, struct preferences preferences);
void player_set_keys(struct player *player, const char *keys);

bool player_has_living_hero(const struct player *player);

/* Whether it has a living hero that came to town by teleport. */
bool player_hero_is_in_town(const struct player *player);

#endif
