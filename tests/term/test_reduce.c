#include "term/reduce.h"

#include "roguehold/base/rng.h"
#include "roguehold/base/text.h"
#include "support/testing.h"

static struct style reduced(uint32_t fg, uint32_t bg, enum colour_depth depth)
{
    return reduce_style(&(struct cell){.glyph = 'a', .fg = fg, .bg = bg}, depth);
}

static int contrast(uint32_t a, uint32_t b)
{
    return abs(colour_brightness(a) - colour_brightness(b));
}

TEST(text_never_vanishes_into_its_background)
{
    struct rng rng = rng_stream(2, 0);
    for (int i = 0; i < 100000; i++) {
        uint32_t bg = (uint32_t)rng_below(&rng, COLOUR_NONE);
        uint32_t fg = (uint32_t)rng_below(&rng, COLOUR_NONE);
        fg = colour_mix(fg, bg, rng_below(&rng, 90));
        for (int depth = COLOURS_16; fg != bg && depth <= COLOURS_256; depth++) {
            struct style style = reduced(fg, bg, depth);
            assert_in_range(contrast(reduce_index_colour(style.fg), reduce_index_colour(style.bg)),
                            int_clamp(contrast(fg, bg), 1, 24), 255);
        }
    }
}

TEST(soft_green_red_yellow_and_white_stay_so_in_16_colours)
{
    assert_int_equal(reduced(0x82dc78, 0x090909, COLOURS_16).fg, 10);
    assert_int_equal(reduced(0xff6e5f, 0x090909, COLOURS_16).fg, 9);
    assert_int_equal(reduced(0xffe14b, 0x3e3222, COLOURS_16).fg, 11);
    assert_int_equal(reduced(0xf4f2ec, 0x3e3222, COLOURS_16).fg, 15);
    assert_int_equal(reduced(0xffffff, 0x28733a, COLOURS_16).bg, 2);
}

TEST(a_dark_green_bar_stays_green_and_its_label_legible)
{
    uint32_t bar = reduce_index_colour(reduced(0xffffff, 0x28732a, COLOURS_256).bg);
    assert_true(colour_green(bar) > colour_red(bar) + colour_blue(bar));
    assert_int_equal(reduced(0xffffff, 0x28732a, COLOURS_16).fg, 0);
}

TEST(each_of_the_256_colours_reduces_to_itself)
{
    for (uint32_t index = 16; index < 256; index++) {
        assert_int_equal(reduced(0, reduce_index_colour(index), COLOURS_256).bg, index);
    }
}

TEST(a_character_that_is_not_ascii_gets_a_likeness)
{
    const char *text = "╭─┼│·…█Éñ²«Привет»→测";
    for (const char *expected = "+-+|..#En2\"Privet\">?"; *expected != '\0'; expected++) {
        assert_int_equal(reduce_glyph(text_next(&text)), *expected);
    }
}

TEST(every_likeness_is_printable_ascii)
{
    for (uint32_t code = ' '; code < 0x20000; code++) {
        if (text_is_printable(code)) {
            assert_in_range(reduce_glyph(code), ' ', '~');
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_never_vanishes_into_its_background),
        cmocka_unit_test(soft_green_red_yellow_and_white_stay_so_in_16_colours),
        cmocka_unit_test(a_dark_green_bar_stays_green_and_its_label_legible),
        cmocka_unit_test(each_of_the_256_colours_reduces_to_itself),
        cmocka_unit_test(a_character_that_is_not_ascii_gets_a_likeness),
        cmocka_unit_test(every_likeness_is_printable_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
