#include "roguehold/data/json/document.h"
#include "roguehold/data/json/reader.h"
#include "support/testing.h"

/* Reads {"beasts": [{"health": N, "kind": "rat" or "bat", "tame": optional}]}; returns the fault.
 */
static struct fault read_beasts(const char *text, int *health)
{
    static const char *const kinds[] = {"rat", "bat"};
    struct fault fault = {""};
    json_t *root = document_parse_json("zoo.json", text, &fault);
    if (root == NULL) {
        return fault;
    }
    struct reader reader;
    struct node beasts = node_get(reader_start(&reader, "zoo.json", root, &fault), "beasts");
    for (int i = 0, count = node_count(beasts, 1, 2); i < count; i++) {
        *health = node_int(node_get(node_at(beasts, i), "health"), 1, 9);
        node_choice(node_get(node_at(beasts, i), "kind"), kinds, COUNT_OF(kinds));
        node_bool_or(node_get(node_at(beasts, i), "tame"), false);
    }
    bool sound = reader_finish(&reader);
    assert_int_equal(sound, fault.text[0] == '\0');
    json_decref(root);
    return fault;
}

static void assert_fault(const char *text, const char *complaint)
{
    int health;
    struct fault fault = read_beasts(text, &health);
    assert_contains(fault.text, complaint);
}

TEST(keys_and_choices_match_in_any_case_and_comments_are_allowed)
{
    int health = 0;
    struct fault fault =
        read_beasts("{\"Beasts\": [{\"HEALTH\": 7, \"kind\": \"Bat\", \"comment\": 1}]}", &health);
    assert_string_equal(fault.text, "");
    assert_int_equal(health, 7);
}

TEST(stray_spaces_and_a_point_after_a_whole_number_do_no_harm)
{
    int health = 0;
    struct fault fault =
        read_beasts("{\"beasts\": [{\"health\": 7.0, \"kind\": \" bat \"}]}", &health);
    assert_string_equal(fault.text, "");
    assert_int_equal(health, 7);
    assert_fault("{\"beasts\": [{\"health\": 7.5}]}", "found 7.5");
}

TEST(a_wrong_value_names_the_file_the_place_and_what_was_expected)
{
    assert_fault("{\"beasts\": [{\"health\": 1, \"kind\": \"rat\"}, {\"health\": \"9\"}]}",
                 "zoo.json: beasts[1].health: expected a whole number from 1 to 9, found \"9\"");
    assert_fault("{\"beasts\": [{\"health\": 1, \"kind\": \"cat\"}]}",
                 "beasts[0].kind: expected one of \"rat\", \"bat\", found \"cat\"");
    assert_fault("{\"beasts\": []}", "beasts: expected a list of 1 to 2 in [ ], found a list of 0");
    assert_fault("{\"beasts\": [true]}", "beasts[0]: expected an object");
    assert_fault("[]", "zoo.json: expected an object");
}

TEST(a_misspelt_key_is_never_ignored)
{
    assert_fault("{\"beasts\": [{\"helth\": 1}]}", "health: missing (is \"helth\" misspelt?)");
    assert_fault("{\"beasts\": [{\"health\": 1, \"kind\": \"rat\", \"tamed\": true}]}",
                 "beasts[0].tamed: unknown key; the nearest is \"tame\"");
    assert_fault("{\"beasts\": [{\"health\": 1, \"Health\": 2}]}", "given twice");
}

TEST(the_usual_slips_in_json_are_named)
{
    assert_fault("{\"beasts\": [1,\n]}", "zoo.json:2:1: ");
    assert_fault("{\"beasts\": [1,\n]}", "trailing comma");
    assert_fault("{\"beasts\": 1, }", "trailing comma");
    assert_fault("{ // note\n}", "JSON has no comments");
    assert_fault("{'beasts': 1}", "double quotes");
    assert_fault("{\"a\": 1, \"a\": 2}", "duplicate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_choices_match_in_any_case_and_comments_are_allowed),
        cmocka_unit_test(stray_spaces_and_a_point_after_a_whole_number_do_no_harm),
        cmocka_unit_test(a_wrong_value_names_the_file_the_place_and_what_was_expected),
        cmocka_unit_test(a_misspelt_key_is_never_ignored),
        cmocka_unit_test(the_usual_slips_in_json_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
