#include "roguehold/service/realm.h"

#include <stdlib.h>
#include <unistd.h>

#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/migrate.h"
#include "roguehold/data/runs/journal.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/service/accounts/operators.h"
#include "roguehold/service/world/wilds.h"

static struct store *open_store(struct event_base *base, const struct realm_settings *settings,
                                struct fault *fault)
{
    const struct config *config = settings->config;
    struct path path = path_join(config->state_dir, STATE_DATABASE);
    struct database *database = migrate_open(path.text, config->storage.stall_ms, fault);
    if (database == NULL) {
        return NULL;
    }
    database_begin(database);
    run_store_put_content(database, settings->content);
    operators_appoint(database, config->accounts.operators);
    int recovered = journal_recover(database);
    if (!database_end(database, fault)) {
        fault_prefix(fault, "%s: cannot write", path.text);
        database_close(database);
        return NULL;
    }
    if (recovered > 0) {
        log_info("recovered from the journal runs=%d", recovered);
    }
    return store_open(base, database, path.text, config, settings->store_hooks, fault);
}

/* Closes the store if it fails. */
static struct land *open_land(struct store *store, const struct realm_settings *settings,
                              struct fault *fault)
{
    struct path path = path_join(settings->config->state_dir, STATE_DATABASE);
    struct land *land = land_load(settings->atlas, path.text, fault);
    if (land == NULL) {
        store_close(store);
    }
    return land;
}

struct realm *realm_open(struct event_base *base, const struct realm_settings *settings,
                         struct fault *fault)
{
    const struct config *config = settings->config;
    int state_lock = state_dir_claim(config->state_dir, fault);
    if (state_lock < 0) {
        return NULL;
    }
    struct store *store = open_store(base, settings, fault);
    struct land *land = store != NULL ? open_land(store, settings, fault) : NULL;
    struct records *records = land != NULL ? records_open(base, store, config, fault) : NULL;
    if (records == NULL) {
        if (land != NULL) {
            land_free(land);
            store_close(store);
        }
        close(state_lock);
        return NULL;
    }
    struct realm *realm = memory_new(sizeof *realm);
    realm->state_lock = state_lock;
    realm->store = store;
    realm->land = land;
    realm->records = records;
    realm->delves = (struct delves){
        .config = config,
        .records = records,
        .store = store,
        .recorder = recorder_new(base, store, config),
        .content = settings->content,
        .day_start_seconds = config->day_start_seconds,
    };
    players_start(&realm->players, base, settings->atlas, &realm->delves, config,
                  &settings->player_hooks);
    realm->bot_runs.delves = &realm->delves;
    wilds_start(&realm->players, settings->lore);
    land_start(land, base, &realm->players);
    realm->accounts = accounts_new(base, &realm->players, config);
    realm->backups = backups_start(base, config);
    guest_expiry_start(&realm->expiry, base, &realm->players);
    daily_close_start(&realm->daily_close, base, &realm->players);
    return realm;
}

void realm_take_settings(struct realm *realm)
{
    players_take_settings(&realm->players);
    records_wake(realm->records);
}

bool realm_is_idle(const struct realm *realm)
{
    return TAILQ_EMPTY(&realm->players.all) && realm->bot_runs.count == 0 &&
           accounts_are_idle(realm->accounts) && records_are_idle(realm->records) &&
           backups_are_idle(realm->backups) && store_is_idle(realm->store);
}

void realm_close(struct realm *realm)
{
    daily_close_release(&realm->daily_close);
    map_release(&realm->exports, NULL);
    records_close(realm->records);
    backups_free(realm->backups);
    guest_expiry_release(&realm->expiry);
    accounts_free(realm->accounts);
    land_free(realm->land);
    players_release(&realm->players);
    recorder_free(realm->delves.recorder);
    delves_release(&realm->delves);
    store_close(realm->store);
    close(realm->state_lock);
    free(realm);
}
