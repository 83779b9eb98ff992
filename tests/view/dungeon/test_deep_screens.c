/* A view draws from a sight alone, so these tests write theirs by hand. */
#include "roguehold/view/dungeon/guide.h"
#include "roguehold/view/dungeon/storefront.h"
#include "support/testing.h"
#include "support/theatre.h"

static struct sight *begin(struct theatre *theatre, int depth)
{
    struct scene *scene = &theatre->scene;
    run_start(&scene->rules, rules_find_mode(&scene->rules, "campaign"), 1, &scene->run);
    run_enter_floor(&scene->rules, &scene->run, depth);
    floor_empty(&scene->run.floor);
    scene_look(scene);
    return &scene->sight;
}

static struct dungeon_scene scene_of(struct theatre *theatre)
{
    canvas_begin(&theatre->stage->canvas, 80, 24);
    return (struct dungeon_scene){&theatre->theme, &theatre->scene.rules, &theatre->scene.sight,
                                  &theatre->log, .name = "Brienne"};
}

static const char *draw(struct theatre *theatre, enum dungeon_page page)
{
    struct dungeon_scene scene = scene_of(theatre);
    theatre->view.page = page;
    dungeon_view_draw(&theatre->view, &scene, &theatre->stage->canvas);
    stage_assert_tidy(theatre->stage);
    return stage_text(theatre->stage);
}

static void in_each_language(struct theatre *theatre, void (*check)(struct theatre *theatre))
{
    struct stage *stage = theatre->stage;
    for (int i = 0; i < stage->languages.count; i++) {
        stage->canvas.words = &stage->languages.catalogs[i];
        check(theatre);
    }
}

static void show_feature(struct sight *sight, enum feature_kind kind, int type)
{
    sight->features[0] = (struct seen_feature){kind, type, sight->hero.at};
    sight->feature_count = 1;
}

/* The glyph of the legend's first row. */
static uint32_t first_glyph(struct theatre *theatre)
{
    draw(theatre, PAGE_MAP);
    struct point heading = stage_find(theatre->stage, "In sight");
    return grid_at(&theatre->stage->grid, heading.x, heading.y + 1)->glyph;
}

static void assert_unlike_the_content(const struct rules *rules, uint32_t glyph)
{
    for (int i = 0; i < rules->monster_count; i++) {
        assert_int_not_equal(glyph, rules->monsters[i].look.glyph);
    }
    for (int i = 0; i < rules->item_count; i++) {
        assert_int_not_equal(glyph, rules->items[i].look.glyph);
    }
    assert_int_not_equal(glyph, rules->deep.adventurers[0].look.glyph);
}

static void a_hall_points_to_its_altar_before_the_way_down(void **state)
{
    struct theatre *theatre = *state;
    struct sight *sight = begin(theatre, 1);
    sight->in_hall = true;
    show_feature(sight, FEATURE_ALTAR_OF_RESTORATION, 0);
    assert_contains(draw(theatre, PAGE_MAP), "the altar first");
    sight->feature_count = 0;
    assert_contains(draw(theatre, PAGE_MAP), "leads down");
}

static void no_two_features_differ_by_colour_alone(void **state)
{
    struct theatre *theatre = *state;
    struct sight *sight = begin(theatre, 1);
    for (int unicode = 0; unicode < 2; unicode++) {
        theatre->stage->canvas.unicode = unicode;
        uint32_t glyphs[FEATURE_KIND_COUNT * LOCK_COUNT];
        int count = 0;
        for (int kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
            int types = kind == FEATURE_CHEST ? LOCK_COUNT : kind != FEATURE_RESOURCE;
            for (int type = 0; type < types; type++, count++) {
                show_feature(sight, kind, type);
                glyphs[count] = first_glyph(theatre);
                assert_unlike_the_content(&theatre->scene.rules, glyphs[count]);
                for (int earlier = 0; earlier < count; earlier++) {
                    assert_int_not_equal(glyphs[earlier], glyphs[count]);
                }
            }
        }
    }
}

static void each_band_of_depths_has_a_name_and_a_look_of_its_own(void **state)
{
    struct theatre *theatre = *state;
    const struct rules *rules = &theatre->scene.rules;
    const struct plan *plan = &rules->plans[rules->modes[begin(theatre, 1)->mode].plan];
    uint32_t grounds[PLAN_BANDS_MAX];
    assert_true(plan->band_count > 1);
    for (int i = 0; i < plan->band_count; i++) {
        begin(theatre, plan->bands[i].first_floor);
        struct phrase name =
            catalog_say_in(theatre->stage->canvas.words, "band", plan->bands[i].id, NULL);
        assert_contains(draw(theatre, PAGE_MAP), name.text);
        struct point hero = stage_find(theatre->stage, "@");
        grounds[i] = grid_at(&theatre->stage->grid, hero.x, hero.y)->bg;
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(grounds[earlier], grounds[i]);
        }
    }
}

