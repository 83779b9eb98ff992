#include "roguehold/domain/life/dialogue.h"
#include "support/meadow.h"
#include "support/testing.h"

static struct talker talker_of(struct meadow *meadow)
{
    meadow->ada.estate = estate_new(meadow->lore, 30);
    return (struct talker){.lore = meadow->lore, .estate = &meadow->ada.estate, .city = "ham"};
}

static bool is_offered(struct reply reply, const struct talker *talker)
{
    const struct reply *replies[DIALOGUE_REPLIES_MOST];
    struct dialogue_node node = {.replies = {reply}, .reply_count = 1};
    return dialogue_offer(&node, talker, replies) == 1;
}

static void each_condition_and_its_opposite_decide_whether_a_reply_is_offered(void **state)
{
    static const struct clause conditions[CONDITION_KINDS] = {
        {.kind = CONDITION_HURT},
        {.kind = CONDITION_HERO},
        {.kind = CONDITION_HERO_IN_TOWN},
        {.kind = CONDITION_GUEST},
        {.kind = CONDITION_CITY, .id = "rye"},
        {.kind = CONDITION_HAS, .id = "pelt", .amount = 2},
        {.kind = CONDITION_RENOWN, .amount = 9},
        {.kind = CONDITION_SLAIN, .amount = 4},
        {.kind = CONDITION_REMEMBERS, .id = "met"},
    };
    for (int true_one = 0; true_one < CONDITION_KINDS; true_one++) {
        struct talker talker = talker_of(*state);
        talker.estate->health -= true_one == CONDITION_HURT;
        talker.has_hero = true_one == CONDITION_HERO;
        talker.hero_is_in_town = true_one == CONDITION_HERO_IN_TOWN;
        talker.is_guest = true_one == CONDITION_GUEST;
        talker.city = true_one == CONDITION_CITY ? "rye" : "ham";
        estate_add(talker.lore, talker.estate, "pelt", 1 + (true_one == CONDITION_HAS));
        talker.estate->renown = 8 + (true_one == CONDITION_RENOWN);
        talker.estate->slain = 3 + (true_one == CONDITION_SLAIN);
        estate_remember(talker.estate, true_one == CONDITION_REMEMBERS ? "met" : "other");
        for (int i = 0; i < CONDITION_KINDS; i++) {
            struct reply reply = {.conditions = {{conditions[i]}, 1}};
            assert_int_equal(is_offered(reply, &talker), i == true_one);
            reply.conditions.list[0].negated = true;
            assert_int_equal(is_offered(reply, &talker), i != true_one);
        }
    }
}

static void a_reply_with_a_price_is_offered_only_to_one_who_can_pay(void **state)
{
    struct talker talker = talker_of(*state);
    const struct reply reply = {.effects = {{{.kind = REPLY_TAKE, .id = "pelt", .amount = 2}}, 1}};
    estate_add(talker.lore, talker.estate, "pelt", 1);
    assert_false(is_offered(reply, &talker));
    estate_add(talker.lore, talker.estate, "pelt", 2);
    assert_true(is_offered(reply, &talker));
    assert_true(dialogue_answer(&reply, &talker));
    assert_int_equal(estate_count(talker.estate, "pelt"), 1);
}

static void a_replys_effects_happen_all_together_or_not_at_all(void **state)
{
    struct talker talker = talker_of(*state);
    const struct reply reply = {.effects = {{{.kind = REPLY_MEND},
                                             {.kind = REPLY_RENOWN, .amount = 7},
                                             {.kind = REPLY_REMEMBER, .id = "met"},
                                             {.kind = REPLY_GIVE, .id = "salve", .amount = 2}},
                                            4}};
    talker.estate->health = 1;
    estate_add(talker.lore, talker.estate, "stone", SATCHEL_SLOTS * LORE_STACK_MOST);
    const struct estate before = *talker.estate;
    assert_false(dialogue_answer(&reply, &talker));
    assert_memory_equal(talker.estate, &before, sizeof before);

    estate_take(talker.estate, 0, LORE_STACK_MOST);
    assert_true(dialogue_answer(&reply, &talker));
    assert_int_equal(talker.estate->health, 30);
    assert_int_equal(talker.estate->renown, 7);
    assert_true(estate_remembers(talker.estate, "met"));
    assert_int_equal(estate_count(talker.estate, "salve"), 2);
}

static void the_first_opening_that_is_allowed_begins_the_conversation(void **state)
{
    struct talker talker = talker_of(*state);
    const struct dialogue *healer = NULL;
    for (int i = 0; healer == NULL || strcmp(healer->id, "healer") != 0; i++) {
        healer = talker.lore->dialogues[i];
    }
    assert_string_equal(healer->nodes[dialogue_opening(healer, &talker)->next].id, "menu");
    talker.estate->health--;
    assert_string_equal(healer->nodes[dialogue_opening(healer, &talker)->next].id, "hurt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MEADOW_TEST(each_condition_and_its_opposite_decide_whether_a_reply_is_offered),
        MEADOW_TEST(a_reply_with_a_price_is_offered_only_to_one_who_can_pay),
        MEADOW_TEST(a_replys_effects_happen_all_together_or_not_at_all),
        MEADOW_TEST(the_first_opening_that_is_allowed_begins_the_conversation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
