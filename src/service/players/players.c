/* The list of players: joining, taking over and leaving. */
#include <stdlib.h>
#include <string.h>

#include "players_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/stores/estate_store.h"
#include "roguehold/data/stores/key_store.h"
#include "roguehold/data/stores/land_store.h"
#include "roguehold/service/world/district.h"

struct load_job {
    struct job job;
    struct player *player;
    struct account account;
    struct character character;
    char *keys;
    struct estate estate;
    uint32_t open_cities;
    struct chat_ignores ignores;
};

static void add_name(struct player *player)
{
    struct name_key key = name_key_of(player->account.name.text);
    map_put(&player->players->by_name, key.text, strlen(key.text), player);
}

static bool remove_name(struct player *player)
{
    struct name_key key = name_key_of(player->account.name.text);
    return map_remove(&player->players->by_name, key.text, strlen(key.text)) != NULL;
}

static void release(struct player *player)
{
    struct players *players = player->players;
    if (remove_name(player)) {
        players->online--;
        characters_flush(player);
        estates_flush(player);
    }
    world_leave(&player->presence);
    delves_close(players->delves, player->delve);
    map_remove(&players->by_id, &player->account.id, sizeof player->account.id);
    TAILQ_REMOVE(&players->all, player, in_all);
    free(player->keys);
    free(player);
}

void players_settle(struct player *player)
{
    player->busy = false;
    if (player->owner != NULL) {
        player->players->hooks.settled(player->owner);
    } else {
        release(player);
    }
}

static void read_player(struct job *job, struct database *database)
{
    struct load_job *self = CONTAINER_OF(job, struct load_job, job);
    self->character = account_store_character(database, self->account.id);
    self->keys = key_store_keymap(database, self->account.id);
    const struct players *players = self->player->players; /* these change only between jobs */
    self->estate =
        estate_store_get(database, self->account.id, players->lore, players->config->town.health);
    self->open_cities = land_store_open_cities(database, self->account.id, players->atlas);
    self->ignores = chat_store_ignores(database, self->account.id, NULL);
    self->account = account_store_by_id(database, self->account.id);
}

static void on_read(struct job *job)
{
    struct load_job *self = CONTAINER_OF(job, struct load_job, job);
    struct player *player = self->player;
    player->keys = self->keys;
    if (job->failed || self->account.id == 0 || player->owner == NULL) {
        players_settle(player);
    } else {
        player->account = self->account;
        player->character = self->character;
        player->estate = self->estate;
        player->title = estate_title(player->players->lore, &player->estate);
        player->open_cities = self->open_cities;
        player->ignores = self->ignores;
        player->is_new = self->character.city[0] == '\0';
        player->players->online++;
        add_name(player);
        player_resume(player);
    }
    free(self);
}

/* The read is a fresh one, so it sees all that was saved when this player last left. */
static struct player *load(struct players *players, int64_t account)
{
    struct player *player = memory_new(sizeof *player);
    player->players = players;
    player->account.id = account;
    player->busy = true;
    map_put(&players->by_id, &account, sizeof account, player);
    TAILQ_INSERT_TAIL(&players->all, player, in_all);

    struct load_job *self = memory_new(sizeof *self);
    self->job = (struct job){.work = read_player, .done = on_read};
    self->player = player;
    self->account.id = account;
    store_read_fresh(players->store, &self->job);
    return player;
}

struct player *players_join(struct players *players, int64_t account, void *owner)
{
    struct player *player = map_get(&players->by_id, &account, sizeof account);
    if (player == NULL) {
        player = load(players, account);
    }
    void *displaced = player->owner;
    player->owner = owner;
    if (displaced != NULL) {
        players->hooks.displaced(displaced);
    }
    return player;
}

void players_leave(struct player *player)
{
    player->owner = NULL;
    if (!player->busy) {
        release(player);
    }
}

struct player *players_find(const struct players *players, const char *name)
{
    struct name_key key = name_key_of(name);
    return map_get(&players->by_name, key.text, strlen(key.text));
}

