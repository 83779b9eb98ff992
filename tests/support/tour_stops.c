#include "support/tour_stops.h"

#include "session/town/hero_in_town.h"
#include "support/testing.h"

void tour_type(struct tour *tour, const char *keys)
{
    tour_press(tour, tour->visitor, keys);
}

void tour_stop(struct tour *tour, const char *keys, const char *name)
{
    tour_type(tour, keys);
    tour_look(tour, name);
}

void tour_visit(struct tour *tour, const char *keys, const char *name)
{
    tour_stop(tour, keys, name);
    if (tour->visitor->panel == NULL) {
        fail_msg("no panel is open at \"%s\"", name);
    }
}

void tour_vary(struct tour *tour, const char *keys, int times, const char *name)
{
    for (int i = 0; i < times; i++) {
        tour_type(tour, keys);
        tour_glance(tour, name);
    }
}

struct run *tour_run_of(const struct session *session)
{
    return &session->player->delve->state.run;
}

/* Always into the same dungeon. Such a run cannot be verified, so the verifier is stopped. */
void tour_delve(struct tour *tour, struct session *session)
{
    records_stop(tour->hall->realm->records);
    tour_press(tour, session, "/delve campaign\r");
    run_start(&tour->assets.content->rules, tour_run_of(session)->mode, 1, tour_run_of(session));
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
    struct run *run = tour_run_of(tour->visitor);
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
    tour_type(tour, "d");
}

static void see_every_monster(struct tour *tour)
{
    const struct rules *rules = &tour->assets.content->rules;
    struct run *run = tour_run_of(tour->visitor);
    struct monster *monster = &run->floor.monsters[0];
    const struct monster was = *monster;
    for (int type = 0; type < rules->monster_count; type++) {
        *monster = monster_new(rules, type, run->floor.power, was.at);
        tour_glance(tour, rules->monsters[type].id);
    }
    *monster = was;
}

void tour_see_the_dungeon(struct tour *tour)
{
    struct dungeon_view *view = &tour->visitor->dungeon_view;
    tour_delve(tour, tour->visitor);
    tour_stop(tour, "", "dungeon-first");
    for (enum tip tip = TIP_START; tip < TIP_COUNT; tip++) {
        view->tip = tip;
        tour_glance(tour, "tip");
    }
    equip(&tour->assets.content->rules, tour_run_of(tour->visitor));
    tour_type(tour, "/set tips off\rk1k1k1");
    step_into(tour, HALL_BOSS, 0);
    tour_type(tour, "dd");
    for (int turn = 0; turn < 30 && !tour_run_of(tour->visitor)->floor.hall.marked; turn++) {
        tour_type(tour, ".");
    }
    assert_true(tour_run_of(tour->visitor)->floor.hall.marked);
    tour_stop(tour, "", "boss");
    tour_stop(tour, "l", "look");
    see_every_monster(tour);
    tour_run_of(tour->visitor)->hero.health = 99;
    tour_stop(tour, ESC "r", "low-health");
    tour_type(tour, ESC);
    for (enum dungeon_page page = PAGE_BACKPACK; page < PAGE_CHOICES; page++) {
        view->page = page;
        tour_look(tour, "dungeon-page");
    }
    for (const char *key = "hjke"; *key != '\0'; key++) {
        tour_stop(tour, (char[]){*key, '\0'}, "dungeon-menu");
    }
    tour_type(tour, ESC);
    tour_run_of(tour->visitor)->hero.health = 1234;
    step_into(tour, HALL_BLESSING, 0);
    tour_stop(tour, "dddddd", "hall");
    tour_stop(tour, "dd", "altar");
    tour_type(tour, ESC);
    step_into(tour, HALL_NOTHING, FEATURE_SAFE_PLACE);
    tour_visit(tour, ESC "/chalk\r", "chalk");
    tour_stop(tour, ESC "g", "choices");
}

void tour_see_the_shops_and_the_end(struct tour *tour)
{
    struct player *player = tour->visitor->player;
    tour_visit(tour, "1o", "shop");
    for (int counter = CHOICE_BUY; counter < CHOICE_GIVE; counter++) {
        tour_vary(tour, DOWN, 10, "shop");
        tour_visit(tour, "\t", "shop");
    }
    panel_open_shop(tour->visitor, SHOP_PORTAL);
    tour_visit(tour, "", "portal");
    tour_visit(tour, ESC "c", "town-sheet");
    tour_visit(tour, ESC "/abandon\r", "abandon");
    tour_stop(tour, "y", "ending-abandoned");
    assert_int_equal(player->whereabouts, PLAYER_AT_END);
    player->score.rank = 987654;
    player->score.outcome = OUTCOME_WON;
    tour_stop(tour, "", "ending-won");
    player->score.outcome = OUTCOME_DIED;
    const struct rules *rules = &tour->assets.content->rules;
    for (int i = 0; i < rules->monster_count; i++) {
        text_copy(player->score.killer, sizeof player->score.killer, rules->monsters[i].id);
        tour_glance(tour, "ending-died");
    }
    tour_stop(tour, "", "ending-died");
    tour_stop(tour, "m", "ending-messages");
}
