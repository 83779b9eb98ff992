/* The title screen, the leaderboard and the list of players, at their fullest. */
#include "roguehold/view/scores/board.h"
#include "roguehold/view/screens/roster.h"
#include "roguehold/view/screens/title.h"
#include "roguehold/view/ui/dialog.h"
#include "support/stage.h"
#include "support/testing.h"

static const char *const languages[] = {"en", "ru"};

static const struct score champion = {
    .run = 1,
    .account = 7,
    .name = {"Wwwwwwwwwwwwwwww"},
    .mode = "classic",
    .outcome = OUTCOME_DIED,
    .killer = "snake_mage",
    .statistics = {123456, 21, 301, 42, 43, 44, 1501, 702, 25003, 30004},
    .rank = 1234567,
};

static void begin(struct stage *stage, const char *language)
{
    stage_speak(stage, language);
    canvas_begin(&stage->canvas, 80, 24);
}

static void the_title_names_the_game_and_every_choice(void **state)
{
    struct stage *stage = *state;
    struct title_theme theme;
    struct fault fault;
    assert_true(title_theme_bind(&theme, &stage->palette, &fault));
    for (int i = 0; i < COUNT_OF(languages); i++) {
        begin(stage, languages[i]);
        title_draw(&(struct title){.theme = &theme, .online = 22, .next_language = "xx"},
                   &stage->canvas);
        stage_assert_tidy(stage);
        assert_contains(stage_text(stage), "Roguehold");
        assert_contains(stage_text(stage), i == 0 ? "22 players online" : "В игре 22 игрока");
    }
    assert_int_equal(title_choice_of((struct key){.code = U'Д'}), TITLE_LOG_IN);
    assert_int_equal(title_choice_of((struct key){.code = 'g', .pasted = true}), TITLE_NOTHING);
}

static void the_statistics_show_all_nine_figures_at_80_columns(void **state)
{
    struct stage *stage = *state;
    struct score_page page = {.rows = {champion}, .count = 1, .total = 1, .own = champion};
    for (int i = 0; i < 2 * COUNT_OF(languages); i++) {
        begin(stage, languages[i / 2]);
        board_draw(
            &(struct board){
                &page, {.mode = "classic"}, 7, .shows_statistics = i % 2, .has_other_modes = true},
            &stage->canvas);
        stage_assert_tidy(stage);
        assert_contains(stage_text(stage), champion.name.text);
    }
    assert_contains(stage_text(stage), "123456    21   301    42    43    44  1501   702 25003");
}

static void the_list_of_players_says_where_each_is(void **state)
{
    struct stage *stage = *state;
    struct roster roster = {
        .entries = {{.name = {"Ada"}, .place = "emberford"},
                    {.name = {"Bob"}, .is_guest = true, .depth = 7, .place = "classic"}},
        .count = 2,
        .total = 2,
    };
    begin(stage, "en");
    roster_draw(&roster, &stage->canvas);
    assert_contains(stage_row(stage, stage_find(stage, "Ada").y), "in Emberford");
    assert_contains(stage_row(stage, stage_find(stage, "Bob").y), "on floor 7");
}

static void every_advice_and_refusal_fits_a_form(void **state)
{
    static const char *const advice[] = {"telnet",   "log_in",       "log_in_key",
                                         "register", "register_key", "resume"};
    static const char *const refusals[] = {"unknown", "taken",  "too_many",
                                           "crowded", "paused", "failed"};
    struct stage *stage = *state;
    for (int i = 0; i < COUNT_OF(advice) * COUNT_OF(languages); i++) {
        begin(stage, languages[i % 2]);
        struct form form = {.title = "form.log_in",
                            .fields = {{.label = "form.name"}},
                            .field_count = 1,
                            .shown = 1};
        form.advice = catalog_say_in(stage->canvas.words, "form.advice", advice[i / 2], NULL);
        form.error = catalog_say_in(stage->canvas.words, "refusal", refusals[i / 2], NULL);
        dialog_draw_form(&stage->canvas, &form);
        stage_assert_tidy(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_names_the_game_and_every_choice),
        cmocka_unit_test(the_statistics_show_all_nine_figures_at_80_columns),
        cmocka_unit_test(the_list_of_players_says_where_each_is),
        cmocka_unit_test(every_advice_and_refusal_fits_a_form),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
