#include "roguehold/view/dungeon/dungeon_view.h"

#include "roguehold/base/memory.h"
#include "support/testing.h"
#include "support/theatre.h"
#include "term/reduce.h"

/* Where a cell of the floor is on the screen, going by the hero. */
static const struct cell *cell_of(struct theatre *theatre, int x, int y)
{
    struct point shown = stage_find(theatre->stage, "@");
    struct point hero = theatre->scene.run.hero.at;
    return grid_at(&theatre->stage->grid, shown.x + x - hero.x, shown.y + y - hero.y);
}

static void a_new_run_shows_the_hero_and_the_fixed_words(void **state)
{
    const char *screen = theatre_draw(*state);
    assert_contains(screen, "Brienne");
    assert_contains(screen, "HP 30/30");
    assert_contains(screen, "Floor 1");
    assert_contains(screen, "Turn 0");
    assert_contains(screen, "@");
    assert_contains(screen, "? help");
    assert_contains(theatre_type(*state, ".ю"), "Turn 2");
}

static void monsters_keep_their_glyphs_and_colours_even_in_16(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "########", "#@zvgOs#", "########");
    theatre_draw(theatre);
    const uint32_t colours[] = {10, 9, 15, 11, 15}; /* green, red, white, yellow, white */
    for (int i = 0; i < COUNT_OF(colours); i++) {
        const struct cell *cell = cell_of(theatre, 2 + i, 1);
        assert_int_equal(cell->glyph, "zvgOs"[i]);
        assert_int_equal(reduce_style(cell, COLOURS_16).fg, colours[i]);
    }
}

static void a_mimic_draws_exactly_as_an_item_until_it_is_touched(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "#####", "#@m.#", "#####");
    struct floor_item *mimic = &theatre->scene.run.floor.items[0];
    int lurker = mimic->lurker;
    assert_int_not_equal(lurker, RULES_NONE);
    mimic->lurker = RULES_NONE;
    theatre_draw(theatre);
    size_t size = sizeof(struct cell) * 80 * 24;
    void *honest = memcpy(memory_new(size), theatre->stage->grid.cells, size);
    mimic->lurker = lurker;
    theatre_draw(theatre);
    assert_memory_equal(theatre->stage->grid.cells, honest, size);
    free(honest);
    assert_contains(theatre_type(theatre, "d"), "m mimic");
}

static bool look_alike(const struct cell *a, const struct cell *b, enum colour_depth depth)
{
    struct style first = reduce_style(a, depth);
    struct style second = reduce_style(b, depth);
    return a->glyph == b->glyph && first.fg == second.fg && first.bg == second.bg;
}

static void lit_remembered_and_unknown_differ_and_light_falls_off(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "###################", "#@................#", "###################",
          "#.................#", "###################");
    theatre->scene.run.floor.grid.cells[3][2] |= GRID_SEEN;
    theatre_draw(theatre);
    const struct cell *remembered = cell_of(theatre, 2, 3);
    for (int depth = COLOURS_16; depth <= COLOURS_24_BIT; depth++) {
        assert_false(look_alike(cell_of(theatre, 2, 1), remembered, depth));
        assert_false(look_alike(cell_of(theatre, 17, 1), remembered, depth));
    }
    assert_int_equal(remembered->glyph, U'·');
    assert_int_equal(cell_of(theatre, 3, 3)->glyph, ' ');
    assert_true(colour_brightness(cell_of(theatre, 2, 1)->bg) >
                colour_brightness(cell_of(theatre, 11, 1)->bg));
    assert_true(colour_brightness(cell_of(theatre, 11, 1)->bg) >
                colour_brightness(cell_of(theatre, 17, 1)->bg));
}

static void the_camera_jumps_near_an_edge_and_otherwise_stays(void **state)
{
    struct theatre *theatre = *state;
    char row[GRID_WIDTH_MAX - 1] = "#@";
    memset(row + 2, ',', sizeof row - 3);
    SCENE(&theatre->scene, " ", row, " ");
    int jumps = 0;
    theatre_draw(theatre);
    for (int step = 0; step < 100; step++) {
        int before = stage_find(theatre->stage, "@").x;
        theatre_type(theatre, "d");
        int after = stage_find(theatre->stage, "@").x;
        jumps += after != before + 1;
        assert_in_range(after, 21, 79);
    }
    assert_in_range(jumps, 2, 4);
}

