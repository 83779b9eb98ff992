#include "roguehold/domain/name.h"
#include "support/testing.h"

static enum name_flaw flaw_of(const char *typed)
{
    struct name name;
    return name_read(&name, typed, 2, NAME_MOST_CHARACTERS);
}

static bool same(const char *a, const char *b)
{
    return strcmp(name_key_of(a).text, name_key_of(b).text) == 0;
}

TEST(a_name_may_be_in_any_one_script)
{
    static const char *const names[] = {"Alice",    "Ёжик_2", "Ωμέγα", "Zoë-9",
                                        "山田さん", "राम",    " Ada "};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        assert_int_equal(flaw_of(names[i]), NAME_FINE);
    }
}

TEST(a_bad_name_is_refused_with_its_flaw)
{
    assert_int_equal(flaw_of("  "), NAME_EMPTY);
    assert_int_equal(flaw_of("A"), NAME_TOO_SHORT);
    assert_int_equal(flaw_of("Abcdefghijklmnopq"), NAME_TOO_LONG);
    assert_int_equal(flaw_of("山山山山山山山山山"), NAME_TOO_LONG);
    assert_int_equal(flaw_of("9lives"), NAME_BAD_START);
    assert_int_equal(flaw_of("\xe3\x85\xa4\xe3\x85\xa4"), NAME_BAD_START); /* invisible "letters" */
    assert_int_equal(flaw_of("a b"), NAME_BAD_CHARACTER);
    assert_int_equal(flaw_of("a\x1b[2J"), NAME_BAD_CHARACTER);
    assert_int_equal(flaw_of("ab\xcc\xb6"), NAME_BAD_CHARACTER);
    assert_int_equal(flaw_of("Аlice"), NAME_MIXED_SCRIPTS);
    assert_int_equal(flaw_of("GUEST"), NAME_RESERVED);
}

TEST(names_that_differ_in_case_or_only_look_alike_are_one_name)
{
    assert_true(same("Alice", "aLICE"));
    assert_true(same("Alice", "Аlice"));
    assert_true(same("Boxer", "Вохеr"));
    assert_true(same("TOMAT", "томат"));
    assert_true(same("Zoë", "Zoe\xcc\x88"));
    assert_true(same("Ada", "Ａｄａ"));
    assert_false(same("Alice", "Alicia"));
    assert_false(same("Маша", "Миша"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_may_be_in_any_one_script),
        cmocka_unit_test(a_bad_name_is_refused_with_its_flaw),
        cmocka_unit_test(names_that_differ_in_case_or_only_look_alike_are_one_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
