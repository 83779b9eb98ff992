#include "rig.h"

#include <event2/event.h>
#include <linux/sockios.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "fuzz.h"
#include "net/doors_private.h"
#include "net/link_private.h"
#include "net/telnet/telnet.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "session/session.h"
#include "stream.h"
#include "support/seeded_luck.h"

enum {
    PATIENCE_MS = 120 * 1000
};

/* No listener, and nothing that makes a client wait for the clock. */
static const char SETTINGS[] =
    "[telnet]\n listen =\n [ssh]\n listen =\n [web]\n listen =\n"
    "[limits]\n connections = 100\n login_delay_ms = 0\n"
    "input_kb_per_second = 16384\n output_kb_per_second = 1000000\n"
    "output_kb = 65536\n work_us_per_second = 200000\n spare_work_percent = 100\n"
    "[accounts]\n hash_memory_kb = 8\n hash_passes = 1\n"
    "[storage]\n commit_ms = 1\n snapshot_actions = 20\n"
    "[terminal]\n escape_ms = 10\n"
    "[town]\n tick_ms = 20\n steps_per_second = 1000\n step_burst = 32";

/* What each seat answers to the greeting: a modern terminal, and one that agrees to nothing. */
static const char MODERN[] = "\xff\xfd\x03\xff\xfb\x18\xff\xfa\x18\x00xterm-kitty\xff\xf0"
                             "\xff\xfa\x18\x00xterm-kitty\xff\xf0\xff\xfc\x1f"
                             "\xff\xfd\x2a\xff\xfa\x2a\x02UTF-8\xff\xf0";
static const char PLAIN[] = "\xff\xfd\x03\xff\xfc\x18\xff\xfc\x1f\xff\xfe\x2a";

static void judge(struct rig_seat *seat)
{
    stream_check(seat->received.bytes, seat->received.length);
    buffer_clear(&seat->received);
}

static void vacate(struct rig_seat *seat)
{
    close(seat->fd);
    buffer_release(&seat->received);
    *seat = (struct rig_seat){.fd = -1};
}

/* True if anything had come. */
static bool receive(struct rig_seat *seat)
{
    uint8_t bytes[16 * 1024];
    ssize_t count = seat->fd < 0 ? -1 : recv(seat->fd, bytes, sizeof bytes, 0);
    size_t kept = 0;
    for (ssize_t i = 0; i < count; i++) {
        if (telnet_parser_take(&seat->parser, bytes[i]) == TELNET_DATA) {
            bytes[kept++] = bytes[i];
        }
    }
    buffer_add(&seat->received, bytes, kept);
    if (count == 0) {
        /* However the server ends a session, it gives the terminal back. */
        REQUIRE(strstr(buffer_string(&seat->received), "\033[?1049l") != NULL);
        judge(seat);
        vacate(seat);
    }
    return count >= 0;
}

static bool is_at_rest(const struct rig *rig)
{
    bool rests = true;
    for (const struct rig_seat *seat = rig->seats; seat < rig->seats + RIG_SEATS; seat++) {
        int unread = 0;
        rests &= seat->fd < 0 || (ioctl(seat->fd, SIOCOUTQ, &unread) == 0 && unread == 0);
    }
    const struct link *link;
    LIST_FOREACH (link, &rig->hall->doors->links, place) {
        rests &= link->state == LINK_OPEN && link->input.length == 0 && !link_is_busy(link);
    }
    const struct session *session;
    TAILQ_FOREACH (session, &rig->hall->sessions, in_hall) {
        rests &= !session_is_waiting(session) && !session->frame_is_owed &&
                 !session->escape_timer.is_set && session->typed_ahead == NULL;
    }
    return rests;
}

static bool has_stopped(const struct rig *rig)
{
    return hall_is_empty(rig->hall);
}

static void run_until(struct rig *rig, bool (*is_done)(const struct rig *rig))
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    bool is_lively = true;
    while (is_lively || !is_done(rig)) {
        REQUIRE(clock_ms() < deadline_ms);
        event_base_loop(rig->base, is_lively ? EVLOOP_ONCE | EVLOOP_NONBLOCK : EVLOOP_ONCE);
        is_lively = false;
        for (int i = 0; i < RIG_SEATS; i++) {
            is_lively |= receive(&rig->seats[i]);
        }
    }
    for (int i = 0; i < RIG_SEATS; i++) {
        judge(&rig->seats[i]);
    }
}