static void a_boss_shows_its_health_its_marks_and_whether_the_hero_is_on_one(void **state)
{
    struct theatre *theatre = *state;
    struct sight *sight = begin(theatre, 1);
    struct point beside = point_step(sight->hero.at, EAST);
    sight->monsters[sight->monster_count++] =
        (struct seen_monster){.type = rules_find_monster(&theatre->scene.rules, "minotaur"),
                              .health = 41,
                              .max_health = 90};
    sight->danger_turns = 2;
    grid_flag(&sight->grid, beside, GRID_MARKED, true);
    assert_contains(draw(theatre, PAGE_MAP), "Minotaur  41/90");
    assert_contains(draw(theatre, PAGE_MAP), "You are clear. It lands in 2 moves");
    assert_contains(draw(theatre, PAGE_MAP), "@×");
    grid_flag(&sight->grid, sight->hero.at, GRID_MARKED, true);
    assert_contains(draw(theatre, PAGE_MAP), "Get off the marked cells! 2 moves left");
    assert_contains(stage_row(theatre->stage, 23), "get off the marked cells");
}

static void the_sidebar_keeps_the_countdown_the_hint_and_the_keys(void **state)
{
    struct theatre *theatre = *state;
    struct sight *sight = begin(theatre, 1);
    theatre->scene.rules.deep.hints[0].truth_chance = 85;
    sight->countdown = 37;
    sight->hint = (struct seen_hint){0, HALL_BOSS};
    pouch_add(&sight->hero.pouch, scene_item(&theatre->scene, "key", 3));
    const char *screen = draw(theatre, PAGE_MAP);
    assert_contains(screen, "Dies in 37");
    assert_contains(screen, "Hall: boss 85%");
    assert_contains(screen, "Keys             3");
}

static void a_call_for_help_from_out_of_sight_says_where_it_comes_from(void **state)
{
    struct sight *sight = begin(*state, 1);
    sight->hero.at = (struct point){40, 20};
    sight->adventurers[sight->adventurer_count++] =
        (struct seen_adventurer){.state = ADVENTURER_CALLING};
    assert_contains(draw(*state, PAGE_MAP), "calls for help");
    assert_contains(draw(*state, PAGE_MAP), "to NW");
    sight->hero.at.y = 2;
    assert_contains(draw(*state, PAGE_MAP), "to W");
}

static void draw_every_being_and_feature(struct theatre *theatre)
{
    const struct deep_rules *deep = &theatre->scene.rules.deep;
    const int types[FEATURE_KIND_COUNT] = {[FEATURE_TRAP] = deep->trap_count,
                                           [FEATURE_CHEST] = LOCK_COUNT,
                                           [FEATURE_PROP] = deep->prop_count,
                                           [FEATURE_WOUNDED] = deep->adventurer_count};
    struct sight *sight = begin(theatre, 1);
    sight->countdown = deep->wounded.turns;
    sight->adventurer_count = 1;
    for (int kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        for (int type = 0; type < int_max(1, types[kind]); type++) {
            show_feature(sight, kind, type);
            sight->adventurers[0] =
                (struct seen_adventurer){.type = type,
                                         .at = sight->hero.at,
                                         .state = (type + kind) % ADVENTURER_STATE_COUNT};
            sight->hint = (struct seen_hint){0, kind % HALL_EVENT_COUNT};
            sight->reputation.outcast = kind == FEATURE_TRAP;
            draw(theatre, PAGE_MAP);
        }
    }
}

static void draw_every_choice(struct theatre *theatre)
{
    const struct deep_rules *deep = &theatre->scene.rules.deep;
    const int types[CHOICE_KIND_COUNT] = {[CHOICE_TELEPORT] = deep->city_count,
                                          [CHOICE_BLESSING] = deep->blessing_count,
                                          [CHOICE_DISARM] = deep->trap_count,
                                          [CHOICE_TEND] = deep->adventurer_count};
    struct sight *sight = begin(theatre, 1);
    sight->choices.count = 1;
    for (int kind = 0; kind < CHOICE_BUY; kind++) {
        for (int type = 0; type < int_max(1, types[kind]); type++) {
            sight->choices.list[0] = (struct choice){
                .kind = kind, .type = type, .item = scene_item(&theatre->scene, "troll_stew", 9)};
            sight->hero.blessings[type] = 1;
            draw(theatre, PAGE_CHOICES);
            draw(theatre, PAGE_POUCH);
            draw(theatre, PAGE_MAP);
            assert_contains(stage_row(theatre->stage, 23), " g ");
        }
    }
}

static void browse(struct theatre *theatre, struct storefront view)
{
    for (int row = -1; row < view.row; view.row++) {
        row = view.row;
        struct dungeon_scene scene = scene_of(theatre);
        storefront_draw(&view, &scene, &theatre->stage->canvas);
        stage_assert_tidy(theatre->stage);
    }
}

