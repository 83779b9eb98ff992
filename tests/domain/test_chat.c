#include "roguehold/domain/chat.h"

#include <stdio.h>
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/domain/city/city.h"
#include "support/testing.h"

static struct chat_line line_of(enum chat_channel channel, int64_t speaker, const char *text)
{
    struct chat_line line = {.channel = channel, .speaker.account = speaker, .speaker_name = {"A"}};
    chat_set_text(&line, text, CHAT_MOST_CHARACTERS);
    return line;
}

static bool is_heard(const struct chat_line *line, struct chat_party listener)
{
    struct chat *chat = memory_new(sizeof *chat);
    uint64_t read = 0;
    chat_post(chat, line);
    bool heard = chat_next(chat, &read, listener) != NULL;
    free(chat);
    return heard;
}

TEST(saying_reaches_one_city_and_the_server_wide_channel_reaches_all)
{
    const struct city here = {0};
    const struct city there = {0};
    struct chat_line line = line_of(CHAT_SAY, 1, "hello");
    line.speaker.city = &here;
    assert_true(is_heard(&line, (struct chat_party){2, .city = &here}));
    assert_false(is_heard(&line, (struct chat_party){2, .city = &there}));
    assert_false(is_heard(&line, (struct chat_party){2, .city = NULL}));
    line.channel = CHAT_ALL;
    assert_true(is_heard(&line, (struct chat_party){2, .city = &there}));
    assert_true(is_heard(&line, (struct chat_party){2, .city = NULL}));
}

TEST(a_games_talk_reaches_its_player_and_its_watchers_alone)
{
    struct chat_line line = line_of(CHAT_WATCH, 1, "hello");
    for (int64_t speaker = 1; speaker <= 2; speaker++) {
        line.speaker = (struct chat_party){speaker, .game = speaker == 1 ? 0 : 1};
        assert_true(is_heard(&line, (struct chat_party){.account = 1}));
        assert_true(is_heard(&line, (struct chat_party){.account = 3, .game = 1}));
        assert_true(is_heard(&line, (struct chat_party){.game = 1}));
        assert_false(is_heard(&line, (struct chat_party){.account = 3}));
        assert_false(is_heard(&line, (struct chat_party){.account = 3, .game = 2}));
    }
}

TEST(a_kept_tell_is_heard_by_its_recipient_alone)
{
    struct chat_line line = line_of(CHAT_LETTER, 1, "hello");
    line.recipient = 2;
    for (int64_t account = 1; account <= 3; account++) {
        assert_int_equal(is_heard(&line, (struct chat_party){account, .city = NULL}), account == 2);
    }
}

TEST(any_language_passes_and_no_control_character_does)
{
    assert_string_equal(line_of(CHAT_SAY, 1, " при\a\033вет\xc2\x9b 世界\n").text, "привет 世界");
}

TEST(a_line_calls_whoever_it_names_as_a_word)
{
    const struct {
        const char *text, *name;
        bool calls;
    } cases[] = {
        {"hi, ADA!", "Ada", true},      {"Canada", "Ada", false},   {"Adam or ada", "Ada", true},
        {"Вера, привет", "Вера", true}, {"Веранда", "Вера", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct chat_line line = line_of(CHAT_SAY, 1, cases[i].text);
        assert_int_equal(chat_calls(&line, 2, cases[i].name), cases[i].calls);
    }
}

TEST(a_transcript_has_the_latest_lines_however_many_were_said)
{
    struct chat *chat = memory_new(sizeof *chat);
    for (int i = 0; i < 1000; i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", i);
        struct chat_line line = line_of(CHAT_ALL, 1 + i % 2, text);
        chat_post(chat, &line);
    }
    struct buffer out = {0};
    chat_transcribe(chat, 1, 3, &out);
    assert_int_equal(out.length, CHAT_TRANSCRIPT_LINES * strlen("all A: 998\n"));
    assert_contains(buffer_string(&out), "all A: 996\nall A: 998\n");
    buffer_release(&out);
    free(chat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saying_reaches_one_city_and_the_server_wide_channel_reaches_all),
        cmocka_unit_test(a_games_talk_reaches_its_player_and_its_watchers_alone),
        cmocka_unit_test(a_kept_tell_is_heard_by_its_recipient_alone),
        cmocka_unit_test(any_language_passes_and_no_control_character_does),
        cmocka_unit_test(a_line_calls_whoever_it_names_as_a_word),
        cmocka_unit_test(a_transcript_has_the_latest_lines_however_many_were_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