static void the_camera_jumps_to_show_a_monster_that_comes_into_sight(void **state)
{
    struct theatre *theatre = *state;
    char row[GRID_WIDTH_MAX - 1] = "#@";
    memset(row + 2, ',', sizeof row - 3);
    row[62] = 'O';
    SCENE(&theatre->scene, " ", row, " ");
    scene_type(&theatre->scene, "ogre")->speed = 0;
    theatre_draw(theatre);
    while (theatre->scene.sight.monster_count == 0) {
        theatre_type(theatre, "d");
    }
    struct point hero = stage_find(theatre->stage, "@");
    int distance = theatre->scene.sight.monsters[0].at.x - theatre->scene.sight.hero.at.x;
    assert_in_range(hero.x + distance, 21, 79);
    theatre_type(theatre, "d");
    assert_int_equal(stage_find(theatre->stage, "@").x, hero.x + 1);
}

static void the_sidebar_lists_monsters_by_distance_and_then_the_rest(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "############", "#@$.O>....z#", "############");
    theatre->scene.run.floor.monsters[0].chasing = true;
    theatre_draw(theatre);
    const char *const order[] = {"O ogre",    "hunting you", "z zombie",
                                 "wandering", "> way down",  "$ gold"};
    int top = stage_find(theatre->stage, "In sight").y;
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_int_equal(stage_find(theatre->stage, order[i]).y, top + 1 + i);
    }
}

static void a_crowd_that_does_not_fit_the_sidebar_is_counted(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "############", "#@zzzzzzzz$#", "############");
    assert_contains(theatre_draw(theatre), "and 4 more");
}

static void an_elixir_shows_as_a_bar_that_shrinks(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "###", "#@#", "###");
    scene_give(&theatre->scene, "elixir_of_fury", 12);
    theatre_type(theatre, "k1");
    struct point label = stage_find(theatre->stage, "Strength +12");
    uint32_t full = theatre->theme.inks[DUNGEON_INK_EFFECT].style.bg;
    assert_int_equal(grid_at(&theatre->stage->grid, 12, label.y)->bg, full);
    theatre_type(theatre, "........");
    assert_int_not_equal(grid_at(&theatre->stage->grid, 12, label.y)->bg, full);
    assert_int_equal(grid_at(&theatre->stage->grid, 2, label.y)->bg, full);
}

static void a_fight_offers_only_what_is_carried(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "#####", "#@.z#", "#####");
    assert_contains(theatre_draw(theatre), "l odds  . wait");
    scene_give(&theatre->scene, "apple", 6);
    assert_contains(theatre_draw(theatre), "l odds  j eat  . wait");
}

static void a_digit_picks_by_backpack_order_and_closes_the_menu(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "###", "#@#", "###");
    theatre->scene.run.hero.health = 5;
    scene_give(&theatre->scene, "apple", 6);
    scene_give(&theatre->scene, "bread", 10);
    assert_contains(theatre_draw(theatre), "j eat to heal");
    assert_contains(theatre_type(theatre, "j"), "2 % bread            restores 10 health");
    const char *screen = theatre_type(theatre, "2");
    assert_contains(screen, "You eat the bread and regain 10 health.");
    assert_contains(screen, "HP 15/30");
    assert_null(strstr(screen, "Eat what?"));
    assert_contains(theatre_type(theatre, "j9"), "You have nothing under that number.");
    assert_contains(theatre_type(theatre, "e"), "You have no scrolls.");
}

static void weapons_are_compared_with_the_one_in_hand(void **state)
{
    struct theatre *theatre = *state;
    theatre->scene.run.hero.weapon = scene_item(&theatre->scene, "sword", 10);
    scene_give(&theatre->scene, "sword", 30);
    scene_give(&theatre->scene, "sword", 1);
    scene_give(&theatre->scene, "sword", 10);
    theatre_type(theatre, "h");
    int top = stage_find(theatre->stage, "1 ) sword").y;
    for (int i = 0; i < 3; i++) {
        const char *const verdicts[] = {"  +1", "  -", "  +0%"};
        assert_contains(strstr(stage_row(theatre->stage, top + i), "to hit"), verdicts[i]);
    }
}