struct player *players_by_id(const struct players *players, int64_t account)
{
    struct player *player = map_get(&players->by_id, &account, sizeof account);
    return player != NULL && player->whereabouts != PLAYER_NOWHERE ? player : NULL;
}

void players_update(struct players *players, const struct account *account)
{
    struct player *player = map_get(&players->by_id, &account->id, sizeof account->id);
    if (player != NULL && remove_name(player)) {
        player->account = *account;
        add_name(player);
        world_restyle(&player->presence, account->name.text, player->character.colour);
    }
}

static void on_redraw(void *context, struct presence *presence)
{
    const struct players *players = context;
    struct player *player = CONTAINER_OF(presence, struct player, presence);
    if (player->owner != NULL) {
        players->hooks.redraw(player->owner);
    }
}

static void on_moved(void *context, struct presence *presence)
{
    const struct players *players = context;
    struct player *player = CONTAINER_OF(presence, struct player, presence);
    const struct landmark *was_in = city_house_at(presence->city, player->character.stance.at);
    const struct landmark *house = city_house_at(presence->city, presence->figure.stance.at);
    characters_touch(player);
    if (house != NULL && house != was_in && !player->busy) {
        players->hooks.at_house(player->owner, house->id);
    }
    on_redraw(context, presence);
}

static void on_gate(void *context, struct presence *presence)
{
    const struct players *players = context;
    struct player *player = CONTAINER_OF(presence, struct player, presence);
    if (!player->busy) {
        players->hooks.at_gate(player->owner);
    }
}

static void on_arrived(void *context, struct presence *presence)
{
    const struct players *players = context;
    struct player *player = CONTAINER_OF(presence, struct player, presence);
    if (!player->busy) {
        players->hooks.arrived(player->owner);
    }
}

static void on_placed(void *context, struct presence *presence)
{
    (void)context;
    characters_touch(CONTAINER_OF(presence, struct player, presence));
}

static struct world_settings world_settings_of(const struct config *config)
{
    return (struct world_settings){
        .tick_ms = config->town.tick_ms,
        .slice_ms = config->town.slice_ms,
        .slice_viewers = config->town.slice_viewers,
        .slice_frames = config->town.slice_frames,
        .busy_percent = config->town.busy_percent,
        .slowest_frame_ms = config->town.slowest_frame_ms,
        .toast_ms = config->town.toast_ms,
        .earshot = config->town.earshot,
        .dead_zone_percent = config->town.dead_zone_percent,
        .health = config->town.health,
        .walk = config->town.walk,
        .district_size = config->town.district_size,
        .district_friends = config->town.district_friends,
    };
}

void players_take_settings(struct players *players)
{
    const struct world_settings settings = world_settings_of(players->config);
    if (world_change_settings(players->world, &settings).health == settings.health) {
        return;
    }
    struct player *player;
    TAILQ_FOREACH (player, &players->all, in_all) {
        player->estate.max_health = settings.health;
        player->estate.health = int_min(player->estate.health, settings.health);
    }
}

void players_start(struct players *players, struct event_base *base, const struct city_atlas *atlas,
                   struct delves *delves, const struct config *config,
                   const struct player_hooks *hooks)
{
    *players = (struct players){
        .config = config,
        .atlas = atlas,
        .store = delves->store,
        .delves = delves,
        .hooks = *hooks,
        .source.gather = characters_gather,
    };
    TAILQ_INIT(&players->all);
    store_add_source(players->store, &players->source);

    const struct world_settings settings = world_settings_of(config);
    const struct world_hooks world_hooks = {
        .redraw = on_redraw,
        .moved = on_moved,
        .gate = on_gate,
        .arrived = on_arrived,
        .placed = on_placed,
        .context = players,
    };
    players->world = world_new(base, atlas, &settings, &world_hooks);
    announcer_start(&players->announcer, base, delves->store, config);
}

void players_release(struct players *players)
{
    announcer_release(&players->announcer);
    world_free(players->world);
    map_release(&players->by_id, NULL);
    map_release(&players->by_name, NULL);
}
