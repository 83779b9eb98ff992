/* libvterm is the judge: it is sent what the renderer writes, and must show the grid. */
#include "roguehold/term/screen.h"

#include <vterm.h>

#include "roguehold/base/rng.h"
#include "support/testing.h"
#include "term/reduce.h"

struct rig {
    VTerm *terminal;
    struct screen screen;
    struct pen_case pens;
    struct cell_grid grid;
    struct buffer out;
    bool cursor_shown, alternate;
};

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct rig *rig = context;
    if (property == VTERM_PROP_CURSORVISIBLE) {
        rig->cursor_shown = value->boolean;
    } else if (property == VTERM_PROP_ALTSCREEN) {
        rig->alternate = value->boolean;
    }
    return 1;
}

static void deliver(struct rig *rig)
{
    vterm_input_write(rig->terminal, buffer_string(&rig->out), rig->out.length);
}

static void rig_start(struct rig *rig, struct profile profile)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    *rig = (struct rig){.terminal = vterm_new(24, 80)};
    vterm_set_utf8(rig->terminal, 1);
    VTermScreen *screen = vterm_obtain_screen(rig->terminal);
    vterm_screen_set_callbacks(screen, &callbacks, rig);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    rig->screen.pens = &rig->pens;
    screen_set_profile(&rig->screen, profile);
    screen_enter(&rig->screen, &rig->out);
    deliver(rig);
    grid_reset(&rig->grid, 80, 24, 0);
}

static void rig_end(struct rig *rig)
{
    vterm_free(rig->terminal);
    screen_release(&rig->screen);
    grid_release(&rig->grid);
    buffer_release(&rig->out);
}

static const char *render(struct rig *rig)
{
    buffer_clear(&rig->out);
    screen_render(&rig->screen, &rig->grid, &rig->out);
    deliver(rig);
    return buffer_string(&rig->out);
}

static uint32_t colour_shown(VTermColor colour, enum colour_depth depth)
{
    assert_false(VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour));
    if (VTERM_COLOR_IS_RGB(&colour)) {
        assert_int_equal(depth, COLOURS_24_BIT);
        return colour_of(colour.rgb.red, colour.rgb.green, colour.rgb.blue);
    }
    return depth == COLOURS_24_BIT ? reduce_index_colour(colour.indexed.idx) : colour.indexed.idx;
}

static void assert_glyph_shown(const VTermScreenCell *shown, const struct cell *cell, bool unicode)
{
    uint32_t expected[1 + CELL_MARKS] = {unicode ? cell->glyph
                                                 : (uint32_t)reduce_glyph(cell->glyph)};
    int count = 1 + (unicode ? cell_marks(cell, expected + 1) : 0);
    if (shown->chars[0] == 0) {
        assert_int_equal(cell->glyph, ' ');
        return;
    }
    assert_memory_equal(shown->chars, expected, count * sizeof expected[0]);
    assert_int_equal(shown->chars[count], 0);
}

static void assert_cell_shown(struct rig *rig, int x, int y)
{
    struct profile profile = rig->screen.profile;
    const struct cell *cell = grid_at(&rig->grid, x, y);
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(rig->terminal), (VTermPos){y, x}, &shown);
    if (cell->glyph == GRID_TAIL) {
        assert_int_equal(shown.chars[0], profile.unicode ? UINT32_MAX : ' ');
        return;
    }
    assert_glyph_shown(&shown, cell, profile.unicode);
    struct style style = reduce_style(cell, profile.depth);
    assert_int_equal(colour_shown(shown.bg, profile.depth), style.bg);
    assert_int_equal(shown.attrs.underline != 0, (cell->attributes & STYLE_UNDERLINE) != 0);
    if (style.fg != COLOUR_NONE) {
        assert_int_equal(colour_shown(shown.fg, profile.depth), style.fg);
        assert_int_equal(shown.attrs.bold, (cell->attributes & STYLE_BOLD) != 0);
        assert_int_equal(shown.attrs.italic, (cell->attributes & STYLE_ITALIC) != 0);
    }
}

static void assert_grid_shown(struct rig *rig)
{
    for (int y = 0; y < rig->grid.height; y++) {
        for (int x = 0; x < rig->grid.width; x++) {
            assert_cell_shown(rig, x, y);
        }
    }
    assert_int_equal(rig->cursor_shown, rig->grid.cursor_shown);
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(rig->terminal), &cursor);
    assert_true(!rig->cursor_shown ||
                point_equal((struct point){cursor.col, cursor.row}, rig->grid.cursor));
}

/* Few colours come up often, so that pens are reused. */
static uint32_t random_colour(struct rng *rng)
{
    static const uint32_t common[] = {0x000000, 0x020202, 0xffffff, 0x30a040};
    return rng_chance(rng, 80) ? common[rng_below(rng, COUNT_OF(common))]
                               : (uint32_t)rng_below(rng, COLOUR_NONE);
}

