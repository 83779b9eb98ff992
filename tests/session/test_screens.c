/* Every screen, in every language. A new panel or place needs a stop on this tour. */
#include <glob.h>
#include <stdio.h>

#include "session/hero_in_town.h"
#include "session/places.h"
#include "session/town_life.h"
#include "support/proofreader.h"
#include "support/scratch.h"
#include "support/stage.h"
#include "support/testing.h"
#include "support/tour.h"

#define ESC "\033"
#define DOWN "\033[B"
#define END "\033[F"
#define NAME "Wwwwwwwwwwwwwwww"
#define OTHER "Шшшшшшшшшшшшшшшш"
#define SECRETS "\rcorrect horse\rcorrect horse\r"
#define FINGERPRINT "SHA256:47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU"

static void press(struct tour *tour, const char *keys)
{
    tour_press(tour, tour->visitor, keys);
}

static void stop(struct tour *tour, const char *keys, const char *name)
{
    press(tour, keys);
    tour_look(tour, name);
}

/* The same, for a panel that those keys must have opened. */
static void visit(struct tour *tour, const char *keys, const char *name)
{
    stop(tour, keys, name);
    if (tour->visitor->panel == NULL) {
        fail_msg("no panel is open at \"%s\"", name);
    }
}

static void vary(struct tour *tour, const char *keys, int times, const char *name)
{
    for (int i = 0; i < times; i++) {
        press(tour, keys);
        tour_glance(tour, name);
    }
}

static void see_the_way_in(struct tour *tour)
{
    stop(tour, "", "title");
    visit(tour, "l" NAME "\rwrong\r", "log-in");
    visit(tour, ESC "cAAAA-BBBB", "resume");
    visit(tour, ESC "r" NAME "\rcorrect horse\rcorrect", "register");
    visit(tour, ESC "w", "games-none");
    stop(tour, ESC "/nonsense\r", "title-notice");
    tour_draw(tour, 30, 10, true);
    assert_string_equal(proofreader_flaws(&tour->hall->grid, false), "");
    tour_draw(tour, 80, 24, true);
    stop(tour, "g", "town-guest");
    visit(tour, "/register\r", "register-guest");
    press(tour, ESC "/logout\rr" NAME SECRETS "/set animation off\r");
    tour_press(tour, tour->other, "r" OTHER SECRETS "/set animation off\r");
    assert_non_null(tour->other->player);
}

static void see_the_waits(struct tour *tour)
{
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
    stop(tour, "", "town");
    stop(tour, "/s\t", "command-line");
    stop(tour, ESC "/debug\r", "town-debug");
    stop(tour, "/debug\rv", "town-iso");
    visit(tour, "b", "build-iso");
    visit(tour, ESC "vb", "build");
    vary(tour, "\t", 4, "build");
    visit(tour, ESC "/edit\r", "edit");
    vary(tour, "e", 24, "edit");
    visit(tour, ESC "i", "satchel");
    vary(tour, "d", SATCHEL_SLOTS, "satchel");
    visit(tour, ESC "/coach\r", "coach");
    visit(tour, ESC "m", "chat-history");
    visit(tour, ESC "/who\r", "who");
    for (int i = 0; i < lore->person_count; i++) {
        panel_open_dialogue(tour->visitor, &lore->persons[i], false);
        (i == 0 ? tour_look : tour_glance)(tour, "dialogue");
    }
    stop(tour, ESC "/teleport 100 64\r", "wilds");
    stop(tour, "v", "wilds-iso");
    stop(tour, "v/set palette colourblind\r", "town-colourblind");
    stop(tour, "v", "town-iso-colourblind");
    press(tour, "v/set palette standard\r");
    see_the_waits(tour);
}

static void see_the_operators_pages(struct tour *tour)
{
    press(tour, "/broadcast The server will restart in an hour, and every run is safe.\r");
    for (int i = 0; i < 6; i++) {
        char line[128];
        snprintf(line, sizeof line, "/ban Wolfeschlegels1%d 30d for flooding the town's chat\r",
                 i % 5);
        press(tour, line);
    }
    stop(tour, "/users\r", "operator-users");
    stop(tour, ESC "/whois " OTHER "\r", "operator-whois");
    stop(tour, ESC "/bans\r", "operator-bans");
    visit(tour, ESC "/audit\r", "operator-audit");
    press(tour, ESC);
}

