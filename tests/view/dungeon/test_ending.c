#include "roguehold/view/dungeon/ending.h"

#include "support/testing.h"
#include "support/theatre.h"

static const char *draw(struct theatre *theatre, const char *name, enum outcome outcome, int rank)
{
    struct ending ending = {.name = name,
                            .mode = "classic",
                            .outcome = outcome,
                            .killer = outcome == OUTCOME_DIED ? "snake_mage" : NULL,
                            .statistics = {.treasure = 123456, .floor_reached = 21},
                            .rank = rank,
                            .seed = UINT64_MAX};
    canvas_begin(&theatre->stage->canvas, 80, 24);
    ending_draw(&ending, &theatre->theme, &theatre->stage->canvas);
    return stage_text(theatre->stage);
}

static void the_tombstone_names_the_hero_the_killer_and_the_floor(void **state)
{
    const char *screen = draw(*state, "Brienne", OUTCOME_DIED, 0);
    assert_contains(screen, "Here lies");
    assert_contains(screen, "  Brienne  ");
    assert_contains(screen, "  a snake mage  ");
    assert_contains(screen, "  on floor 21  ");
    assert_null(strstr(screen, "rank"));
    assert_contains(draw(*state, "Brienne", OUTCOME_WON, 3), "VICTORY!");
    assert_contains(draw(*state, "Brienne", OUTCOME_ABANDONED, 3), "RUN ABANDONED");
}

static void every_ending_fits_with_a_long_name_in_every_language(void **state)
{
    struct theatre *theatre = *state;
    struct stage *stage = theatre->stage;
    for (int i = 0; i < 3 * stage->languages.count; i++) {
        stage->canvas.words = &stage->languages.catalogs[i / 3];
        const char *screen = draw(theatre, "Wolfeschlegelsteinha", OUTCOME_DIED + i % 3, 987654);
        assert_contains(screen, "Wolfeschlegelsteinha");
        assert_contains(screen, "987654");
        assert_contains(screen, "18446744073709551615");
        stage_assert_tidy(stage);
    }
}

static void without_unicode_the_pictures_are_plain_ascii(void **state)
{
    ((struct theatre *)*state)->stage->canvas.unicode = false;
    for (int outcome = OUTCOME_DIED; outcome < OUTCOME_COUNT; outcome++) {
        for (const char *c = draw(*state, "Brienne", outcome, 1); *c != '\0'; c++) {
            assert_in_range((uint8_t)*c, '\n', '~');
        }
    }
}

TEST(a_held_move_key_cannot_dismiss_an_ending)
{
    assert_false(ending_is_dismissed_by((struct key){.code = 'd'}));
    assert_false(ending_is_dismissed_by((struct key){.code = KEY_RIGHT}));
    assert_true(ending_is_dismissed_by((struct key){.code = KEY_ENTER}));
    assert_true(ending_is_dismissed_by((struct key){.code = KEY_ESCAPE}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_move_key_cannot_dismiss_an_ending),
        IN_THEATRE(the_tombstone_names_the_hero_the_killer_and_the_floor),
        IN_THEATRE(every_ending_fits_with_a_long_name_in_every_language),
        IN_THEATRE(without_unicode_the_pictures_are_plain_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
