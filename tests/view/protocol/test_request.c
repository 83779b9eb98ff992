#include "roguehold/base/buffer.h"
#include "roguehold/view/protocol/request.h"
#include "support/testing.h"

enum {
    MOST = 4
};

/* Reads all of the text, `piece` bytes at a time, and returns how many requests it held. */
static int read_all(const char *text, size_t piece, struct request requests[MOST])
{
    struct request_reader reader = {0};
    int count = 0;
    for (size_t at = 0, length = strlen(text); at < length; at += piece) {
        const uint8_t *cursor = (const uint8_t *)text + at;
        const uint8_t *end = cursor + size_min(piece, length - at);
        while (request_read(&reader, &cursor, end, &requests[count])) {
            assert_true(++count < MOST);
        }
    }
    return count + request_flush(&reader, &requests[count]);
}

static struct request read_one(const char *line)
{
    struct request requests[MOST];
    assert_int_equal(read_all(line, strlen(line), requests), 1);
    return requests[0];
}

TEST(every_action_has_a_line)
{
    static const struct {
        const char *line;
        struct action action;
    } cases[] = {
        {"{\"action\":\"wait\"}", {.kind = ACTION_WAIT}},
        {"{\"action\":\"search\"}", {.kind = ACTION_SEARCH}},
        {"{\"action\":\"abandon\"}", {.kind = ACTION_ABANDON}},
        {"\xef\xbb\xbf {\"direction\": \"West\", \"action\": \"MOVE\"} \r\n",
         {ACTION_MOVE, .direction = WEST}},
        {"{\"action\":\"use\",\"kind\":\"scroll\",\"slot\":8.0}",
         {ACTION_USE, .item_kind = ITEM_SCROLL, .slot = 8}},
        {"{\"action\":\"choose\",\"kind\":\"portal\",\"subject\":65535}",
         {ACTION_CHOOSE, .choice = CHOICE_PORTAL, .subject = 65535}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct request request = read_one(cases[i].line);
        assert_int_equal(request.kind, REQUEST_ACTION);
        assert_memory_equal(&request.action, &cases[i].action, sizeof request.action);
    }
    assert_int_equal(read_one("{\"action\":\"look\"}").kind, REQUEST_LOOK);
}

TEST(a_bad_line_names_its_fault_and_what_was_expected)
{
    static const char *const cases[][4] = {
        {"\n", "bad_json", "", "end of file"},
        {"north", "bad_json", "", "north"},
        {"{\"action\":\"wait\"} x", "bad_json", "", "end of file expected"},
        {"{\"action\":\"wait\",\"action\":\"abandon\"}", "bad_json", "", "duplicate"},
        {"\"\xff\"", "bad_json", "", "0xff"},
        {"[1]", "not_an_object", "", ""},
        {"{}", "missing_field", "action", "wait, move"},
        {"{\"action\":7}", "bad_value", "action", "look"},
        {"{\"action\":\"move\"}", "missing_field", "direction", "north"},
        {"{\"action\":\"use\",\"kind\":\"key\",\"slot\":0}", "bad_value", "kind", "scroll"},
        {"{\"action\":\"use\",\"kind\":\"food\",\"slot\":9}", "bad_value", "slot", "0..8"},
        {"{\"action\":\"use\",\"kind\":\"food\",\"slot\":0.5}", "bad_value", "slot", "0..8"},
        {"{\"action\":\"use\",\"kind\":\"food\",\"slot\":\"0\"}", "bad_value", "slot", "0..8"},
        {"{\"action\":\"choose\",\"kind\":\"buy\",\"subject\":-1}", "bad_value", "subject", "0.."},
        {"{\"action\":\"choose\",\"kind\":\"buy\",\"subject\":1e30}", "bad_value", "subject",
         "0.."},
        {"{\"action\":\"wait\",\"\\u001b[2Jturns\":5}", "unknown_field", "[2Jturns", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct request request = read_one(cases[i][0]);
        assert_int_equal(request.kind, REQUEST_FAULT);
        assert_string_equal(request.error, cases[i][1]);
        assert_string_equal(request.field, cases[i][2]);
        assert_contains(request.detail, cases[i][3]);
    }
}

TEST(a_line_too_long_is_one_fault_and_the_next_is_read_wherever_the_input_is_cut)
{
    static const char wait[] = "{\"action\":\"wait\"}";
    struct buffer text = {0};
    buffer_add_format(&text, "%*s\r\n%*s\r%s", REQUEST_LINE_BYTES, wait, REQUEST_LINE_BYTES + 1,
                      wait, wait);
    for (size_t piece = 1; piece <= text.length; piece += 1 + piece / 8) {
        struct request requests[MOST];
        assert_int_equal(read_all(buffer_string(&text), piece, requests), 3);
        assert_int_equal(requests[0].kind, REQUEST_ACTION);
        assert_string_equal(requests[1].error, "too_long");
        assert_int_equal(requests[2].kind, REQUEST_ACTION);
    }
    buffer_release(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_line),
        cmocka_unit_test(a_bad_line_names_its_fault_and_what_was_expected),
        cmocka_unit_test(
            a_line_too_long_is_one_fault_and_the_next_is_read_wherever_the_input_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
