#include "support/tour.h"

#include <event2/event.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/doors_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/data/stores/score_store.h"
#include "support/played.h"
#include "support/proofreader.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "term/reduce.h"

enum {
    PATIENCE_MS = 60000,
    RIVALS = 45,
};

/* Nothing is rationed, and nothing moves by itself. */
static const char *const SETTINGS[] = {
    "telnet.listen=127.0.0.1:0",
    "ssh.listen=",
    "web.listen=",
    "accounts.hash_memory_kb=64",
    "accounts.hash_passes=1",
    "limits.keys_per_second=1000000",
    "limits.command_burst=1000000",
    "limits.output_kb_per_second=1000000",
    "limits.work_us_per_second=1000000",
    "view.kb_per_second=100000",
    "view.kilocells_per_second=1000000",
    "view.fade_ms=0",
};

static void ignore(void *context)
{
    (void)context;
}

static void turn(struct tour *tour, int64_t since_ms, const char *awaited)
{
    if (clock_ms() - since_ms > PATIENCE_MS) {
        fail_msg("gave up waiting for %s", awaited);
    }
    char unread[1 << 16];
    for (int i = 0; i < TOUR_SESSIONS; i++) {
        while (recv(tour->sockets[i], unread, sizeof unread, MSG_DONTWAIT) > 0) {
        }
    }
    struct timer alarm = timer_make(tour->base, ignore, NULL);
    timer_set(&alarm, 1);
    event_base_loop(tour->base, EVLOOP_ONCE);
    timer_release(&alarm);
}

