#include <limits.h>
#include <stdio.h>

#include "roguehold/view/life/parley.h"
#include "roguehold/view/life/satchel_view.h"
#include "support/meadow.h"
#include "support/stage.h"
#include "support/testing.h"

static const char *const LANGUAGES[] = {"en", "ru"};

static void speech_is_typed_in_place_and_the_replies_wait_for_its_end(void **state)
{
    struct stage *stage = *state;
    const struct reply *replies[] = {&(struct reply){.id = "bye"}};
    struct parley parley = {"smith", "Mind the sparks!", 6, replies, 1, 0};
    parley_draw(&parley, &stage->canvas);
    assert_contains(stage_text(stage), "Mind th  ");
    assert_null(strstr(stage_text(stage), "Farewell"));
    parley.letters = parley_letters(parley.speech);
    struct rect rows = parley_draw(&parley, &stage->canvas);
    assert_contains(stage_text(stage), "Mind the sparks!");
    assert_contains(stage_row(stage, rows.y), "1 Farewell.");
}

static void assert_node_fits(struct stage *stage, const struct person *person,
                             const struct dialogue_node *node)
{
    const struct reply *replies[DIALOGUE_REPLIES_MOST];
    for (int i = 0; i < node->reply_count; i++) {
        replies[i] = &node->replies[i];
    }
    char group[CATALOG_KEY_BYTES];
    snprintf(group, sizeof group, "talk.%s", person->dialogue->id);
    struct phrase speech =
        catalog_say_in(stage->canvas.words, group, node->id,
                       ARGS(ARG_TEXT("name", "Wwwwwwwwwwwwwwww"), ARG_TEXT("title", "Champion"),
                            ARG_TEXT("city", "Frosthollow"), ARG_NUMBER("renown", 12345),
                            ARG_NUMBER("slain", 1234)));
    canvas_begin(&stage->canvas, 80, 24);
    parley_draw(&(struct parley){person->id, speech.text, INT_MAX, replies, node->reply_count, 0},
                &stage->canvas);
    stage_assert_tidy(stage);
    assert_string_equal(stage_row(stage, 9), ""); /* the player can still be seen */
}

static void every_shipped_line_fits_the_smallest_window_in_each_language(void **state)
{
    struct lore *lore = meadow_load_lore();
    for (int language = 0; language < COUNT_OF(LANGUAGES); language++) {
        stage_speak(*state, LANGUAGES[language]);
        for (const struct person *person = lore->persons;
             person < lore->persons + lore->person_count; person++) {
            for (int i = 0; i < person->dialogue->node_count; i++) {
                assert_node_fits(*state, person, &person->dialogue->nodes[i]);
            }
        }
    }
    lore_free(lore);
}

static void every_shipped_good_is_shown_whole_in_each_language(void **state)
{
    struct stage *stage = *state;
    struct lore *lore = meadow_load_lore();
    for (int i = 0; i < COUNT_OF(LANGUAGES) * lore->good_count; i++) {
        const struct good *good = &lore->goods[i % lore->good_count];
        struct estate estate = estate_new(lore, 30);
        estate.renown = lore->titles[i % lore->title_count].renown;
        estate_add(lore, &estate, good->id, 27);
        stage_speak(stage, LANGUAGES[i / lore->good_count]);
        canvas_begin(&stage->canvas, 80, 24);
        satchel_view_draw(&(struct satchel_view){lore, &estate, 0, ""}, &stage->canvas);
        stage_assert_tidy(stage);
        stage_find(stage, catalog_say_in(stage->canvas.words, "good", good->id, NULL).text);
        stage_find(stage, " 27 ");
    }
    lore_free(lore);
}

static void a_click_lands_on_the_slot_drawn_under_it(void **state)
{
    struct stage *stage = *state;
    struct lore *lore = meadow_load_lore();
    struct estate estate = estate_new(lore, 30);
    estate.satchel[13] = (struct stack){"pearl", 1};
    canvas_begin(&stage->canvas, 131, 40);
    satchel_view_draw(&(struct satchel_view){lore, &estate, 0, ""}, &stage->canvas);
    assert_int_equal(satchel_view_pick(131, 40, stage_find(stage, "Pearl")), 13);
    assert_int_equal(satchel_view_pick(131, 40, stage_find(stage, "Materials")), -1);
    lore_free(lore);
}

static void the_choice_of_a_slot_goes_round_the_edges(void **state)
{
    (void)state;
    assert_int_equal(satchel_view_step(0, EAST), 1);
    assert_int_equal(satchel_view_step(satchel_view_step(0, WEST), NORTH), SATCHEL_SLOTS - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(speech_is_typed_in_place_and_the_replies_wait_for_its_end,
                                        stage_open, stage_close),
        cmocka_unit_test_setup_teardown(
            every_shipped_line_fits_the_smallest_window_in_each_language, stage_open, stage_close),
        cmocka_unit_test_setup_teardown(every_shipped_good_is_shown_whole_in_each_language,
                                        stage_open, stage_close),
        cmocka_unit_test_setup_teardown(a_click_lands_on_the_slot_drawn_under_it, stage_open,
                                        stage_close),
        cmocka_unit_test_setup_teardown(the_choice_of_a_slot_goes_round_the_edges, stage_open,
                                        stage_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
