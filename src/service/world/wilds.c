#include "roguehold/service/world/wilds.h"

#include "roguehold/base/luck.h"
#include "roguehold/service/players/estates.h"
#include "roguehold/service/world/district.h"
#include "service/players/players_private.h"

static struct player *player_of(struct presence *presence)
{
    return CONTAINER_OF(presence, struct player, presence);
}

static struct life *life_of(const struct player *player)
{
    return district_life(player->presence.district);
}

static int64_t now_of(const struct player *player)
{
    return world_now(player->players->world);
}

static void witness(void *context, struct visitor *visitor, const struct deed *deed)
{
    const struct players *players = context;
    struct player *player = CONTAINER_OF(visitor, struct player, visitor);
    struct presence *presence = &player->presence;
    bool is_blow = deed->kind == DEED_STRUCK || deed->kind == DEED_WOUNDED;
    if (is_blow || deed->kind == DEED_GOT) {
        district_post(presence->district,
                      (struct city_effect){.kind = is_blow ? EFFECT_BLOW : EFFECT_PICK_UP,
                                           .at = deed->at,
                                           .amount = deed->amount});
    } else if (deed->kind == DEED_DEFEATED) {
        world_place(presence, presence->city->spawn);
    }
    if (player->owner != NULL) {
        players->hooks.witnessed(player->owner, deed);
    }
    if (deed->kind == DEED_WOUNDED || deed->kind == DEED_SLEW || deed->kind == DEED_GOT) {
        estates_touch(player);
    }
    world_notify(presence);
}

static void *open_life(void *context, struct district *district)
{
    struct players *players = context;
    struct life_setting setting = {
        .lore = players->lore,
        .city = district_city(district),
        .crowd = district_crowd(district),
        .witness = {witness, players},
        .seed = luck_seed(),
    };
    return life_new(&setting);
}

static void close_life(void *context, void *life)
{
    (void)context;
    life_free(life);
}

/* While the store is behind, players' keys wait; so the beasts must wait too. */
static int64_t tick(void *context, struct district *district, int64_t now_ms)
{
    const struct players *players = context;
    bool is_held = store_health(players->store) != STORE_KEEPING_UP;
    return is_held || life_tick(district_life(district), now_ms) ? now_ms : WORLD_NEVER;
}

static void on_joined(void *context, struct presence *presence)
{
    (void)context;
    struct player *player = player_of(presence);
    player->visitor.id = player->account.id;
    player->visitor.figure = &presence->figure;
    player->visitor.estate = &player->estate;
    life_join(life_of(player), &player->visitor);
}

static void on_parting(void *context, struct presence *presence)
{
    (void)context;
    life_part(life_of(player_of(presence)), &player_of(presence)->visitor);
}

/* Only a beast stops a step. Someone with more steps to take is passing by, and is not hailed. */
static bool bumps(void *context, struct presence *presence, struct point cell)
{
    const struct players *players = context;
    struct player *player = player_of(presence);
    const struct life *life = life_of(player);
    if (life_find(life, BEING_BEAST, cell) != NULL) {
        wilds_attack(player, &cell);
        return true;
    }
    const struct being *person = life_find(life, BEING_PERSON, cell);
    bool is_passing = presence->is_on_trail || presence->walk.count > 0;
    if (person != NULL && !is_passing && !player->busy) {
        players->hooks.met(player->owner, life_person(person));
    }
    wilds_collect(player, cell);
    return false;
}

static void dress(void *context, struct presence *presence, struct scene *scene)
{
    (void)context;
    const struct player *player = player_of(presence);
    scene->life = life_of(player);
    scene->health = player->estate.health;
    scene->max_health = player->estate.max_health;
}

void wilds_start(struct players *players, const struct lore *lore)
{
    players->lore = lore;
    players->estate_source.gather = estates_gather;
    store_add_source(players->store, &players->estate_source);
    const struct world_life hooks = {
        .open = open_life,
        .close = close_life,
        .tick = tick,
        .joined = on_joined,
        .parting = on_parting,
        .bumps = bumps,
        .dress = dress,
        .context = players,
    };
    world_set_life(players->world, &hooks);
}

void wilds_take_lore(struct players *players, const struct lore *lore)
{
    players->lore = lore;
    struct player *player;
    TAILQ_FOREACH (player, &players->all, in_all) {
        player->title = estate_title(lore, &player->estate);
    }
    world_outdate_life(players->world);
}

struct life *wilds_renew_district(struct players *players)
{
    return world_renew_life(players->world);
}

const struct life *wilds_life(const struct player *player)
{
    return life_of(player);
}

void wilds_attack(struct player *player, const struct point *cell)
{
    life_attack(life_of(player), &player->visitor, cell, now_of(player));
}

bool wilds_collect(struct player *player, struct point cell)
{
    return life_collect(life_of(player), &player->visitor, cell, now_of(player));
}

bool wilds_drop(struct player *player, int slot, int count)
{
    if (!life_drop(life_of(player), &player->visitor, slot, count, now_of(player))) {
        return false;
    }
    estates_touch(player);
    district_wake(player->presence.district);
    return true;
}
