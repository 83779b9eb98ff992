#include "roguehold/base/util.h"
#include "roguehold/domain/name_list.h"
#include "support/testing.h"

static const char reserved[] = "admin,moderator  gm*, Админ";

static void what_could_pass_for_a_listed_name_resembles_it(void **state)
{
    (void)state;
    static const char *const names[] = {"ADMIN", "Adm1n",  "admln",     "ad_min",    "Adrnin",
                                        "Ádmin", "Admin2", "admin_007", "M0d3rat0r", "GM-Bob",
                                        "адмиН", "Αdmin",  "ａｄｍｉｎ"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(name_list_resembles(reserved, names[i]));
    }
}

static void a_name_that_only_has_one_in_it_does_not(void **state)
{
    (void)state;
    static const char *const names[] = {"Badminton", "Admiral", "Sigma", "Adm", "", "12"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_false(name_list_resembles(reserved, names[i]));
    }
    assert_false(name_list_resembles("", "admin"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_could_pass_for_a_listed_name_resembles_it),
        cmocka_unit_test(a_name_that_only_has_one_in_it_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
