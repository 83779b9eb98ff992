#include "support/scene.h"
#include "support/testing.h"

TEST(packed_actions_keep_the_bytes_that_journals_hold)
{
    static const struct action actions[] = {
        {.kind = ACTION_WAIT},
        {.kind = ACTION_MOVE, .direction = WEST},
        {.kind = ACTION_USE, .item_kind = ITEM_ELIXIR, .slot = 8},
        {.kind = ACTION_ABANDON},
        {.kind = ACTION_SEARCH},
        {.kind = ACTION_CHOOSE, .choice = CHOICE_PORTAL, .subject = 511},
    };
    static const uint8_t journal[] = {0, 1, 3, 2, 2, 8, 3, 4, 5, 14, 255, 1};
    size_t offset = 0;
    for (int i = 0; i < COUNT_OF(actions); i++) {
        uint8_t bytes[ACTION_BYTES_MAX];
        size_t length = action_pack(actions[i], bytes);
        assert_memory_equal(bytes, journal + offset, length);
        struct action back;
        assert_int_equal(action_unpack(journal + offset, sizeof journal - offset, &back), length);
        assert_memory_equal(&back, &actions[i], sizeof back);
        assert_int_equal(action_unpack(bytes, length - 1, &back), 0);
        offset += length;
    }
    assert_int_equal(offset, sizeof journal);
}

TEST(only_the_bytes_of_real_actions_unpack)
{
    int accepted = 0;
    for (int i = 0; i < 16 * 16 * 16; i++) {
        const uint8_t bytes[] = {(uint8_t)(i % 16), (uint8_t)(i / 16 % 16), (uint8_t)(i / 256)};
        struct action action;
        accepted += action_unpack(bytes, sizeof bytes, &action) == sizeof bytes;
    }
    assert_int_equal(accepted, PACK_KINDS * PACK_SLOTS);
}

TEST(a_malformed_action_is_refused_and_changes_nothing)
{
    static const struct action actions[] = {
        {.kind = (enum action_kind)ACTION_KIND_COUNT},
        {.kind = (enum action_kind)(-1)},
        {.kind = ACTION_MOVE, .direction = (enum direction)DIRECTION_COUNT},
        {.kind = ACTION_MOVE, .direction = (enum direction)(-1)},
        {.kind = ACTION_USE, .item_kind = ITEM_TREASURE},
        {.kind = ACTION_USE, .slot = -1},
        {.kind = ACTION_USE, .slot = PACK_SLOTS},
        {.kind = ACTION_CHOOSE, .choice = (enum choice_kind)CHOICE_KIND_COUNT},
        {.kind = ACTION_CHOOSE, .subject = -1},
        {.kind = ACTION_CHOOSE, .subject = UINT16_MAX + 1},
    };
    struct scene scene;
    scene_start(&scene, 1);
    struct run before;
    memcpy(&before, &scene.run, sizeof before);
    for (int i = 0; i < COUNT_OF(actions); i++) {
        uint8_t bytes[ACTION_BYTES_MAX];
        assert_int_equal(action_pack(actions[i], bytes), 0);
        assert_false(scene_apply(&scene, actions[i]));
        assert_memory_equal(&before, &scene.run, sizeof before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packed_actions_keep_the_bytes_that_journals_hold),
        cmocka_unit_test(only_the_bytes_of_real_actions_unpack),
        cmocka_unit_test(a_malformed_action_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
