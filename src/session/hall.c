#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/session/reload.h"
#include "session.h"
#include "session/admin/admin_desk.h"
#include "session/admin/moderation.h"
#include "session/mud/mssp.h"
#include "session/site/site.h"

/* Visits sessions until the slice is used up, and then lets the loop look at its sockets. */
static void go_round(void *context)
{
    struct hall *hall = context;
    if (hall->round_next == NULL && hall->round_is_wanted) {
        hall->round_is_wanted = false;
        hall->round_next = TAILQ_FIRST(&hall->sessions);
    }
    int slices = slicer_take(&hall->round_slicer, clock_ms());
    int64_t until_ms = clock_ms() + (int64_t)slices * hall->config->town.slice_ms;
    int left = slices * hall->config->town.slice_frames;
    while (hall->round_next != NULL && left > 0 && clock_ms() < until_ms) {
        struct session *session = hall->round_next;
        hall->round_next = TAILQ_NEXT(session, in_hall);
        left -= session_catch_up(session);
    }
    if (hall->round_next != NULL) {
        slicer_expect(&hall->round_slicer, clock_ms());
        timer_set(&hall->round_timer, 0);
    } else if (hall->round_is_wanted) {
        timer_set(&hall->round_timer, world_frame_ms(hall->realm->players.world));
    }
}

void hall_spread_news(struct hall *hall)
{
    hall->round_is_wanted = true;
    timer_ensure(&hall->round_timer, world_frame_ms(hall->realm->players.world));
}

void hall_add(struct hall *hall, struct session *session)
{
    TAILQ_INSERT_TAIL(&hall->sessions, session, in_hall);
}

static void let_go(struct hall *hall, struct session *session)
{
    if (session->is_held) {
        session->is_held = false;
        TAILQ_REMOVE(&hall->held, session, in_held);
    }
}

void hall_remove(struct hall *hall, struct session *session)
{
    if (hall->round_next == session) {
        hall->round_next = TAILQ_NEXT(session, in_hall);
    }
    if (hall->desk->renew_next == session) {
        hall->desk->renew_next = TAILQ_NEXT(session, in_hall);
    }
    TAILQ_REMOVE(&hall->sessions, session, in_hall);
    gate_leave(&session->share.waiter);
    counters_leave(session);
    let_go(hall, session);
}

void hall_hold(struct hall *hall, struct session *session)
{
    if (!session->is_held) {
        session->is_held = true;
        TAILQ_INSERT_TAIL(&hall->held, session, in_held);
    }
}

static void on_store_progress(void *context)
{
    struct hall *hall = context;
    enum store_health health = store_health(hall->realm->store);
    if (hall->is_paused != (health == STORE_PAUSED)) {
        hall->is_paused = health == STORE_PAUSED;
        hall_spread_news(hall);
    }
    struct session *session;
    while (health != STORE_BEHIND && (session = TAILQ_FIRST(&hall->held)) != NULL) {
        let_go(hall, session);
        session_wake(session);
    }
}

struct roster_entry hall_roster_entry(const struct hall *hall, const struct player *player)
{
    const struct character *character = &player->character;
    struct roster_entry entry = {
        .name = player->account.name,
        .colour =
            town_theme_colour(&hall->looks->town, character->colour, player->account.name.text)
                ->colour,
        .title = player->title->id,
        .is_guest = player->account.password_hash[0] == '\0',
        .depth = player->whereabouts == PLAYER_IN_TOWN ? 0 : player->delve->state.run.depth,
    };
    text_copy(entry.place, sizeof entry.place,
              entry.depth == 0 ? character->city : character->mode);
    return entry;
}

void hall_list_players(const struct hall *hall, int skip, int most, struct roster *roster)
{
    roster->count = roster->total = 0;
    roster->skipped = skip;
    const struct player *player;
    TAILQ_FOREACH (player, &hall->realm->players.all, in_all) {
        if (player->whereabouts != PLAYER_NOWHERE && roster->total++ >= skip &&
            roster->count < most) {
            roster->entries[roster->count++] = hall_roster_entry(hall, player);
        }
    }
}

struct origin hall_origin_of(const struct link_peer *peer)
{
    struct origin origin = {.trusted = peer->trusted, .door = link_door_name(peer->door)};
    text_copy(origin.caller, sizeof origin.caller, peer->address_text.text);
    text_copy(origin.address, sizeof origin.address, address_format(peer->key).text);
    return origin;
}

static void word_notice(void *context, enum doors_notice notice, char *text, size_t size)
{
    const struct hall *hall = context;
    text_clean(
        text, size,
        catalog_say_in(hall->looks->usual_language, "door", doors_notice_name(notice), NULL).text);
}

static void on_doors_emptied(void *context)
{
    struct hall *hall = context;
    hall->doors_are_empty = true;
}

