/* Every screen, in every language. A new panel or place needs a stop on this tour. */
#include <glob.h>
#include <stdio.h>

#include "roguehold/view/ui/dialog.h"
#include "session/places.h"
#include "session/town/town_life.h"
#include "support/proofreader.h"
#include "support/scratch.h"
#include "support/stage.h"
#include "support/testing.h"
#include "support/tour_stops.h"

#define NAME "Wwwwwwwwwwwwwwww"
#define OTHER "Шшшшшшшшшшшшшшшш"
#define SECRETS "\rcorrect horse\rcorrect horse\r"
#define FINGERPRINT "SHA256:47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU"

static void see_the_way_in(struct tour *tour)
{
    tour_stop(tour, "", "title");
    tour_visit(tour, "l" NAME "\rwrong\r", "log-in");
    tour_visit(tour, ESC "cAAAA-BBBB", "resume");
    tour_visit(tour, ESC "r" NAME "\rcorrect horse\rcorrect", "register");
    tour_visit(tour, ESC "w", "games-none");
    tour_stop(tour, ESC "/nonsense\r", "title-notice");
    tour_draw(tour, 30, 10, true);
    assert_string_equal(proofreader_flaws(&tour->hall->grid, false), "");
    tour_draw(tour, 80, 24, true);
    tour_stop(tour, "g", "town-guest");
    tour_visit(tour, "/register\r", "register-guest");
    tour_type(tour, ESC "/logout\rr" NAME SECRETS "/set animation off\r");
    tour_press(tour, tour->other, "r" OTHER SECRETS "/set animation off\r");
    assert_non_null(tour->other->player);
}

/* A real queue would need thousands of logins. */
static void draw_queue(struct session *session, const struct canvas *canvas)
{
    dialog_draw(
        canvas, catalog_say(session->words, "wait.queue.title", NULL).text,
        catalog_say(session->words, "wait.queue.text", ARGS(ARG_NUMBER("count", 1999))).text,
        catalog_say(session->words, "wait.hints", NULL).text);
}

static void see_the_waits(struct tour *tour)
{
    struct panel queue = {.draw = draw_queue, .covers_screen = true};
    tour->visitor->panel = &queue;
    tour_look(tour, "queue");
    tour->visitor->panel = NULL;
    tour->layer_count--; /* it is none of the source's */
    tour->visitor->player->busy = tour->visitor->wait_is_shown = true;
    tour_look(tour, "wait");
    tour->visitor->player->busy = false;
    tour->hall->is_paused = true;
    tour_look(tour, "paused");
    tour->hall->is_paused = false;
}

static void see_the_town(struct tour *tour)
{
    const struct lore *lore = tour->assets.lore;
    struct player *player = tour->visitor->player;
    player->account.is_operator = true;
    player->estate.renown = player->estate.slain = player->estate.materials = 99999;
    player->title = &lore->titles[lore->title_count - 1];
    for (int i = 0; i < lore->good_count; i++) {
        estate_add(lore, &player->estate, lore->goods[i].id, 27);
    }
    tour_press(tour, tour->other, "/say Who has seen the minotaur? Кто видел минотавра?\r");
    session_catch_up(tour->visitor);
    tour_stop(tour, "", "town");
    tour_stop(tour, "/s\t", "command-line");
    tour_stop(tour, ESC "/debug\r", "town-debug");
    tour_stop(tour, "/debug\rv", "town-iso");
    tour_visit(tour, "b", "build-iso");
    tour_visit(tour, ESC "vb", "build");
    tour_vary(tour, "\t", 4, "build");
    tour_visit(tour, ESC "/edit\r", "edit");
    tour_vary(tour, "e", 24, "edit");
    tour_visit(tour, ESC "i", "satchel");
    tour_vary(tour, "d", SATCHEL_SLOTS, "satchel");
    tour_visit(tour, ESC "/coach\r", "coach");
    tour_visit(tour, ESC "m", "chat-history");
    tour_visit(tour, ESC "/who\r", "who");
    for (int i = 0; i < lore->person_count; i++) {
        panel_open_dialogue(tour->visitor, &lore->persons[i], false);
        (i == 0 ? tour_look : tour_glance)(tour, "dialogue");
    }
    tour_stop(tour, ESC "/teleport 100 64\rd", "wilds");
    assert_false(city_tile_at(player->presence.city, player->presence.figure.stance.at).is_town);
    tour_stop(tour, "v", "wilds-iso");
    tour_stop(tour, "v/set palette colourblind\r", "town-colourblind");
    tour_stop(tour, "v", "town-iso-colourblind");
    tour_type(tour, "v/set palette standard\r");
    see_the_waits(tour);
}

