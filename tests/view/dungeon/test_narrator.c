#include "roguehold/view/dungeon/narrator.h"

#include "support/testing.h"
#include "support/theatre.h"

/* Goes round all that the event's subject can be. */
static int subject_for(const struct rules *rules, enum event_kind kind, int number)
{
    const struct deep_rules *deep = &rules->deep;
    if (kind >= EVENT_ADVENTURER_SWAPS && kind <= EVENT_WOUNDED_DIED) {
        return number % deep->adventurer_count;
    }
    if (kind >= EVENT_TRAP_SPOTTED && kind <= EVENT_TRAP_SPRUNG) {
        return number % deep->trap_count;
    }
    const int counts[EVENT_KIND_COUNT] = {
        [EVENT_HALL_ENTERED] = HALL_EVENT_COUNT,
        [EVENT_BLESSED] = deep->blessing_count,
        [EVENT_HINT_READ] = deep->hint_count,
        [EVENT_SMASHED] = deep->prop_count,
    };
    return number % int_max(1, counts[kind]);
}

static struct phrase say(struct theatre *theatre, enum event_kind kind, const char *monster,
                         const char *item, int number)
{
    const struct rules *rules = &theatre->scene.rules;
    struct event event = {.kind = kind,
                          .monster = rules_find_monster(rules, monster),
                          .item = {rules_find_item(rules, item), number},
                          .amount = kind == EVENT_CANNOT      ? number % HINDRANCE_COUNT
                                    : kind == EVENT_HINT_READ ? number % HALL_EVENT_COUNT
                                                              : number,
                          .subject = subject_for(rules, kind, number)};
    return narrator_say(theatre->stage->canvas.words, rules, &event);
}

static void assert_worded(struct theatre *theatre, enum event_kind kind)
{
    const struct rules *rules = &theatre->scene.rules;
    struct stage *stage = theatre->stage;
    canvas_begin(&stage->canvas, 58, 2 * rules->item_count);
    for (int i = 0; i < rules->item_count; i++) {
        struct phrase sentence =
            say(theatre, kind, rules->monsters[i % rules->monster_count].id, rules->items[i].id, i);
        struct rect rows = {0, 2 * i, 58, 2};
        assert_in_range(canvas_wrapped(&stage->canvas, rows, style_of(0), sentence.text), 1, 2);
    }
    stage_assert_tidy(stage);
}

static void every_event_is_worded_in_every_language(void **state)
{
    struct theatre *theatre = *state;
    for (int language = 0; language < theatre->stage->languages.count; language++) {
        theatre->stage->canvas.words = &theatre->stage->languages.catalogs[language];
        for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
            assert_worded(theatre, kind);
        }
    }
}

static void english_has_its_articles(void **state)
{
    assert_string_equal(say(*state, EVENT_MONSTER_HITS, "ogre", "", 4).text,
                        "The ogre hits you for 4.");
    assert_string_equal(say(*state, EVENT_MONSTER_UNMASKED, "mimic", "apple", 0).text,
                        "What looked like an apple is a mimic!");
}

static void russian_has_its_cases_and_plurals(void **state)
{
    stage_speak(((struct theatre *)*state)->stage, "ru");
    assert_string_equal(say(*state, EVENT_HERO_HITS, "snake_mage", "", 4).text,
                        "Вы бьёте змея-мага: урон 4.");
    assert_string_equal(say(*state, EVENT_WIELDED, "", "club", 0).text, "Вы берёте в руки дубину.");
    assert_contains(say(*state, EVENT_PICKED_UP, "", "gold", 21).text, " монету.");
    assert_contains(say(*state, EVENT_PICKED_UP, "", "gold", 23).text, " монеты.");
    assert_contains(say(*state, EVENT_PICKED_UP, "", "gold", 12).text, " монет.");
}

static void a_run_opens_with_a_line_that_fades_after_the_first_action(void **state)
{
    struct theatre *theatre = *state;
    narrator_greet(&theatre->log, theatre->stage->canvas.words, 7, true);
    assert_contains(theatre_draw(theatre), "You are back on floor 7");
    assert_int_equal(feed_new_height(&theatre->log, 80), 1);
    narrator_tell(&theatre->log, theatre->stage->canvas.words, &theatre->scene.rules,
                  &(struct events){0});
    assert_int_equal(feed_new_height(&theatre->log, 80), 0);
}

static const char *pick_up_a_sword(struct theatre *theatre, struct item held)
{
    struct scene *scene = &theatre->scene;
    struct events events = {{{EVENT_PICKED_UP, .item = scene_item(scene, "sword", 5)}}, 1};
    scene->run.hero.weapon = held;
    feed_release(&theatre->log);
    narrator_tell_player(&theatre->log, theatre->stage->canvas.words, &scene->rules,
                         &scene->run.hero, &events);
    return theatre_draw(theatre);
}

static void only_a_better_weapon_comes_with_the_key_to_wield_it(void **state)
{
    struct theatre *theatre = *state;
    assert_contains(pick_up_a_sword(theatre, NO_ITEM), "% better (h to wield).");
    for (int strength = 5; strength <= 6; strength++) {
        assert_contains(pick_up_a_sword(theatre, scene_item(&theatre->scene, "sword", strength)),
                        "You pick up a sword.");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THEATRE(every_event_is_worded_in_every_language),
        IN_THEATRE(only_a_better_weapon_comes_with_the_key_to_wield_it),
        IN_THEATRE(english_has_its_articles),
        IN_THEATRE(russian_has_its_cases_and_plurals),
        IN_THEATRE(a_run_opens_with_a_line_that_fades_after_the_first_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