static struct doors_limits limits_of(const struct config *config)
{
    return (struct doors_limits){
        .connections = config->limits.connections,
        .connections_per_address = config->limits.connections_per_address,
        .strangers = config->limits.strangers,
        .strangers_per_address = config->limits.strangers_per_address,
        .handshake_seconds = config->limits.handshake_seconds,
        .password_tries = config->limits.login_tries,
        .handshakes_per_second = config->limits.handshakes_per_second,
        .handshake_queue = config->limits.handshake_queue,
        .input_bytes_per_second = config->limits.input_kb_per_second * 1024,
        .output_bytes = config->limits.output_kb * 1024,
        .stall_seconds = config->limits.stall_seconds,
        .close_seconds = config->limits.close_seconds,
        .dead_peer_seconds = config->limits.dead_peer_seconds,
        .columns = config->terminal.most_columns,
        .rows = config->terminal.most_rows,
        .large_windows = config->limits.large_windows,
        .compressed_links = config->mud.compressed_connections,
        .proxy_seconds = config->proxy.header_seconds,
        .proxy_queue = config->proxy.queue,
        .request_seconds = config->web.request_seconds,
        .header_bytes = config->web.header_kb * 1024,
        .requests_per_second = config->web.requests_per_second,
        .request_burst = config->web.request_burst,
        .resume_seconds = config->web.resume_seconds,
        .resumable = config->web.resumable,
    };
}

static struct doors_settings settings_of(const struct config *config)
{
    return (struct doors_settings){
        .listen = {[LINK_TELNET] = config->telnet_listen,
                   [LINK_SSH] = config->ssh_listen,
                   [LINK_WEB] = config->web_listen},
        .origins = config->web.origins,
        .trusted = config->limits.trusted,
        .proxies = config->proxy.protocol_from,
        .forwarders = config->proxy.forwarded_from,
        .limits = limits_of(config),
    };
}

void hall_take_settings(struct hall *hall)
{
    const struct doors_settings settings = settings_of(hall->config);
    struct fault none; /* the lists of addresses were checked when they were read */
    doors_reload(hall->doors, &settings, &none);
    log_set_level(hall->config->log.level);
    time_share_set_rate(hall);
    realm_take_settings(hall->realm);
}

static struct doors *open_doors(struct hall *hall, struct fault *fault)
{
    struct path host_key = path_join(hall->config->state_dir, STATE_HOST_KEY);
    struct doors_settings settings = settings_of(hall->config);
    settings.host_key_path = host_key.text;
    const struct doors_handlers handlers = {
        .link = session_link_handlers,
        .check_key = ssh_login_check_key,
        .check_password = ssh_login_check_password,
        .requested = site_serve,
        .bars = moderation_bars,
        .word_notice = word_notice,
        .describe_server = mssp_describe,
        .emptied = on_doors_emptied,
    };
    return doors_open(hall->base, &settings, &handlers, hall, fault);
}

struct hall *hall_open(struct event_base *base, const struct hall_settings *settings,
                       struct fault *fault)
{
    struct hall *hall = memory_new(sizeof *hall);
    hall->base = base;
    hall->config = settings->config;
    hall->content = settings->content;
    hall->looks = settings->looks;
    hall->studio = town_studio_new(&hall->looks->town, &hall->config->view);
    TAILQ_INIT(&hall->sessions);
    TAILQ_INIT(&hall->held);
    hall->round_timer = timer_make(base, go_round, hall);
    time_share_open_gate(hall);
    lag_init(&hall->counters.lag, base);
    hall->hub = watch_hub_new(hall);

    const struct realm_settings realm = {
        .config = settings->config,
        .content = settings->content,
        .atlas = settings->atlas,
        .lore = settings->lore,
        .player_hooks = login_player_hooks,
        .store_hooks = {on_store_progress, hall},
    };
    hall->realm = realm_open(base, &realm, fault);
    bool is_staffed = hall->realm != NULL && admin_desk_open(hall, fault);
    hall->doors = is_staffed ? open_doors(hall, fault) : NULL;
    if (hall->doors == NULL) {
        hall_close(hall);
        return NULL;
    }
    return hall;
}

void hall_stop(struct hall *hall)
{
    hall->is_stopping = true;
    reload_stop(hall);
    doors_stop(hall->doors);
    admin_desk_stop(hall->desk);
    backups_stop(hall->realm->backups);
    records_stop(hall->realm->records);
    ssh_login_cancel(hall);
    struct session *session;
    while ((session = TAILQ_FIRST(&hall->sessions)) != NULL) {
        session_end(session, "shutdown");
    }
}

bool hall_is_saved(const struct hall *hall)
{
    return hall->desk->calls == 0 && reload_is_idle(hall) && realm_is_idle(hall->realm);
}

bool hall_is_empty(const struct hall *hall)
{
    return hall->doors_are_empty && admin_desk_is_empty(hall->desk) && hall_is_saved(hall);
}

void hall_close(struct hall *hall)
{
    if (hall->doors != NULL) {
        doors_free(hall->doors);
    }
    reload_release(hall);
    admin_desk_free(hall->desk);
    if (hall->realm != NULL) {
        realm_close(hall->realm);
    }
    timer_release(&hall->round_timer);
    lag_release(&hall->counters.lag);
    town_studio_free(hall->studio);
    gate_release(&hall->spare_time);
    watch_hub_free(hall->hub);
    grid_release(&hall->grid);
    buffer_release(&hall->output);
    free(hall);
}
