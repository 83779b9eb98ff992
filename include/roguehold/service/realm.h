/* All the services together: everything that outlives a connection. */
#ifndef ROGUEHOLD_SERVICE_REALM_H
#define ROGUEHOLD_SERVICE_REALM_H

#include "roguehold/domain/chat.h"
#include "roguehold/service/accounts/accounts.h"
#include "roguehold/service/accounts/guest_expiry.h"
#include "roguehold/service/backups.h"
#include "roguehold/service/records/records.h"
#include "roguehold/service/runs/bot_runs.h"
#include "roguehold/service/runs/daily_close.h"
#include "roguehold/service/world/land.h"

struct realm {
    int state_lock;
    struct store *store;
    struct delves delves;
    struct players players;
    struct bot_runs bot_runs;
    struct land *land;
    struct accounts *accounts;
    struct records *records;
    struct backups *backups;
    struct guest_expiry expiry;
    struct daily_close daily_close;
    struct map exports; /* by account: the requests that the workers have */
    struct chat chat;
};

/* What it points to must outlive the realm. */
struct realm_settings {
    const struct config *config;
    const struct content *content;
    const struct city_atlas *atlas;
    const struct lore *lore;
    struct player_hooks player_hooks;
    struct store_hooks store_hooks;
};

/* Claims the state directory, opens the database, and recovers from a crash if there was one. */
struct realm *realm_open(struct event_base *base, const struct realm_settings *settings,
                         struct fault *fault);

/* After a reload: hands the settings again to the services that keep copies of them. */
void realm_take_settings(struct realm *realm);

/* True once every player has left and everything is on the disk. */
bool realm_is_idle(const struct realm *realm);

/* The realm must be idle. */
void realm_close(struct realm *realm);

#endif