static void write_and_wait(struct rig *rig, int seat, const void *bytes, size_t length)
{
    REQUIRE(send(rig->seats[seat].fd, bytes, length, MSG_NOSIGNAL) == (ssize_t)length);
    run_until(rig, is_at_rest);
}

void rig_send(struct rig *rig, int seat, const void *bytes, size_t length)
{
    if (rig->seats[seat].fd < 0) {
        int pair[2];
        REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair) == 0);
        rig->seats[seat].fd = pair[0];
        doors_admit(rig->hall->doors, LINK_TELNET, pair[1], (struct address){0});
        write_and_wait(rig, seat, seat == 0 ? MODERN : PLAIN,
                       (seat == 0 ? sizeof MODERN : sizeof PLAIN) - 1);
    }
    write_and_wait(rig, seat, bytes, length);
}

void rig_type(struct rig *rig, int seat, const char *keys)
{
    rig_send(rig, seat, keys, strlen(keys));
}

void rig_resize(struct rig *rig, int seat, int columns, int rows)
{
    const uint8_t size[] = {columns >> 8, columns, rows >> 8, rows};
    struct telnet writer = {0};
    buffer_add(&writer.wire, (const uint8_t[]){TELNET_IAC, TELNET_SB, TELNET_NAWS}, 3);
    telnet_write(&writer, size, sizeof size);
    buffer_add(&writer.wire, (const uint8_t[]){TELNET_IAC, TELNET_SE}, 2);
    rig_send(rig, seat, writer.wire.bytes, writer.wire.length);
    telnet_release(&writer);
}

void rig_hang_up(struct rig *rig, int seat)
{
    if (rig->seats[seat].fd >= 0) {
        vacate(&rig->seats[seat]);
        run_until(rig, is_at_rest);
    }
}

static void set(struct config *config, const char *name, const char *value)
{
    struct buffer assignment = {0};
    struct fault fault;
    buffer_add_format(&assignment, "%s=%s", name, value);
    REQUIRE_THAT(config_override(config, buffer_string(&assignment), &fault), fault.text);
    buffer_release(&assignment);
}

bool rig_open(struct rig *rig, const char *etc, struct fault *fault)
{
    *rig = (struct rig){0};
    seeded_luck_rewind();
    config_start(&rig->config);
    REQUIRE_THAT(config_parse(&rig->config, "rig", SETTINGS, fault), fault->text);
    set(&rig->config, "server.content_dir", etc);
    if (!assets_load(&rig->assets, &rig->config, fault)) {
        config_release(&rig->config);
        return false;
    }
    for (int i = 0; i < RIG_SEATS; i++) {
        rig->seats[i].fd = -1;
    }
    rig->state = scratch_directory();
    set(&rig->config, "server.state_dir", rig->state.text);
    rig->base = memory_require(event_base_new());
    const struct hall_settings settings = {
        .config = &rig->config,
        .content = rig->assets.content,
        .atlas = &rig->assets.atlas,
        .lore = rig->assets.lore,
        .looks = rig->assets.looks,
    };
    rig->hall = hall_open(rig->base, &settings, fault);
    REQUIRE_THAT(rig->hall != NULL, fault->text);
    return true;
}

static int complain(void *context, int count, char **values, char **names)
{
    (void)context, (void)count, (void)names;
    REQUIRE_THAT(strcmp(values[0], "ok") == 0, values[0]);
    return 0;
}

static void require_sound_database(const char *path)
{
    sqlite3 *database;
    REQUIRE(sqlite3_open_v2(path, &database, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK);
    REQUIRE(sqlite3_exec(database, "PRAGMA integrity_check; PRAGMA foreign_key_check", complain,
                         NULL, NULL) == SQLITE_OK);
    sqlite3_close(database);
}

void rig_close(struct rig *rig)
{
    hall_stop(rig->hall);
    run_until(rig, has_stopped);
    for (int i = 0; i < RIG_SEATS; i++) {
        REQUIRE(rig->seats[i].fd < 0);
        buffer_release(&rig->seats[i].received);
    }
    hall_close(rig->hall);
    event_base_free(rig->base);
    assets_release(&rig->assets);
    config_release(&rig->config);
    require_sound_database(path_join(rig->state.text, "roguehold.db").text);
    scratch_remove(rig->state.text);
}