static void see_the_help(struct tour *tour)
{
    for (int page = 0; page < HELP_PAGE_COUNT; page++) {
        panel_open_help(tour->visitor, page);
        tour_look(tour, "help");
    }
    vary(tour, " ", 16, "help");
    press(tour, ESC);
}

static void see_the_settings(struct tour *tour)
{
    visit(tour, ",", "settings");
    for (int tab = 0; tab < 4; tab++) {
        vary(tour, DOWN, tab == 3 ? 53 : 8, "settings");
        visit(tour, "\t", "settings");
    }
    visit(tour, ESC "/settings keys\r\rx", "settings-swap");
    visit(tour, ESC ESC "/password\r", "password");
    visit(tour, ESC "/erase\r", "erase");
    visit(tour, ESC "/sshkeys add " FINGERPRINT "\r", "ssh-keys");
    visit(tour, "\r", "ssh-keys-remove");
    visit(tour, ESC END "\rssh-ed25519 AAAA", "ssh-keys-paste");
    press(tour, ESC ESC);
}

static void see_the_records(struct tour *tour)
{
    tour_await_replay(tour);
    tour_draw(tour, 200, 60, true); /* so that a whole page is fetched */
    visit(tour, "/top classic\r", "scores");
    vary(tour, "t", 4, "scores");
    vary(tour, "d", tour->assets.content->rules.mode_count, "scores");
    visit(tour, "\t", "statistics");
    visit(tour, "\tb", "scores-empty");
    visit(tour, ESC "/player Wolfeschlegels00\r", "player");
    visit(tour, "\t", "player-runs");
    visit(tour, ESC "/replay 1\r " END, "replay");
    visit(tour, "\t", "summary");
    vary(tour, " ", 4, "summary");
    press(tour, ESC);
    tour_press(tour, tour->other, "/delve campaign\r.");
    visit(tour, "/watch\r", "games");
    stop(tour, "\r", "watching");
    stop(tour, "c", "watching-sheet");
    press(tour, ESC);
    tour_press(tour, tour->other, "/town\r");
    stop(tour, "", "watching-interval");
    tour_press(tour, tour->other, "/delve\r/abandon\ry");
    stop(tour, "", "watching-end");
    press(tour, "/unwatch\r" ESC);
}

static struct run *run_of(const struct tour *tour)
{
    return &tour->visitor->player->delve->state.run;
}

/* Every slot is full, and every figure as long as a long endless run makes it. */
static void equip(const struct rules *rules, struct run *run)
{
    struct hero *hero = &run->hero;
    hero->health = hero->stats[STAT_MAX_HEALTH] = 1234;
    hero->stats[STAT_STRENGTH] = hero->stats[STAT_AGILITY] = 123;
    hero->purse = run->statistics.treasure = 123456;
    run->statistics.turns = 30004;
    for (int i = 0; i < PACK_SLOTS * rules->item_count; i++) {
        struct item item = {rules->item_count - 1 - i % rules->item_count, 123};
        enum item_kind kind = rules->items[item.type].kind;
        if (kind < ITEM_TREASURE && pack_has_room(&hero->pack, kind)) {
            pack_add(&hero->pack, kind, item);
        } else if (kind > ITEM_TREASURE) {
            pouch_add(&hero->pouch, (struct item){item.type, 2});
        }
    }
    hero->weapon = hero->pack.items[ITEM_WEAPON][0];
    for (int i = 0; i < rules->deep.blessing_count; i++) {
        hero->blessings[i] = 2;
    }
}

/* Finds a floor with that hall, or else that feature, and steps into it from the west. */
static void step_into(struct tour *tour, enum hall_event hall, enum feature_kind kind)
{
    const struct rules *rules = &tour->assets.content->rules;
    struct run *run = run_of(tour);
    const struct floor *floor = &run->floor;
    for (bool is_there = false; !is_there; run->seed++) {
        run_enter_floor(rules, run, 12);
        int index = floor_find_feature(floor, kind);
        run->hero.at = point_step(
            hall != HALL_NOTHING || index < 0 ? floor->exit : floor->features[index].at, WEST);
        is_there = (hall != HALL_NOTHING ? floor->hall.event == hall : index >= 0) &&
                   grid_is_open(&floor->grid, run->hero.at) && floor_is_free(floor, run->hero.at);
        run->ledger = (struct ledger){0};
    }
    run_look(rules, run);
    press(tour, "d");
}

