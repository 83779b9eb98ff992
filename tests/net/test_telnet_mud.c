/* The choice of a mode, and the protocols of MUD clients. */
#include "net/telnet/telnet.h"

#include <stdio.h>
#include <zlib.h>

#include "support/testing.h"
#include "telnet_bytes.h"

#define XTERM DO SGA WILL TTYPE TYPE_IS("XTERM") TYPE_IS("XTERM")
#define HEAR(telnet, literal) hear(telnet, BYTES(literal))
#define SAID(telnet, literal) said(telnet, BYTES(literal))

static void hear(struct telnet *telnet, const char *bytes, size_t length)
{
    uint8_t copy[1024];
    telnet_read(telnet, memcpy(copy, bytes, length), length);
}

/* Since the last time that this was asked. */
static void said(struct telnet *telnet, const char *bytes, size_t length)
{
    assert_int_equal(telnet->wire.length, length);
    assert_memory_equal(buffer_string(&telnet->wire), bytes, length + 1);
    buffer_release(&telnet->wire);
}

static struct telnet judged(const char *answers, size_t length)
{
    struct telnet telnet = {.may_compress = true};
    telnet_greet(&telnet);
    hear(&telnet, answers, length);
    telnet_judge(&telnet);
    buffer_release(&telnet.wire);
    return telnet;
}

#define JUDGED(literal) judged(BYTES(literal))

TEST(a_terminal_gets_the_full_screen)
{
    assert_false(JUDGED(XTERM).terminal.line_mode);
    assert_false(JUDGED(DO SGA WONT TTYPE WONT NAWS).terminal.line_mode);
    assert_false(JUDGED(DO SGA WILL TTYPE TYPE_IS("ANSI")).terminal.line_mode);
}

TEST(silence_a_refusal_of_sga_or_a_mud_client_gets_line_mode)
{
    assert_true(JUDGED("").terminal.line_mode);
    assert_true(JUDGED(DONT SGA WILL TTYPE TYPE_IS("XTERM")).terminal.line_mode);
    assert_true(JUDGED(DO SGA WILL TTYPE TYPE_IS("DUMB")).terminal.line_mode);
    assert_true(JUDGED(DO SGA WILL TTYPE TYPE_IS("MUSHclient")).terminal.line_mode);
    assert_true(JUDGED(DO SGA WILL TTYPE TYPE_IS("NEW") TYPE_IS("XTERM") TYPE_IS("MTTS 65"))
                    .terminal.line_mode);
    assert_true(
        JUDGED(XTERM DO GMCP SUB(GMCP "Core.Hello {\"Client\":\"New\"}")).terminal.line_mode);
}

TEST(a_late_answer_upgrades_until_the_first_command)
{
    struct telnet typing = JUDGED("gue");
    HEAR(&typing, XTERM);
    telnet_judge(&typing);
    assert_true(!typing.terminal.line_mode && typing.terminal.key_at_a_time);
    telnet_release(&typing);

    struct telnet playing = JUDGED("");
    HEAR(&playing, "guest\r\n" DO SGA);
    telnet_judge(&playing);
    assert_true(playing.terminal.line_mode);
    SAID(&playing, WONT SGA);
}

TEST(a_terminal_is_given_its_line_editing_and_taken_back)
{
    struct telnet telnet = JUDGED(XTERM);
    HEAR(&telnet, DO ECHO DO BINARY WILL BINARY);
    assert_true(telnet_set_line_mode(&telnet, true));
    SAID(&telnet, WONT ECHO WONT SGA WONT BINARY);
    assert_false(telnet.terminal.key_at_a_time);
    HEAR(&telnet, DONT ECHO DONT SGA DONT BINARY);
    telnet_judge(&telnet);
    assert_true(telnet.terminal.line_mode);

    assert_true(telnet_set_line_mode(&telnet, false));
    HEAR(&telnet, DO ECHO DO SGA DO BINARY);
    SAID(&telnet, WILL ECHO WILL SGA WILL BINARY);
    assert_true(telnet.terminal.key_at_a_time);
}

TEST(a_client_that_refused_sga_cannot_have_the_full_screen)
{
    struct telnet telnet = JUDGED(DONT SGA);
    assert_false(telnet_set_line_mode(&telnet, false));
    assert_true(telnet.terminal.line_mode);
    SAID(&telnet, "");
}

TEST(echo_is_held_for_a_password_alone_however_late_the_answers)
{
    struct telnet telnet = JUDGED(DONT SGA);
    HEAR(&telnet, DO ECHO);
    SAID(&telnet, WONT ECHO);
    for (int i = 0; i < 3; i++) {
        telnet_hide_input(&telnet, i != 1);
    }
    HEAR(&telnet, DO ECHO DONT ECHO DO ECHO "secret\r\n");
    SAID(&telnet, WILL ECHO WONT ECHO WILL ECHO);
    telnet_hide_input(&telnet, false);
    HEAR(&telnet, DONT ECHO);
    SAID(&telnet, WONT ECHO);
}

TEST(a_client_that_obeys_without_answering_hides_every_password)
{
    struct telnet telnet = JUDGED(DONT SGA);
    for (int i = 0; i < 300; i++) {
        telnet_hide_input(&telnet, true);
        telnet_hide_input(&telnet, false);
        SAID(&telnet, WILL ECHO WONT ECHO);
    }
}