static void scribble(struct cell_grid *grid, struct rng *rng)
{
    static const char *const texts[] = {"@",
                                        " ",
                                        "a b  c",
                                        "Этаж 1",
                                        "测试",
                                        "x测 y",
                                        "e\u0301a\u0300\u0301",
                                        "▀▄─·",
                                        "            ",
                                        "测\u0301"};
    struct style style = {random_colour(rng), COLOUR_NONE, 0};
    style.bg = rng_chance(rng, 50) ? random_colour(rng) : COLOUR_NONE;
    style.attributes = rng_chance(rng, 25) ? (uint32_t)rng_below(rng, 8) : 0;
    struct rect area;
    area.x = rng_between(rng, -3, grid->width);
    area.y = rng_between(rng, -1, grid->height);
    area.w = rng_between(rng, 0, grid->width);
    area.h = rng_between(rng, 0, grid->height);
    int what = rng_below(rng, 12);
    if (what == 0) {
        grid_fill(grid, area, rng_chance(rng, 70) ? ' ' : '#', style);
    } else if (what == 1) {
        grid_tint(grid, area, style.fg, 30);
    } else if (what == 2) {
        grid_show_cursor(grid, area.x, area.y);
    } else {
        grid_write(grid, area.x, area.y, texts[rng_below(rng, COUNT_OF(texts))], style);
    }
}

static void change_frame(struct rig *rig, struct rng *rng)
{
    if (rng_chance(rng, 8)) {
        int width = rng_between(rng, 2, 40);
        int height = rng_between(rng, 1, 12);
        vterm_set_size(rig->terminal, height, width);
        screen_forget(&rig->screen);
        grid_reset(&rig->grid, width, height, random_colour(rng));
    } else if (rng_chance(rng, 15)) {
        grid_reset(&rig->grid, rig->grid.width, rig->grid.height, random_colour(rng));
    }
    for (int count = rng_below(rng, 16); count > 0; count--) {
        scribble(&rig->grid, rng);
    }
}

TEST(after_any_frames_and_resizes_the_terminal_shows_exactly_the_grid)
{
    for (int variant = 0; variant < 12; variant++) {
        struct rig rig;
        struct rng rng = rng_stream(1, (uint64_t)variant);
        rig_start(&rig, (struct profile){variant / 4, variant & 1, variant & 2});
        for (int frame = 0; frame < 500; frame++) {
            change_frame(&rig, &rng);
            render(&rig);
            assert_grid_shown(&rig);
            assert_string_equal(render(&rig), "");
        }
        rig_end(&rig);
    }
}

TEST(whatever_drift_a_frame_claims_the_terminal_shows_exactly_the_grid)
{
    for (int variant = 0; variant < 4; variant++) {
        struct rig rig;
        struct rng rng = rng_stream(2, (uint64_t)variant);
        rig_start(&rig, (struct profile){COLOURS_256 + variant / 2, true, variant & 1});
        for (int frame = 0; frame < 500; frame++) {
            change_frame(&rig, &rng);
            rig.grid.drift.top = rng_between(&rng, -1, rig.grid.height / 2);
            rig.grid.drift.rows = rng_between(&rng, 0, rig.grid.height);
            rig.grid.drift.by.x = rng_between(&rng, -5, 5);
            rig.grid.drift.by.y = rng_between(&rng, -2, 2);
            render(&rig);
            assert_grid_shown(&rig);
        }
        rig_end(&rig);
    }
}

static void draw_panned(struct cell_grid *grid, struct point by)
{
    for (int i = 0; i < grid->width * grid->height; i++) {
        struct point at = {i % grid->width, i / grid->width};
        uint32_t colour = (uint32_t)((at.x - by.x + 9) * 2 << 8 | (at.y - by.y + 9) * 5);
        grid_put(grid, at.x, at.y, U'▀', (struct style){colour, colour ^ 0xff0000, 0});
    }
}

TEST(a_pan_costs_only_what_comes_into_view)
{
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_24_BIT, true, true});
    draw_panned(&rig.grid, (struct point){0, 0});
    size_t whole = strlen(render(&rig));
    rig.grid.drift = (struct drift){0, 24, {-4, 1}};
    draw_panned(&rig.grid, rig.grid.drift.by);
    assert_in_range(strlen(render(&rig)), 1, whole / 8);
    assert_grid_shown(&rig);
    rig_end(&rig);
}

TEST(the_last_cell_of_the_last_row_does_not_scroll)
{
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_256, true, true});
    grid_fill(&rig.grid, grid_area(&rig.grid), '#', style_of(0xffffff));
    grid_put(&rig.grid, 0, 0, 'A', style_of(0xffffff));
    grid_put(&rig.grid, 78, 23, U'测', style_of(0xffffff));
    render(&rig);
    assert_grid_shown(&rig);
    rig_end(&rig);
}

TEST(a_letter_that_gains_or_loses_only_a_mark_is_sent_again)
{
    const char *const spellings[] = {"e", "e\u0301", "e\u0300", "e"};
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_256, true, true});
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        grid_write(&rig.grid, 79, 0, spellings[i], style_of(0xffffff));
        render(&rig);
        assert_grid_shown(&rig);
    }
    rig_end(&rig);
}

