/* All estates that changed are one job a commit, so what passed between two is never in both. */
#include "roguehold/service/players/estates.h"

#include "players_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/stores/estate_store.h"

struct estates_job {
    struct job job;
    size_t count;
    struct {
        int64_t account;
        struct estate estate;
    } entries[];
};

static void write_estates(struct job *job, struct database *database)
{
    const struct estates_job *self = CONTAINER_OF(job, struct estates_job, job);
    for (size_t i = 0; i < self->count; i++) {
        estate_store_put(database, self->entries[i].account, &self->entries[i].estate);
    }
}

void estates_gather(struct store_source *source)
{
    struct players *players = CONTAINER_OF(source, struct players, estate_source);
    size_t count = 0;
    struct player *player;
    LIST_FOREACH (player, &players->unsaved_estates, in_unsaved_estates) {
        count++;
    }
    if (count == 0) {
        return;
    }
    struct estates_job *self = memory_new(sizeof *self + count * sizeof self->entries[0]);
    self->job = (struct job){.work = write_estates, .done = job_free};
    LIST_FOREACH (player, &players->unsaved_estates, in_unsaved_estates) {
        self->entries[self->count].account = player->account.id;
        self->entries[self->count++].estate = player->estate;
        player->has_unsaved_estate = false;
    }
    LIST_INIT(&players->unsaved_estates);
    store_write(players->store, &self->job);
}

void estates_flush(struct player *player)
{
    if (player->has_unsaved_estate) {
        estates_gather(&player->players->estate_source);
    }
}

void estates_touch(struct player *player)
{
    struct players *players = player->players;
    if (!player->has_unsaved_estate) {
        player->has_unsaved_estate = true;
        LIST_INSERT_HEAD(&players->unsaved_estates, player, in_unsaved_estates);
        store_touch(players->store);
    }
    const struct title_rank *title = estate_title(players->lore, &player->estate);
    if (title != player->title) {
        player->title = title;
        if (player->owner != NULL) {
            players->hooks.promoted(player->owner);
        }
    }
}