#define UNTIL(tour, condition)                                                                     \
    for (int64_t since_ms = clock_ms(); !(condition);) {                                           \
        turn((tour), since_ms, #condition);                                                        \
    }

static void configure(struct tour *tour, const char *language)
{
    struct fault fault;
    char assignment[sizeof tour->directory.text + 32];
    config_start(&tour->config);
    snprintf(assignment, sizeof assignment, "server.state_dir=%s", tour->directory.text);
    bool is_set = config_override(&tour->config, assignment, &fault) &&
                  config_override(&tour->config, "server.content_dir=etc", &fault);
    snprintf(assignment, sizeof assignment, "server.language=%s", language);
    is_set = is_set && config_override(&tour->config, assignment, &fault);
    for (int i = 0; is_set && i < COUNT_OF(SETTINGS); i++) {
        is_set = config_override(&tour->config, SETTINGS[i], &fault);
    }
    if (!is_set || !assets_load(&tour->assets, &tour->config, &fault)) {
        fail_msg("%s", fault.text);
    }
    tour->config.town.tick_ms = 10 * PATIENCE_MS; /* the townspeople stand still */
    tour->config.storage.commit_ms = 0;
    tour->config.storage.stall_ms = PATIENCE_MS;
}

/* Run 1 is real, and can be replayed. The others have only their scores, made as wide as can be. */
static void add_rivals(struct database *database, const struct content *content)
{
    const struct rules *rules = &content->rules;
    for (int i = 0; i < RIVALS; i++) {
        struct account account = {.password_hash = "-"};
        snprintf(account.name.text, sizeof account.name.text, "Wolfeschlegels%02d", i / 3);
        int64_t id = account_store_by_name(database, account.name.text).id;
        struct played played = {
            .account = id != 0 ? id : account_store_put(database, &account, clock_unix()),
            .mode = i < 3 ? rules->modes[(i + 1) % rules->mode_count].id : "classic",
            .seed = UINT64_MAX - (uint64_t)i,
            .most_actions = i == 0 ? 150 : 1,
            .ended_at = clock_unix()};
        int64_t run = played_store(database, content, &played);
        if (i > 0) {
            struct score score = score_store_remove(database, run);
            score.outcome = i % 7 == 0   ? OUTCOME_WON
                            : i % 9 == 0 ? OUTCOME_ABANDONED
                                         : OUTCOME_DIED;
            text_copy(score.killer, sizeof score.killer,
                      score.outcome == OUTCOME_DIED ? rules->monsters[i % rules->monster_count].id
                                                    : "");
            score.statistics =
                (struct statistics){123456 - i, 21, 301, 42, 43, 44, 1501, 702, 25003, 30004};
            score.verdict = VERDICT_VERIFIED + i % (VERDICT_COUNT - VERDICT_VERIFIED);
            score_store_add(database, &score, true);
        }
    }
}

static void fill_boards(struct tour *tour)
{
    struct fault fault;
    struct database *database = database_open(path_join(tour->directory.text, STATE_DATABASE).text,
                                              DATABASE_WRITE, PATIENCE_MS, &fault);
    assert_non_null(database);
    database_begin(database);
    add_rivals(database, tour->assets.content);
    if (!database_end(database, &fault)) {
        fail_msg("%s", fault.text);
    }
    database_close(database);
}

static struct session *connect_session(struct tour *tour, int index)
{
    /* It agrees to single keys and the server's echo, and will tell nothing of its terminal. */
    static const char answers[] = "\xff\xfd\x03\xff\xfd\x01\xff\xfc\x18\xff\xfc\x1f";
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    tour->sockets[index] = ends[0];
    assert_int_equal(write(ends[0], answers, sizeof answers - 1), sizeof answers - 1);
    struct session *last = TAILQ_LAST(&tour->hall->sessions, session_list);
    doors_admit(tour->hall->doors, LINK_TELNET, ends[1], (struct address){0});
    UNTIL(tour, TAILQ_LAST(&tour->hall->sessions, session_list) != last);
    last = TAILQ_LAST(&tour->hall->sessions, session_list);
    assert_null(last->lines);
    return last;
}

struct tour *tour_open(const char *language)
{
    struct tour *tour = memory_new(sizeof *tour);
    struct fault fault;
    assert_true(sodium_init() >= 0);
    log_set_level("error");
    tour->directory = scratch_directory();
    tour->sockets[0] = tour->sockets[1] = -1;
    configure(tour, language);
    tour->base = event_base_new();
    const struct assets *assets = &tour->assets;
    const struct hall_settings settings = {&tour->config, assets->content, &assets->atlas,
                                           assets->lore, assets->looks};
    tour->hall = hall_open(tour->base, &settings, &fault);
    if (tour->hall == NULL) {
        fail_msg("%s", fault.text);
    }
    tour->visitor = connect_session(tour, 0);
    tour->other = connect_session(tour, 1);
    UNTIL(tour, store_is_idle(tour->hall->realm->store));
    fill_boards(tour);
    records_wake(tour->hall->realm->records);
    return tour;
}

void tour_close(struct tour *tour)
{
    hall_stop(tour->hall);
    for (int i = 0; i < TOUR_SESSIONS; i++) {
        close(tour->sockets[i]);
        tour->sockets[i] = -1;
    }
    UNTIL(tour, hall_is_empty(tour->hall));
    hall_close(tour->hall);
    event_base_free(tour->base);
    assets_release(&tour->assets);
    config_release(&tour->config);
    scratch_remove(tour->directory.text);
    free(tour);
}

void tour_await_replay(struct tour *tour)
{
    struct path database = path_join(tour->directory.text, STATE_DATABASE);
    UNTIL(tour, scratch_sql(database.text, "SELECT verdict FROM scores WHERE run_id = 1") != 0);
}

void tour_press(struct tour *tour, struct session *session, const char *keys)
{
    while (*keys != '\0') {
        bool is_escape = keys[0] == '\033' && keys[1] != '[';
        size_t length = is_escape ? 1 : 1 + strcspn(keys + 1, "\033");
        size_t used = 0;
        UNTIL(tour, (used = input_take(session, (const uint8_t *)keys, length)) > 0);
        keys += used;
        if (is_escape) {
            input_flush_escape(session);
        }
        UNTIL(tour, !session_is_waiting(session));
    }
}

static bool draws_now(struct session *session)
{
    frame_send(session);
    return !session->frame_is_owed;
}

void tour_await_frame(struct tour *tour)
{
    UNTIL(tour, draws_now(tour->visitor));
}

void tour_draw(struct tour *tour, int columns, int rows, bool unicode)
{
    struct session *session = tour->visitor;
    struct link_terminal *terminal = (struct link_terminal *)link_terminal(session->link);
    terminal->columns = columns;
    terminal->rows = rows;
    session->personalisation.charset = unicode ? CHOSEN_CHARSET_UNICODE : CHOSEN_CHARSET_ASCII;
    session->personalisation.depth = unicode ? CHOSEN_DEPTH_24_BIT : CHOSEN_DEPTH_16;
    frame_adapt(session);
    tour_await_frame(tour);
}

/* Four words for each cell, as the terminal would show it: glyph, colour, background, attributes.
 */
static void save_frame(const struct tour *tour, const char *directory, const char *title)
{
    const struct cell_grid *grid = &tour->hall->grid;
    struct profile profile = tour->visitor->screen.profile;
    struct buffer bytes = {0};
    for (int i = 0; i < grid->width * grid->height; i++) {
        uint32_t glyph = grid->cells[i].glyph;
        struct style style = reduce_style(&grid->cells[i], profile.depth);
        if (profile.depth != COLOURS_24_BIT) {
            style.fg = reduce_index_colour(style.fg & 0xff);
            style.bg = reduce_index_colour(style.bg);
        }
        const uint32_t words[] = {profile.unicode ? glyph : (uint32_t)reduce_glyph(glyph), style.fg,
                                  style.bg, style.attributes};
        buffer_add(&bytes, words, sizeof words);
    }
    char name[160];
    snprintf(name, sizeof name, "%03d.%s", tour->screens, title);
    scratch_write_file(path_join(directory, name).text, &bytes);
    buffer_release(&bytes);
}

static void note_layer(struct tour *tour, tour_drawing *draw)
{
    for (int i = 0; i < tour->layer_count; i++) {
        if (tour->layers[i] == draw) {
            return;
        }
    }
    assert_true(tour->layer_count < TOUR_LAYERS);
    tour->layers[tour->layer_count++] = draw;
}

static void proofread(struct tour *tour, const char *name, struct point size, bool unicode,
                      const char *directory)
{
    struct session *session = tour->visitor;
    tour_draw(tour, size.x, size.y, unicode);
    char title[128];
    snprintf(title, sizeof title, "%s.%dx%d.%s.%s", name, size.x, size.y, session->words->code,
             unicode ? "unicode" : "ascii");
    const char *flaws = proofreader_flaws(&tour->hall->grid, !frame_is_too_small(session));
    if (flaws[0] != '\0') {
        print_error("%s\n%s", title, flaws);
        tour->flawed++;
    }
    if (directory != NULL) {
        save_frame(tour, directory, title);
    }
}

/* The smallest comes last, so that the next keys are pressed in it. */
void tour_look(struct tour *tour, const char *name)
{
    const struct session *session = tour->visitor;
    note_layer(tour, session->panel != NULL ? session->panel->draw : places_current(session)->draw);
    tour->screens++;
    for (int i = 0; i < 4; i++) {
        proofread(tour, name, i < 2 ? (struct point){200, 60} : (struct point){80, 24}, i % 2,
                  getenv("ROGUEHOLD_FRAMES"));
    }
}

void tour_glance(struct tour *tour, const char *name)
{
    proofread(tour, name, (struct point){80, 24}, true, NULL);
}