static void see_the_operators_pages(struct tour *tour)
{
    tour_type(tour, "/broadcast The server will restart in an hour, and every run is safe.\r");
    for (int i = 0; i < 6; i++) {
        char line[128];
        snprintf(line, sizeof line, "/ban Wolfeschlegels1%d 30d for flooding the town's chat\r",
                 i % 5);
        tour_type(tour, line);
    }
    tour_stop(tour, "/users\r", "operator-users");
    tour_stop(tour, ESC "/whois " OTHER "\r", "operator-whois");
    tour_stop(tour, ESC "/bans\r", "operator-bans");
    tour_visit(tour, ESC "/audit\r", "operator-audit");
    tour_type(tour, ESC);
}

static void see_the_help(struct tour *tour)
{
    for (int page = 0; page < HELP_PAGE_COUNT; page++) {
        panel_open_help(tour->visitor, page);
        tour_look(tour, "help");
        if (page == HELP_KEYS) {
            tour_stop(tour, " ", "help-more");
        }
    }
    tour_vary(tour, " ", 16, "help");
    tour_type(tour, ESC);
}

static void see_the_settings(struct tour *tour)
{
    tour_visit(tour, ",", "settings");
    for (int tab = 0; tab < 4; tab++) {
        tour_vary(tour, DOWN, tab == 3 ? 53 : 8, "settings");
        tour_visit(tour, "\t", "settings");
    }
    tour_visit(tour, ESC "/settings keys\r\rx", "settings-swap");
    tour_visit(tour, ESC ESC "/password\r", "password");
    tour_visit(tour, ESC "/erase\r", "erase");
    tour_visit(tour, ESC "/sshkeys add " FINGERPRINT "\r", "ssh-keys");
    tour_visit(tour, "\r", "ssh-keys-remove");
    tour_visit(tour, ESC END "\rssh-ed25519 AAAA", "ssh-keys-paste");
    tour_type(tour, ESC ESC);
}

static void see_the_records(struct tour *tour)
{
    tour_await_replay(tour);
    tour_draw(tour, 200, 60, true); /* so that a whole page is fetched */
    tour_visit(tour, "/top classic\r", "scores");
    tour_vary(tour, "t", 4, "scores");
    tour_vary(tour, "d", tour->assets.content->rules.mode_count, "scores");
    tour_visit(tour, "\t", "statistics");
    tour_visit(tour, "\tb", "scores-empty");
    tour_visit(tour, ESC "/player Wolfeschlegels00\r", "player");
    tour_visit(tour, "\t", "player-runs");
    tour_visit(tour, ESC "/replay 1\r " END, "replay");
    tour_visit(tour, "\t", "summary");
    tour_vary(tour, " ", 4, "summary");
    tour_type(tour, ESC);
    tour_delve(tour, tour->other);
    tour_press(tour, tour->other, ".");
    tour_visit(tour, "/watch\r", "games");
    tour_stop(tour, "\r", "watching");
    tour_stop(tour, "c", "watching-sheet");
    tour_type(tour, ESC);
    tour_press(tour, tour->other, "/town\r");
    tour_stop(tour, "", "watching-interval");
    tour_press(tour, tour->other, "/delve\r/abandon\ry");
    tour_stop(tour, "", "watching-end");
    tour_type(tour, "/unwatch\r" ESC);
}

