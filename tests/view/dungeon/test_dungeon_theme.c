#include "roguehold/view/dungeon/dungeon_theme.h"

#include "roguehold/base/text.h"
#include "support/testing.h"
#include "support/theatre.h"

static void collect(void *problems, const char *problem)
{
    buffer_add_format(problems, "%s\n", problem);
}

static void content_that_lacks_a_name_or_a_colour_is_reported(void **state)
{
    struct theatre *theatre = *state;
    struct stage *stage = theatre->stage;
    struct rules *rules = &theatre->scene.rules;
    struct buffer problems = {0};
    assert_int_equal(
        dungeon_theme_audit(rules, stage->canvas.words, &stage->palette, collect, &problems), 0);
    text_copy(rules->monsters[0].id, RULES_ID_SIZE, "troll");
    text_copy(rules->items[0].look.colour, RULES_ID_SIZE, "puce");
    text_copy(rules->modes[0].id, RULES_ID_SIZE, "sprint");
    assert_int_equal(
        dungeon_theme_audit(rules, stage->canvas.words, &stage->palette, collect, &problems), 4);
    assert_contains(buffer_string(&problems), "monster.troll");
    assert_contains(buffer_string(&problems), "\"puce\"");
    assert_contains(buffer_string(&problems), "mode.sprint");
    assert_contains(buffer_string(&problems), "guide.about.sprint");
    buffer_release(&problems);
}

static void a_theme_without_the_dungeons_inks_is_refused(void **state)
{
    struct theatre *theatre = *state;
    struct fault fault;
    free(map_remove(&theatre->stage->palette.inks, "dungeon.wall", strlen("dungeon.wall")));
    assert_false(dungeon_theme_bind(&theatre->theme, &theatre->stage->palette, &fault));
    assert_contains(fault.text, "\"dungeon.wall\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THEATRE(content_that_lacks_a_name_or_a_colour_is_reported),
        IN_THEATRE(a_theme_without_the_dungeons_inks_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