static void see_every_monster(struct tour *tour)
{
    const struct rules *rules = &tour->assets.content->rules;
    struct run *run = run_of(tour);
    struct monster *monster = &run->floor.monsters[0];
    const struct monster was = *monster;
    for (int type = 0; type < rules->monster_count; type++) {
        *monster = monster_new(rules, type, run->floor.power, was.at);
        tour_glance(tour, rules->monsters[type].id);
    }
    *monster = was;
}

static void see_the_dungeon(struct tour *tour)
{
    struct dungeon_view *view = &tour->visitor->dungeon_view;
    records_stop(tour->hall->realm->records); /* this run is about to be tampered with */
    stop(tour, "/delve campaign\r", "dungeon-first");
    for (enum tip tip = TIP_START; tip < TIP_COUNT; tip++) {
        view->tip = tip;
        tour_glance(tour, "tip");
    }
    equip(&tour->assets.content->rules, run_of(tour));
    press(tour, "/set tips off\rk1k1k1");
    step_into(tour, HALL_BOSS, 0);
    stop(tour, "dddddd", "boss");
    stop(tour, "l", "look");
    see_every_monster(tour);
    run_of(tour)->hero.health = 99;
    stop(tour, ESC "r", "low-health");
    press(tour, ESC);
    for (enum dungeon_page page = PAGE_BACKPACK; page < PAGE_CHOICES; page++) {
        view->page = page;
        tour_look(tour, "dungeon-page");
    }
    for (const char *key = "hjke"; *key != '\0'; key++) {
        stop(tour, (char[]){*key, '\0'}, "dungeon-menu");
    }
    press(tour, ESC);
    run_of(tour)->hero.health = 1234;
    step_into(tour, HALL_BLESSING, 0);
    stop(tour, "dddddd", "hall");
    stop(tour, "dd", "altar");
    press(tour, ESC);
    step_into(tour, HALL_NOTHING, FEATURE_SAFE_PLACE);
    visit(tour, ESC "/chalk\r", "chalk");
    stop(tour, ESC "g", "choices");
}

static void see_the_shops_and_the_end(struct tour *tour)
{
    struct player *player = tour->visitor->player;
    visit(tour, "1o", "shop");
    for (int counter = CHOICE_BUY; counter < CHOICE_GIVE; counter++) {
        vary(tour, DOWN, 10, "shop");
        visit(tour, "\t", "shop");
    }
    panel_open_shop(tour->visitor, SHOP_PORTAL);
    visit(tour, "", "portal");
    visit(tour, ESC "c", "town-sheet");
    visit(tour, ESC "/abandon\r", "abandon");
    stop(tour, "y", "ending-abandoned");
    assert_int_equal(player->whereabouts, PLAYER_AT_END);
    player->score.rank = 987654;
    player->score.outcome = OUTCOME_WON;
    stop(tour, "", "ending-won");
    player->score.outcome = OUTCOME_DIED;
    const struct rules *rules = &tour->assets.content->rules;
    for (int i = 0; i < rules->monster_count; i++) {
        text_copy(player->score.killer, sizeof player->score.killer, rules->monsters[i].id);
        tour_glance(tour, "ending-died");
    }
    stop(tour, "", "ending-died");
    stop(tour, "m", "ending-messages");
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
    see_the_dungeon(tour);
    see_the_shops_and_the_end(tour);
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
    press(tour, report);
}

static void the_settings_take_the_mouse_and_the_pad_keeps_its_middle(void **state)
{
    enum {
        CLICK = 0,
        WHEEL_DOWN = 65
    };
    struct tour *tour = tour_open(*state);
    press(tour, "g/delve classic\r,");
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
    press(tour, "u" ESC ".");
    assert_int_equal(run_of(tour)->statistics.turns, 0);
    press(tour, "u" ESC "[E");
    assert_int_equal(run_of(tour)->statistics.turns, 2);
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