static void pages_spend_no_turn_and_leave_the_sessions_keys_alone(void **state)
{
    struct theatre *theatre = *state;
    const uint32_t closers[] = {KEY_ESCAPE, KEY_ENTER, 'd', '.'};
    for (const char *page = "hjkeicm"; *page != '\0'; page++) {
        for (int i = 0; i < COUNT_OF(closers); i++) {
            if (closers[i] == KEY_ENTER && strchr("hjke", *page) != NULL) {
                continue;
            }
            assert_int_equal(theatre_press(theatre, *page), DUNGEON_HANDLED);
            assert_int_equal(theatre_press(theatre, '/'), DUNGEON_NOT_MINE);
            assert_int_equal(theatre_press(theatre, closers[i]), DUNGEON_HANDLED);
            assert_int_equal(theatre->view.page, PAGE_MAP);
        }
    }
    const uint32_t others[] = {KEY_ENTER, KEY_ESCAPE, '?', 't', '1', KEY_CONTROL('l')};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(theatre_press(theatre, others[i]), DUNGEON_NOT_MINE);
    }
    assert_contains(theatre_draw(theatre), "Turn 0");
}

static void news_that_overflows_the_log_is_pointed_out_and_kept_in_the_history(void **state)
{
    struct theatre *theatre = *state;
    for (char line[] = "line A"; line[5] <= 'Z'; line[5]++) {
        feed_add(&theatre->log, TONE_PLAIN, line);
    }
    assert_contains(theatre_draw(theatre), "m more happened");
    assert_null(strstr(theatre_draw(theatre), "to the exit"));
    assert_null(strstr(theatre_type(theatre, "m"), "line A"));
    theatre_press(theatre, KEY_PAGE_UP);
    assert_contains(theatre_draw(theatre), "line A");
    assert_contains(theatre_type(theatre, "s"), "4 newer lines below");
}

static void the_character_sheet_shows_adaptation_and_the_statistics(void **state)
{
    struct theatre *theatre = *state;
    theatre->scene.run.adaptation.level = 2;
    theatre->scene.run.statistics.cells_walked = 4321;
    const char *screen = theatre_type(theatre, "c");
    assert_contains(screen, "Harsher by 2 of 3.");
    assert_contains(screen, "gentler · · · · · ◆ · harsher");
    assert_contains(screen, "Cells walked         4321");
}

/* A hero far along, with nine of one item and that item in sight. */
static void load_with(struct scene *scene, int item)
{
    const struct item_type *type = &scene->rules.items[item];
    struct item deep = {item, curve_at(type->value, 21) * (100 + type->variance) / 100};
    struct hero *hero = &scene->run.hero;
    hero->pack = (struct pack){0};
    while (type->kind < ITEM_TREASURE && pack_has_room(&hero->pack, type->kind)) {
        pack_add(&hero->pack, type->kind, deep);
    }
    hero->weapon = type->kind == ITEM_WEAPON ? deep : NO_ITEM;
    hero->effects[0] = (struct effect){item, deep.value, 1, 2};
    hero->effect_count = type->kind == ITEM_ELIXIR;
    hero->health = hero->stats[STAT_MAX_HEALTH] = 250;
    hero->stats[STAT_STRENGTH] = 60;
    scene->run.statistics = (struct statistics){.treasure = 123456, .turns = 123456};
    scene->run.adaptation.level = item % 3 - 1;
    scene->run.floor.items[0].item = deep;
    scene->run.floor.monsters[0].type = item % scene->rules.monster_count;
}

static void assert_every_page_tidy(struct theatre *theatre)
{
    for (int item = 0; item < theatre->scene.rules.item_count; item++) {
        load_with(&theatre->scene, item);
        for (const char *key = "hjkeicmm"; *key != '\0'; key++) {
            theatre_type(theatre, (char[]){*key, '\0'});
            stage_assert_tidy(theatre->stage);
        }
    }
}

