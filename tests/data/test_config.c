#include <stdlib.h>

#include "data/settings.h"
#include "roguehold/data/config.h"
#include "roguehold/data/json/document.h"
#include "support/testing.h"

static char *printed(struct config *config)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    config_print(config, out);
    fclose(out);
    config_release(config);
    return text;
}

static bool parse(struct config *config, const char *bytes, size_t length, struct fault *fault)
{
    struct buffer text = {0};
    config_start(config);
    bool sound = document_decode("my.conf", (const uint8_t *)bytes, length, &text, fault) &&
                 config_parse(config, "my.conf", buffer_string(&text), fault) &&
                 config_check(config, fault);
    buffer_release(&text);
    return sound;
}

static char *settings_of(const char *bytes, size_t length)
{
    struct config config;
    struct fault fault;
    if (!parse(&config, bytes, length, &fault)) {
        fail_msg("%s", fault.text);
    }
    return printed(&config);
}

static void assert_reads_like(const char *bytes, size_t length, const char *clean)
{
    char *found = settings_of(bytes, length);
    char *wanted = settings_of(clean, strlen(clean));
    assert_string_equal(found, wanted);
    free(found);
    free(wanted);
}

static void assert_refused(const char *text, const char *complaint)
{
    struct config config;
    struct fault fault;
    assert_false(parse(&config, text, strlen(text), &fault));
    assert_contains(fault.text, complaint);
    config_release(&config);
}

TEST(the_shipped_file_has_every_setting_at_its_default)
{
    struct config config;
    struct fault fault;
    config_start(&config);
    assert_true(config_read(&config, "etc/roguehold.conf", &fault));
    for (const struct setting *setting = settings; setting->name != NULL; setting++) {
        if (strcmp(config_origin(&config, setting->name), "defaults") == 0) {
            fail_msg("%s is not in etc/roguehold.conf", setting->name);
        }
    }
    char *shipped = printed(&config);
    assert_reads_like("", 0, shipped);
    free(shipped);
}

TEST(a_config_reads_the_same_however_it_was_saved)
{
    static const char *const variants[] = {
        "[server]\r\nstate_dir = a b\r\n[accounts]\r\nguests = no\r\n",
        "[server]\rstate_dir = a b\r[accounts]\rguests = no",
        "\xef\xbb\xbf[server]\nstate_dir = a b\n[accounts]\nguests = no\n",
        "  [ Server ]\n\tState_Dir\t=\ta b\t\n\n  [ACCOUNTS]\n    Guests=OFF\n",
        "[server] # x = y\nstate_dir = \"a b\" ; why\n[accounts]\nguests = 'false' # not\n",
        "; top\n[server]\nstate_dir: a b # here\n[accounts]\nguests = 0\t;none\n",
        "[server]\nstate_dir\u00a0=\u00a0a\u00a0b\n[accounts]\nguests = no\u00a0\n",
        "server.state_dir = a b\naccounts.guests = no\n",
    };
    for (int i = 0; i < COUNT_OF(variants); i++) {
        assert_reads_like(variants[i], strlen(variants[i]),
                          "[server]\nstate_dir = a b\n[accounts]\nguests = no\n");
    }
    char *text = settings_of(variants[0], strlen(variants[0]));
    assert_contains(text, "server.state_dir = a b\n");
    assert_contains(text, "accounts.guests = no\n");
    free(text);
}

TEST(utf16_reads_like_utf8)
{
    static const char little[] = "\xff\xfe[\0s\0s\0h\0]\0\r\0\n\0l\0i\0s\0t\0e\0n\0=\0";
    static const char big[] = "\0[\0s\0s\0h\0]\0\n\0l\0i\0s\0t\0e\0n\0=";
    assert_reads_like(little, sizeof little - 1, "[ssh]\nlisten =");
    assert_reads_like(big, sizeof big - 1, "[ssh]\nlisten =");
}

TEST(a_long_line_is_read_whole)
{
    struct buffer text = {0};
    buffer_add_format(&text, "# %3000s = x\n[limits]\ntrusted = 10.0.0.1,%3000s\n", "comment",
                      "10.0.0.2");
    char *found = settings_of(buffer_string(&text), text.length);
    assert_contains(found, " 10.0.0.2\n");
    free(found);
    buffer_release(&text);
}

TEST(a_fault_names_the_file_the_line_and_the_cause)
{
    assert_refused(
        "[limits]\n\nconections = 1",
        "my.conf:3: unknown setting \"limits.conections\"; the nearest is limits.connections");
    assert_refused("[server]\nguest_days = 1", "the nearest is accounts.guest_days");
    assert_refused("[limits]\nconnections = 10,000",
                   "my.conf:2: limits.connections: expected a whole number from 1 to");
    assert_refused("[limits]\nconnections = 0", "found \"0\"");
    assert_refused("[accounts]\nguests = maybe", "my.conf:2: accounts.guests: expected yes or no");
    assert_refused("[server]\nstate_dir =", "my.conf:2: server.state_dir: may not be empty");
    assert_refused("[server]\nstate_dir = \"db",
                   "my.conf:2: \"server.state_dir\": expected the value to end");
    assert_refused("[server\n", "my.conf:1: expected [section] or key = value");
    assert_refused("\njust words\n", "my.conf:2: expected [section] or key = value");
    assert_refused("#\n# \xcf\xf0\xe8\n", "my.conf:2: this is not UTF-8 text");
    assert_refused("[storage]\ncommit_ms = 900", "my.conf:2: storage.commit_ms: must be less");
}

TEST(an_override_beats_the_file)
{
    struct config config;
    struct fault fault;
    static const char text[] = "[limits]\nconnections = 5";
    assert_true(parse(&config, text, strlen(text), &fault));
    assert_true(config_override(&config, "limits.connections=6", &fault));
    assert_int_equal(config.limits.connections, 6);
    assert_false(config_override(&config, "limits.connections", &fault));
    assert_contains(fault.text, "expected SECTION.KEY=VALUE");
    config_release(&config);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_file_has_every_setting_at_its_default),
        cmocka_unit_test(a_config_reads_the_same_however_it_was_saved),
        cmocka_unit_test(utf16_reads_like_utf8),
        cmocka_unit_test(a_long_line_is_read_whole),
        cmocka_unit_test(a_fault_names_the_file_the_line_and_the_cause),
        cmocka_unit_test(an_override_beats_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
