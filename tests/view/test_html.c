#include "roguehold/view/web/html.h"

#include "support/testing.h"

static void assert_built(struct html *html, const char *expected)
{
    assert_string_equal(buffer_string(&html->out), expected);
    buffer_release(&html->out);
}

TEST(text_and_values_cannot_leave_their_element)
{
    struct html html = {0};
    html_element(&html, "p", ATTRS({"title", "\"'><x y="}, {"id", NULL}), "</p><script>&amp;");
    assert_built(&html,
                 "<p title=\"&quot;&#39;&gt;&lt;x y=\">&lt;/p&gt;&lt;script&gt;&amp;amp;</p>");
}

TEST(controls_and_direction_overrides_are_dropped_and_stray_bytes_replaced)
{
    struct html html = {0};
    const char override[] = {'\xe2', '\x80', '\xae', '\0'};
    html_text(&html, "a\033[2J\xc2\x9b\a\nЯ\x80");
    html_text(&html, override);
    assert_built(&html, "a[2J\nЯ\xef\xbf\xbd");
}

TEST(emphasis_is_always_closed_and_never_enters_an_attribute)
{
    struct html html = {0};
    html_element(&html, "p", ATTRS({"title", "\001a\001"}), "\001a\001 \001b");
    assert_built(&html, "<p title=\"a\"><b>a</b> <b>b</b></p>");
}

TEST(a_link_that_could_lead_to_another_host_is_left_out)
{
    const char *const urls[] = {"//example.org",   "/\\example.org",      "/\n/example.org",
                                "/\t/example.org", "https://example.org", "javascript:alert(1)"};
    for (int i = 0; i < COUNT_OF(urls); i++) {
        struct html html = {0};
        html_void(&html, "img", ATTRS({"src", urls[i]}, {"href", urls[i]}, {"action", urls[i]}));
        assert_built(&html, "<img>");
    }
}

TEST(a_name_in_an_address_stays_one_part_of_it)
{
    struct html html = {0};
    struct html_url url = html_url_with(html_url("/player/", "../Я?#"), "a&b", "c=d e");
    url = html_url_with(html_url_with(url, "none", NULL), "lang", "ru");
    html_void(&html, "link", ATTRS({"href", url.text}));
    assert_built(&html, "<link href=\"/player/..%2F%D0%AF%3F%23?a%26b=c%3Dd%20e&amp;lang=ru\">");
}

TEST(a_parameter_that_does_not_fit_is_left_out_whole)
{
    char long_value[sizeof(struct html_url)] = "";
    memset(long_value, 'x', sizeof long_value - 1);
    assert_string_equal(html_url_with(html_url("/top", NULL), "a", long_value).text, "/top");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_and_values_cannot_leave_their_element),
        cmocka_unit_test(controls_and_direction_overrides_are_dropped_and_stray_bytes_replaced),
        cmocka_unit_test(emphasis_is_always_closed_and_never_enters_an_attribute),
        cmocka_unit_test(a_link_that_could_lead_to_another_host_is_left_out),
        cmocka_unit_test(a_name_in_an_address_stays_one_part_of_it),
        cmocka_unit_test(a_parameter_that_does_not_fit_is_left_out_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