static void draw_every_ware(struct theatre *theatre)
{
    struct scene *scene = &theatre->scene;
    begin(theatre, 21);
    scene->run.hero.stats[STAT_STRENGTH] = 60;
    scene->run.ledger.records[ledger_slot(6)] =
        (struct depth_record){.unlocked = true, .picked_clean = true};
    scene_give(scene, "greatsword", 30);
    for (int item = 0; item < scene->rules.item_count; item++) {
        if (scene->rules.items[item].kind > ITEM_TREASURE) {
            pouch_add(&scene->run.hero.pouch, (struct item){item, 12});
        }
    }
    for (int city = 0; city < scene->rules.deep.city_count; city++) {
        scene->run.trade.city = city;
        scene_look(scene);
        for (int counter = CHOICE_BUY; counter <= CHOICE_PORTAL; counter++) {
            browse(theatre, (struct storefront){.counter = counter});
        }
    }
}

static void draw_the_guide(struct theatre *theatre)
{
    const struct rect room = {2, 2, 76, 20};
    scene_of(theatre);
    guide_draw_symbols(&theatre->stage->canvas, room);
    stage_assert_tidy(theatre->stage);
    scene_of(theatre);
    guide_draw_modes(&theatre->scene.rules, &theatre->stage->canvas, room);
    stage_assert_tidy(theatre->stage);
    assert_contains(stage_text(theatre->stage), "/top");
}

static void nothing_deep_is_cut_short_at_80_by_24_in_any_language(void **state)
{
    in_each_language(*state, draw_every_being_and_feature);
    in_each_language(*state, draw_every_choice);
    in_each_language(*state, draw_every_ware);
    in_each_language(*state, draw_the_guide);
}

static void a_number_that_is_not_on_the_list_of_choices_does_nothing(void **state)
{
    struct theatre *theatre = *state;
    begin(theatre, 1);
    assert_contains(theatre_type(theatre, "g"), "nothing to choose");
    assert_int_equal(theatre_press(theatre, '1'), DUNGEON_HANDLED);
    assert_int_equal(theatre->scene.run.statistics.turns, 0);
}

static void a_price_is_red_only_when_the_purse_is_too_light(void **state)
{
    struct theatre *theatre = *state;
    struct sight *sight = begin(theatre, 1);
    theatre->scene.run.trade.city = 0;
    scene_look(&theatre->scene);
    sight->choices.list[0].price = 777;
    for (int poor = 0; poor < 2; poor++) {
        sight->choices.list[0].hindrance = poor ? HINDRANCE_NO_MONEY : HINDRANCE_NO_ROOM;
        struct dungeon_scene scene = scene_of(theatre);
        storefront_draw(&(struct storefront){.counter = CHOICE_BUY}, &scene,
                        &theatre->stage->canvas);
        struct point at = stage_find(theatre->stage, "777");
        uint32_t red = theatre->stage->theme.inks[INK_BAD].style.fg;
        assert_int_equal(grid_at(&theatre->stage->grid, at.x, at.y)->fg == red, poor);
    }
}

static void the_last_hall_names_its_exit_as_the_way_to_win(void **state)
{
    struct theatre *theatre = *state;
    struct sight *sight = begin(theatre, 20);
    sight->picked_clean = true;
    assert_contains(draw(theatre, PAGE_MAP), "Picked clean");
    sight->in_hall = true;
    grid_set(&sight->grid, sight->hero.at, TILE_EXIT);
    grid_flag(&sight->grid, sight->hero.at, GRID_SEEN | GRID_LIT, true);
    assert_contains(draw(theatre, PAGE_MAP), "> way down");
    assert_null(strstr(stage_text(theatre->stage), "Picked clean"));
    sight->floor++;
    assert_contains(draw(theatre, PAGE_MAP), "> way out");
    assert_contains(stage_text(theatre->stage), "> wins the game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THEATRE(a_hall_points_to_its_altar_before_the_way_down),
        IN_THEATRE(the_last_hall_names_its_exit_as_the_way_to_win),
        IN_THEATRE(no_two_features_differ_by_colour_alone),
        IN_THEATRE(each_band_of_depths_has_a_name_and_a_look_of_its_own),
        IN_THEATRE(a_boss_shows_its_health_its_marks_and_whether_the_hero_is_on_one),
        IN_THEATRE(the_sidebar_keeps_the_countdown_the_hint_and_the_keys),
        IN_THEATRE(a_call_for_help_from_out_of_sight_says_where_it_comes_from),
        IN_THEATRE(nothing_deep_is_cut_short_at_80_by_24_in_any_language),
        IN_THEATRE(a_number_that_is_not_on_the_list_of_choices_does_nothing),
        IN_THEATRE(a_price_is_red_only_when_the_purse_is_too_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