static void no_page_has_cut_text_or_a_raw_key_in_any_language(void **state)
{
    struct theatre *theatre = *state;
    struct stage *stage = theatre->stage;
    SCENE(&theatre->scene, "#######", "#@.$z>#", "#######");
    for (int language = 0; language < stage->languages.count; language++) {
        stage->canvas.words = &stage->languages.catalogs[language];
        canvas_begin(&stage->canvas, 80, 24);
        assert_every_page_tidy(theatre);
        canvas_begin(&stage->canvas, 200, 60);
        assert_every_page_tidy(theatre);
    }
}

static void a_full_backpack_fits_80_by_24(void **state)
{
    struct theatre *theatre = *state;
    for (int i = 0; i < PACK_KINDS * PACK_SLOTS; i++) {
        const char *const ids[] = {"axe", "roast", "elixir_of_fury", "scroll_of_agility"};
        scene_give(&theatre->scene, ids[i % PACK_KINDS], 5);
    }
    const char *screen = theatre_type(theatre, "i");
    assert_contains(screen, "9 ) axe");
    assert_contains(screen, "9 % roast");
    assert_contains(screen, "9 ! fury elixir");
    assert_contains(screen, "9 ? agility scroll");
}

static void without_unicode_every_page_is_plain_ascii_at_any_size(void **state)
{
    struct theatre *theatre = *state;
    theatre->stage->canvas.unicode = false;
    for (int width = 1; width < 100; width += 7) {
        canvas_begin(&theatre->stage->canvas, width, 1 + width / 3);
        for (const char *key = "hicmm"; *key != '\0'; key++) {
            for (const char *c = theatre_type(theatre, (char[]){*key, '\0'}); *c != '\0'; c++) {
                assert_in_range((uint8_t)*c, '\n', '~');
            }
        }
    }
}

static void a_wall_is_not_drawn_without_known_ground_beside_it(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "###########", "#@........#", "###########");
    struct sight *sight = &theatre->scene.sight;
    for (int x = 5; x < 10; x++) {
        grid_flag(&sight->grid, (struct point){x, 1}, GRID_SEEN | GRID_LIT, false);
    }
    struct dungeon_scene scene = {&theatre->theme, &theatre->scene.rules, sight, &theatre->log,
                                  .name = "Brienne"};
    canvas_begin(&theatre->stage->canvas, 80, 24);
    dungeon_view_draw(&theatre->view, &scene, &theatre->stage->canvas);
    assert_int_equal(grid_visibility(&sight->grid, (struct point){10, 1}), CELL_LIT);
    assert_int_equal(cell_of(theatre, 10, 1)->glyph, ' ');
    assert_int_not_equal(cell_of(theatre, 5, 0)->glyph, ' ');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THEATRE(a_new_run_shows_the_hero_and_the_fixed_words),
        IN_THEATRE(monsters_keep_their_glyphs_and_colours_even_in_16),
        IN_THEATRE(a_mimic_draws_exactly_as_an_item_until_it_is_touched),
        IN_THEATRE(lit_remembered_and_unknown_differ_and_light_falls_off),
        IN_THEATRE(the_camera_jumps_to_show_a_monster_that_comes_into_sight),
        IN_THEATRE(the_camera_jumps_near_an_edge_and_otherwise_stays),
        IN_THEATRE(the_sidebar_lists_monsters_by_distance_and_then_the_rest),
        IN_THEATRE(a_crowd_that_does_not_fit_the_sidebar_is_counted),
        IN_THEATRE(an_elixir_shows_as_a_bar_that_shrinks),
        IN_THEATRE(a_fight_offers_only_what_is_carried),
        IN_THEATRE(a_digit_picks_by_backpack_order_and_closes_the_menu),
        IN_THEATRE(weapons_are_compared_with_the_one_in_hand),
        IN_THEATRE(pages_spend_no_turn_and_leave_the_sessions_keys_alone),
        IN_THEATRE(news_that_overflows_the_log_is_pointed_out_and_kept_in_the_history),
        IN_THEATRE(the_character_sheet_shows_adaptation_and_the_statistics),
        IN_THEATRE(no_page_has_cut_text_or_a_raw_key_in_any_language),
        IN_THEATRE(a_full_backpack_fits_80_by_24),
        IN_THEATRE(without_unicode_every_page_is_plain_ascii_at_any_size),
        IN_THEATRE(a_wall_is_not_drawn_without_known_ground_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
