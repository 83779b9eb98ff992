/* What a step costs on the wire, at 80 x 24 in Unicode and 24-bit colour, with the careful bot. */
#include "roguehold/bot/bot.h"
#include "roguehold/term/screen.h"
#include "roguehold/view/dungeon/narrator.h"
#include "support/testing.h"
#include "support/theatre.h"

enum {
    MOVES = 600
};

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int send_frame(struct theatre *theatre, struct screen *screen)
{
    struct buffer out = {0};
    theatre_draw(theatre);
    screen_render(screen, &theatre->stage->grid, &out);
    int bytes = (int)out.length;
    buffer_release(&out);
    return bytes;
}

static int median_move(struct theatre *theatre, const char *mode, bool is_flat)
{
    struct scene *scene = &theatre->scene;
    struct screen screen = {
        .profile = {.depth = COLOURS_24_BIT, .unicode = true, .erases_in_colour = true}};
    struct bot bot = {.style = BOT_CAREFUL};
    int sizes[MOVES];
    scene_start_in(scene, mode, 1, 1);
    theatre->view = (struct dungeon_view){.has_flat_light = is_flat, .effects = EFFECTS_FULL};
    send_frame(theatre, &screen);
    for (int i = 0; i < MOVES; i++) {
        assert_true(scene_apply(scene, bot_choose(&scene->rules, &bot, &scene->sight)));
        dungeon_view_hear(&theatre->view, &scene->events);
        narrator_tell(&theatre->log, theatre->stage->canvas.words, &scene->rules, &scene->events);
        sizes[i] = send_frame(theatre, &screen);
    }
    screen_release(&screen);
    qsort(sizes, MOVES, sizeof *sizes, by_size);
    print_message("%s, %s light: median %d bytes\n", mode, is_flat ? "flat" : "shaded",
                  sizes[MOVES / 2]);
    return sizes[MOVES / 2];
}

static void a_move_takes_under_300_bytes_with_light_falling_off(void **state)
{
    assert_in_range(median_move(*state, "campaign", false), 1, 299);
    assert_in_range(median_move(*state, "classic", false), 1, 299);
}

static void a_move_takes_under_100_bytes_in_flat_light(void **state)
{
    assert_in_range(median_move(*state, "campaign", true), 1, 99);
    assert_in_range(median_move(*state, "classic", true), 1, 99);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THEATRE(a_move_takes_under_300_bytes_with_light_falling_off),
        IN_THEATRE(a_move_takes_under_100_bytes_in_flat_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