TEST(every_grey_is_exact_in_24_bits_and_those_of_the_palette_go_by_their_index)
{
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_24_BIT, true, true});
    render(&rig);
    int indexed = 0;
    for (uint32_t level = 0; level <= 0xff; level++) {
        grid_put(&rig.grid, 0, 0, '#', style_of(level * 0x010101));
        indexed += strstr(render(&rig), "38;5;") != NULL;
        assert_grid_shown(&rig);
    }
    assert_int_equal(indexed, 24 + 1);
    rig_end(&rig);
}

TEST(words_are_readable_in_the_raw_stream)
{
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_24_BIT, true, true});
    grid_write(&rig.grid, 3, 3, "HP 30/30 и  ещё", style_of(0xffffff));
    assert_contains(render(&rig), "HP 30/30 и  ещё");
    grid_write(&rig.grid, 3, 9, "a new line of 测试", style_of(0xff0000));
    assert_contains(render(&rig), "a new line of 测试");
    rig_end(&rig);
}

TEST(scattered_cells_of_one_colour_share_one_change_of_pen)
{
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_16, false, true});
    render(&rig);
    for (int y = 0; y < 2; y++) {
        grid_put(&rig.grid, 0, y, 'r', style_of(0xff0000));
        grid_put(&rig.grid, 20, y, 'g', style_of(0x00ff00));
    }
    assert_string_equal(render(&rig), "\033[1H\033[91mr\033[2Hr\033[1;21H\033[92mg\033[2;21Hg");
    rig_end(&rig);
}

TEST(a_repaint_or_a_new_size_mends_a_spoilt_terminal)
{
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_256, true, true});
    render(&rig);
    vterm_input_write(rig.terminal, "\033[4;41mnoise", 12);
    screen_forget(&rig.screen);
    render(&rig);
    assert_grid_shown(&rig);
    vterm_input_write(rig.terminal, "\033[H\033[4;41mnoise", 15);
    grid_reset(&rig.grid, 70, 20, 0);
    render(&rig);
    assert_grid_shown(&rig);
    rig_end(&rig);
}

TEST(leaving_restores_the_cursor_the_colours_the_screen_and_pasting)
{
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_256, true, true});
    render(&rig);
    assert_true(rig.alternate && !rig.cursor_shown);
    buffer_clear(&rig.out);
    screen_leave(&rig.screen, &rig.out);
    screen_bell(&rig.out);
    buffer_add_string(&rig.out, "$");
    deliver(&rig);
    assert_true(!rig.alternate && rig.cursor_shown);
    assert_contains(buffer_string(&rig.out), "\033[?2004l\033[?7h");
    VTermScreenCell prompt;
    vterm_screen_get_cell(vterm_obtain_screen(rig.terminal), (VTermPos){0, 0}, &prompt);
    assert_int_equal(prompt.chars[0], '$');
    assert_true(VTERM_COLOR_IS_DEFAULT_FG(&prompt.fg) && VTERM_COLOR_IS_DEFAULT_BG(&prompt.bg));
    rig_end(&rig);
}

TEST(a_frame_too_big_to_go_at_once_is_finished_though_its_top_keeps_changing)
{
    struct rig rig;
    rig_start(&rig, (struct profile){COLOURS_24_BIT, .unicode = true});
    rig.screen.most_bytes = 2000;
    for (int i = 0; i < 80 * 24; i++) {
        grid_put(&rig.grid, i % 80, i / 80, 'x', (struct style){.fg = i + 1, .bg = i});
    }
    for (int frame = 1; frame <= 24; frame++) {
        for (int i = 0; i < 80 * 4; i++) {
            grid_put(&rig.grid, i % 80, i / 80, 'a' + frame, (struct style){.fg = i + 1, .bg = i});
        }
        assert_in_range(strlen(render(&rig)), 1, 2000 + 3 * 80 * 40);
    }
    assert_cell_shown(&rig, 79, 23);
    buffer_clear(&rig.out);
    for (int frames = 1; !screen_render(&rig.screen, &rig.grid, &rig.out); frames++) {
        assert_in_range(frames, 1, 4);
    }
    deliver(&rig);
    assert_grid_shown(&rig);
    rig_end(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_too_big_to_go_at_once_is_finished_though_its_top_keeps_changing),
        cmocka_unit_test(after_any_frames_and_resizes_the_terminal_shows_exactly_the_grid),
        cmocka_unit_test(whatever_drift_a_frame_claims_the_terminal_shows_exactly_the_grid),
        cmocka_unit_test(a_pan_costs_only_what_comes_into_view),
        cmocka_unit_test(the_last_cell_of_the_last_row_does_not_scroll),
        cmocka_unit_test(a_letter_that_gains_or_loses_only_a_mark_is_sent_again),
        cmocka_unit_test(every_grey_is_exact_in_24_bits_and_those_of_the_palette_go_by_their_index),
        cmocka_unit_test(words_are_readable_in_the_raw_stream),
        cmocka_unit_test(scattered_cells_of_one_colour_share_one_change_of_pen),
        cmocka_unit_test(a_repaint_or_a_new_size_mends_a_spoilt_terminal),
        cmocka_unit_test(leaving_restores_the_cursor_the_colours_the_screen_and_pasting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
