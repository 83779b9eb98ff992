/* Saves where players stand and what they have chosen: all who changed, as one job a commit. */
#include <stdlib.h>
#include <string.h>

#include "players_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/stores/key_store.h"

struct characters_job {
    struct job job;
    size_t count;
    struct {
        int64_t account;
        struct character character;
    } entries[];
};

struct seen_job {
    struct job job; /* first, so that the job can be freed as it is */
    int64_t account;
};

struct keys_job {
    struct job job;
    int64_t account;
    char keys[];
};

static void write_characters(struct job *job, struct database *database)
{
    struct characters_job *self = CONTAINER_OF(job, struct characters_job, job);
    for (size_t i = 0; i < self->count; i++) {
        account_store_put_character(database, self->entries[i].account,
                                    &self->entries[i].character);
    }
}

static struct characters_job *new_job(size_t room)
{
    struct characters_job *self = memory_new(sizeof *self + room * sizeof self->entries[0]);
    self->job = (struct job){.work = write_characters, .done = job_free};
    return self;
}

static void take_character(struct characters_job *self, struct player *player)
{
    self->entries[self->count].account = player->account.id;
    self->entries[self->count++].character = player->character;
    LIST_REMOVE(player, in_unsaved);
    player->is_unsaved = false;
}

void characters_gather(struct store_source *source)
{
    struct players *players = CONTAINER_OF(source, struct players, source);
    size_t count = 0;
    struct player *player;
    LIST_FOREACH (player, &players->unsaved, in_unsaved) {
        count++;
    }
    if (count == 0) {
        return;
    }
    struct characters_job *self = new_job(count);
    while ((player = LIST_FIRST(&players->unsaved)) != NULL) {
        take_character(self, player);
    }
    store_write(players->store, &self->job);
}

void characters_touch(struct player *player)
{
    struct character *character = &player->character;
    if (world_is_inside(&player->presence)) {
        text_copy(character->city, sizeof character->city, player->presence.city->id);
        character->stance = player->presence.figure.stance;
    }
    if (!player->is_unsaved) {
        player->is_unsaved = true;
        LIST_INSERT_HEAD(&player->players->unsaved, player, in_unsaved);
        store_touch(player->players->store);
    }
}

static void write_seen(struct job *job, struct database *database)
{
    account_store_set_seen(database, CONTAINER_OF(job, struct seen_job, job)->account,
                           clock_unix());
}

void characters_note_seen(struct player *player)
{
    struct seen_job *self = memory_new(sizeof *self);
    *self = (struct seen_job){{.work = write_seen, .done = job_free}, player->account.id};
    store_write(player->players->store, &self->job);
}

void characters_flush(struct player *player)
{
    if (player->is_unsaved) {
        struct characters_job *self = new_job(1);
        take_character(self, player);
        store_write(player->players->store, &self->job);
    }
    characters_note_seen(player);
}

static void write_keys(struct job *job, struct database *database)
{
    const struct keys_job *self = CONTAINER_OF(job, struct keys_job, job);
    key_store_put_keymap(database, self->account, self->keys);
}

void player_set_keys(struct player *player, const char *keys)
{
    free(player->keys);
    player->keys = keys[0] != '\0' ? memory_copy_string(keys) : NULL;
    size_t size = strlen(keys) + 1;
    struct keys_job *self = memory_new(sizeof *self + size);
    self->job = (struct job){.work = write_keys, .done = job_free};
    self->account = player->account.id;
    memcpy(self->keys, keys, size);
    store_write(player->players->store, &self->job);
}