TEST(a_prompt_ends_in_eor_or_else_ga_and_for_nc_in_nothing)
{
    struct telnet clients[] = {JUDGED(DONT SGA DO EOR), JUDGED(DONT SGA DONT EOR), JUDGED(""),
                               JUDGED(XTERM DO EOR)};
    const char *marks[] = {IAC "\xef", IAC "\xf9", "", ""};
    for (int i = 0; i < COUNT_OF(clients); i++) {
        telnet_mark_prompt(&clients[i]);
        said(&clients[i], marks[i], strlen(marks[i]));
    }
}

TEST(gmcp_follows_what_the_client_supports)
{
    struct telnet telnet = JUDGED(DO GMCP);
    assert_int_equal(telnet.terminal.topics, LINK_TOPIC_MEDIA - 1);
    HEAR(&telnet, SUB(GMCP "core.supports.set [\"Char.Items 1\", \"Ro 1\", 7, \"\", \"ROOM 1\"]"));
    assert_int_equal(telnet.terminal.topics, LINK_TOPIC_ROOM);
    HEAR(&telnet, SUB(GMCP "Core.Supports.Add[\"Char 1\", \"Client.Media 1\"]"));
    HEAR(&telnet, SUB(GMCP "Core.Supports.Remove [\"Char.Status\", \"Room\"]"));
    HEAR(&telnet, SUB(GMCP "Core.Supports.Set [\"Room") SUB(GMCP "Core.Supports.Set {}"));
    assert_int_equal(telnet.terminal.topics, LINK_TOPIC_VITALS | LINK_TOPIC_MEDIA);
    HEAR(&telnet, SUB(GMCP "Core.Ping 120") SUB(GMCP "Core.Pingo"));
    SAID(&telnet, SUB(GMCP "Core.Ping"));

    HEAR(&telnet, DONT GMCP SUB(GMCP "Core.Ping"));
    telnet_send_message(&telnet, "Char.Vitals", "{}");
    SAID(&telnet, WONT GMCP);
    assert_int_equal(telnet.terminal.topics, 0);
}

TEST(a_gmcp_message_over_the_limit_is_dropped_whole)
{
    for (int over = 0; over <= 1; over++) {
        struct telnet telnet = JUDGED(DO GMCP);
        char bytes[600];
        int length = snprintf(bytes, sizeof bytes, SUB(GMCP "%-*s"), TELNET_GMCP_BYTES + over,
                              "Core.Supports.Set []");
        hear(&telnet, bytes, (size_t)length);
        assert_int_equal(telnet.terminal.topics != 0, over);
    }
}

TEST(no_value_can_break_out_of_mssp)
{
    struct telnet telnet = JUDGED(DO MSSP);
    assert_true(telnet.status_is_due);
    telnet_send_status(&telnet, "NAME\tx\1y" IAC "\nPORT\t23\t24\n");
    SAID(&telnet, SUB(MSSP "\1NAME\2xy" IAC IAC "\1PORT\2"
                           "23\2"
                           "24"));
}

/* Takes the whole stream off the front of the wire. */
static void assert_stream(struct telnet *telnet, const char *expected)
{
    char plain[256] = "";
    z_stream stream = {.next_in = telnet->wire.bytes,
                       .avail_in = (uInt)telnet->wire.length,
                       .next_out = (Bytef *)plain,
                       .avail_out = sizeof plain - 1};
    inflateInit(&stream);
    assert_int_equal(inflate(&stream, Z_FINISH), Z_STREAM_END);
    assert_string_equal(plain, expected);
    buffer_consume(&telnet->wire, stream.total_in);
    inflateEnd(&stream);
}

TEST(compression_covers_commands_too_and_ends_cleanly)
{
    struct telnet telnet = JUDGED(DO GMCP);
    HEAR(&telnet, DO MCCP2);
    SAID(&telnet, SUB(MCCP2));
    telnet_write(&telnet, (const uint8_t *)"a" IAC, 2);
    HEAR(&telnet, DO "c" DONT MCCP2);
    assert_stream(&telnet, "a" IAC IAC WONT "c");
    SAID(&telnet, WONT MCCP2);

    HEAR(&telnet, DO MCCP2);
    SAID(&telnet, WILL MCCP2 SUB(MCCP2));
    telnet_say_goodbye(&telnet);
    telnet_say_goodbye(&telnet);
    assert_stream(&telnet, SUB(GMCP "Core.Goodbye"));
    SAID(&telnet, "");
}

TEST(without_leave_to_compress_output_stays_plain)
{
    struct telnet telnet = JUDGED("");
    telnet.may_compress = false;
    HEAR(&telnet, DO MCCP2);
    telnet_write(&telnet, (const uint8_t *)"plain", 5);
    SAID(&telnet, "plain");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_gets_the_full_screen),
        cmocka_unit_test(silence_a_refusal_of_sga_or_a_mud_client_gets_line_mode),
        cmocka_unit_test(a_late_answer_upgrades_until_the_first_command),
        cmocka_unit_test(a_terminal_is_given_its_line_editing_and_taken_back),
        cmocka_unit_test(a_client_that_refused_sga_cannot_have_the_full_screen),
        cmocka_unit_test(echo_is_held_for_a_password_alone_however_late_the_answers),
        cmocka_unit_test(a_client_that_obeys_without_answering_hides_every_password),
        cmocka_unit_test(a_prompt_ends_in_eor_or_else_ga_and_for_nc_in_nothing),
        cmocka_unit_test(gmcp_follows_what_the_client_supports),
        cmocka_unit_test(a_gmcp_message_over_the_limit_is_dropped_whole),
        cmocka_unit_test(no_value_can_break_out_of_mssp),
        cmocka_unit_test(compression_covers_commands_too_and_ends_cleanly),
        cmocka_unit_test(without_leave_to_compress_output_stays_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
