/*
 * A fact that is drawn but left out of a stamp would go stale on the screen. So bots play whole
 * games on two screens, one sent patches and one whole frames, and the two must always be equal.
 */
#include "roguehold/bot/bot.h"
#include "roguehold/term/patch.h"
#include "roguehold/view/dungeon/narrator.h"
#include "support/testing.h"
#include "support/theatre.h"

struct twins {
    struct theatre *theatre;
    struct point size;
    struct dungeon_view view; /* the patched screen's; the theatre's is the other's */
    struct screen screen;
    struct cell_grid grid;
    struct buffer out;
    int watchers;
    int frames, strips;
};

static void assert_same(struct twins *twins)
{
    const struct cell_grid *whole = &twins->theatre->stage->grid;
    for (int y = 0; y < twins->size.y; y++) {
        const struct cell *row = twins->screen.shown + (ptrdiff_t)y * twins->size.x;
        if (memcmp(row, grid_at(whole, 0, y), (size_t)twins->size.x * sizeof *row) != 0) {
            fail_msg("row %d is stale in frame %d:\n%s", y, twins->frames,
                     stage_text(twins->theatre->stage));
        }
    }
}

static void draw_both(struct twins *twins)
{
    struct theatre *theatre = twins->theatre;
    const struct dungeon_scene scene = {&theatre->theme,       &theatre->scene.rules,
                                        &theatre->scene.sight, &theatre->log,
                                        .name = "Brienne",     .watchers = twins->watchers};
    struct canvas canvas = theatre->stage->canvas;
    twins->view = theatre->view;
    canvas_begin(&canvas, twins->size.x, twins->size.y);
    dungeon_view_draw(&theatre->view, &scene, &canvas);

    canvas.grid = &twins->grid;
    patch_begin(canvas.grid, &twins->screen, twins->size, canvas_style(&canvas, INK_SCREEN).bg);
    dungeon_view_draw(&twins->view, &scene, &canvas);
    buffer_clear(&twins->out);
    assert_true(screen_render(&twins->screen, &twins->grid, &twins->out));
    assert_same(twins);
    twins->frames++;
    twins->strips += twins->grid.patch.count;
    /* As another session's frame would. */
    grid_fill(&twins->grid, grid_area(&twins->grid), '?', (struct style){1, 2, 0});
}

/* What the owner of a view may change between two frames. */
static void meddle(struct twins *twins, struct rng *rng)
{
    struct theatre *theatre = twins->theatre;
    struct dungeon_view *view = &theatre->view;
    struct floor *floor = &theatre->scene.run.floor;
    view->has_flat_light ^= rng_chance(rng, 1);
    view->is_travelling = rng_chance(rng, 3);
    view->effects = rng_chance(rng, 90) ? EFFECTS_FULL : (enum dungeon_effects)rng_below(rng, 2);
    view->low_health_percent = rng_chance(rng, 5) ? rng_below(rng, 100) : view->low_health_percent;
    if (rng_chance(rng, 5)) {
        view->tip = rng_chance(rng, 70) ? TIP_NONE : (enum tip)rng_below(rng, TIP_COUNT);
    }
    twins->watchers = rng_chance(rng, 3) ? rng_below(rng, 3) : twins->watchers;
    if (rng_chance(rng, 3)) {
        feed_add(&theatre->log, TONE_CHAT, rng_chance(rng, 50) ? "测试 wide" : "again");
    }
    if (floor->adventurer_count > 0 && rng_chance(rng, 10)) {
        char initial = "ABC"[rng_below(rng, 3)];
        floor->fallen = (struct fallen){floor->adventurers[0].type, {{initial}}};
    }
    scene_look(&theatre->scene);
}

static void play(struct twins *twins, const char *mode, int depth, int actions)
{
    struct theatre *theatre = twins->theatre;
    struct scene *scene = &theatre->scene;
    struct rng rng = rng_stream(9, (uint64_t)depth);
    struct bot bot = {.style = BOT_CAREFUL};
    scene_start_in(scene, mode, (uint64_t)depth, depth);
    hero_raise(&scene->run.hero, STAT_STRENGTH, 2 * depth);
    hero_raise(&scene->run.hero, STAT_MAX_HEALTH, 30 * depth);
    scene->run.statistics.turns = 99900; /* soon too long to share its row */
    for (int i = 0; i < actions && scene->run.outcome == OUTCOME_LIVING; i++) {
        meddle(twins, &rng);
        scene_apply(scene, bot_choose(&scene->rules, &bot, &scene->sight));
        dungeon_view_hear(&theatre->view, &scene->events);
        theatre->view.page = PAGE_MAP;
        narrator_tell(&theatre->log, theatre->stage->canvas.words, &scene->rules, &scene->events);
        draw_both(twins);
        if (theatre->view.mark_count > 0 && rng_chance(&rng, 50)) {
            theatre->view.mark_count = 0;
            draw_both(twins);
        }
    }
}

static void release(struct twins *twins)
{
    screen_release(&twins->screen);
    grid_release(&twins->grid);
    buffer_release(&twins->out);
}

static void patches_leave_the_screen_as_whole_frames_would(void **state)
{
    struct twins twins = {*state, .size = {80, 24}};
    play(&twins, "campaign", 1, 1200);
    play(&twins, "campaign", 9, 700);
    play(&twins, "classic", 5, 300);
    twins.size = (struct point){110, 40};
    play(&twins, "campaign", 21, 600);
    assert_in_range(twins.frames, 2500, 6000);
    release(&twins);
}

static void a_frame_with_no_change_draws_nothing(void **state)
{
    struct twins twins = {*state, .size = {80, 24}};
    draw_both(&twins);
    draw_both(&twins);
    assert_true(grid_is_patch(&twins.grid));
    assert_int_equal(twins.strips, 0);
    scene_play(&twins.theatre->scene, ".");
    draw_both(&twins);
    assert_in_range(twins.strips, 1, 8);
    release(&twins);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THEATRE(patches_leave_the_screen_as_whole_frames_would),
        IN_THEATRE(a_frame_with_no_change_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
