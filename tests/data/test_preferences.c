#include <stdio.h>

#include "roguehold/data/json/preferences_json.h"
#include "support/stage.h"
#include "support/testing.h"

static void assert_survives_storage(const struct preference *row, int value)
{
    struct preferences chosen = preferences_usual();
    assert_true(preference_set(row, &chosen, value));
    json_t *object = preferences_json_encode(&chosen, false);
    assert_int_equal(json_object_size(object), value != row->usual);
    struct preferences read = preferences_json_decode(object);
    assert_int_equal(preference_get(row, &read), value);
    json_decref(object);
}

TEST(every_value_of_every_row_is_stored_alone_and_read_back)
{
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        struct preferences scratch;
        assert_ptr_equal(preference_find(row->name), row);
        assert_int_equal(preference_set(row, &scratch, row->usual), preference_is_field(row));
        for (int value = row->least; preference_set(row, &scratch, value); value++) {
            assert_survives_storage(row, value);
        }
    }
}

TEST(what_is_stored_wrongly_has_its_usual_value)
{
    json_t *object = json_loads("{\"view\": \"ISO\", \"volume\": 4294967297, \"zoom\": \"1\","
                                " \"sound\": \"loud\", \"mouse\": 0, \"gone\": \"on\"}",
                                0, NULL);
    struct preferences read = preferences_json_decode(object);
    assert_int_equal(read.view, VIEWPOINT_ISO);
    assert_int_equal(read.volume, PREFERENCES_VOLUME_USUAL);
    assert_int_equal(read.zoom, 0);
    assert_true(read.sound && read.mouse);
    json_decref(object);
}

static void assert_has(const struct catalog *words, const char *group, const char *id,
                       const char *part)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "%s.%s%s", group, id, part);
    if (catalog_find(words, key) == NULL) {
        fail_msg("there is no message %s", key);
    }
}

static void every_row_and_value_has_its_words(void **state)
{
    const struct catalog *words = ((struct stage *)*state)->canvas.words;
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        assert_has(words, "setting_group", row->group, "");
        assert_has(words, "setting", row->name, ".name");
        assert_has(words, "setting", row->name, ".help");
        for (int k = 0; row->words != NULL && row->words[k] != NULL; k++) {
            assert_has(words, "setting_value", row->words[k], "");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_value_of_every_row_is_stored_alone_and_read_back),
        cmocka_unit_test(what_is_stored_wrongly_has_its_usual_value),
        cmocka_unit_test_setup_teardown(every_row_and_value_has_its_words, stage_open, stage_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