static int count_in(const char *text, const char *mark)
{
    int count = 0;
    for (; (text = strstr(text, mark)) != NULL; text++) {
        count++;
    }
    return count;
}

/* Every panel and place that the source makes, but for those that draw nothing. */
static int count_layers(void)
{
    glob_t files;
    struct buffer source = {0};
    assert_int_equal(glob("src/session/*.c", 0, NULL, &files), 0);
    assert_int_equal(glob("src/session/*/*.c", GLOB_APPEND, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        assert_true(scratch_read_file(files.gl_pathv[i], &source));
    }
    const char *text = buffer_string(&source);
    int count = count_in(text, "(struct panel){") + count_in(text, "\nconst struct place place_") -
                count_in(text, ".draw = draw_nothing");
    buffer_release(&source);
    globfree(&files);
    return count;
}

static void no_text_is_cut_on_any_screen(void **state)
{
    struct tour *tour = tour_open(*state);
    see_the_way_in(tour);
    see_the_town(tour);
    see_the_operators_pages(tour);
    see_the_help(tour);
    see_the_settings(tour);
    see_the_records(tour);
    tour_see_the_dungeon(tour);
    tour_see_the_shops_and_the_end(tour);
    int flawed = tour->flawed;
    int seen = tour->layer_count;
    tour_close(tour);
    assert_int_equal(flawed, 0);
    if (seen != count_layers()) {
        fail_msg("src/session has %d panels and places, and the tour stops at %d", count_layers(),
                 seen);
    }
}

/* Where the visitor's frame has this text. */
static struct point find(struct tour *tour, const char *text)
{
    tour_draw(tour, 80, 24, true);
    struct stage stage = {.grid = tour->hall->grid};
    struct point at = stage_find(&stage, text);
    buffer_release(&stage.text);
    return at;
}

static void point_at(struct tour *tour, int button, const char *text, int east)
{
    struct point at = find(tour, text);
    char report[32];
    snprintf(report, sizeof report, ESC "[<%d;%d;%dM", button, at.x + east + 1, at.y + 1);
    tour_type(tour, report);
}

static void the_settings_take_the_mouse_and_the_pad_keeps_its_middle(void **state)
{
    enum {
        CLICK = 0,
        WHEEL_DOWN = 65
    };
    struct tour *tour = tour_open(*state);
    tour_type(tour, "g/delve classic\r,");
    const struct character *character = &tour->visitor->player->character;
    point_at(tour, CLICK, "colour-blind", 0);
    assert_true(character->preferences.colourblind);
    point_at(tour, CLICK, " Play ", 1);
    point_at(tour, CLICK, "━", 9);
    assert_int_equal(character->preferences.volume, 50);
    point_at(tour, CLICK, " Town ", 1);
    point_at(tour, CLICK, "◄", 0);
    assert_string_not_equal(character->colour, "");

    point_at(tour, CLICK, " Keys ", 1);
    point_at(tour, WHEEL_DOWN, "go north", 0);
    find(tour, "/bind west");
    point_at(tour, CLICK, "wait a turn", 0);
    point_at(tour, CLICK, "wait a turn", 0);
    tour_type(tour, "u" ESC ".");
    assert_int_equal(tour_run_of(tour->visitor)->statistics.turns, 0);
    tour_type(tour, "u" ESC "[E");
    assert_int_equal(tour_run_of(tour->visitor)->statistics.turns, 2);
    tour_close(tour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_text_is_cut_on_any_screen, "en"),
        cmocka_unit_test_prestate(no_text_is_cut_on_any_screen, "ru"),
        cmocka_unit_test_prestate(the_settings_take_the_mouse_and_the_pad_keeps_its_middle, "en"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
