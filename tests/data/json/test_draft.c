/* Hashes of stored runs were made of jansson's text, so it is the judge of every byte. */
#include <jansson.h>

#include "data/json/draft.h"
#include "roguehold/base/rng.h"
#include "support/testing.h"

static const char *const texts[] = {"",  "a",    "ab",        "a_b",        "B",
                                    "x", "Пётр", "a\"b\\c/d", "\b\f\n\r\t", "\001z\037\177"};

static json_t *grow(struct draft_place place, struct rng *rng, int depth)
{
    int kind = rng_below(rng, depth == 0 ? 2 : depth < 5 ? 4 : 2) + (depth < 5 ? 0 : 2);
    if (kind == 2) {
        const char *text = texts[rng_below(rng, COUNT_OF(texts))];
        draft_string(place, text);
        return json_string(text);
    }
    if (kind == 3) {
        draft_word(place, "-7");
        return json_integer(-7);
    }
    json_t *json = kind == 0 ? json_object() : json_array();
    int parent = kind == 0 ? draft_object(place) : draft_list(place);
    for (int left = rng_below(rng, 12); left > 0; left--) {
        const char *key = kind == 0 ? texts[rng_below(rng, COUNT_OF(texts))] : NULL;
        struct draft_place inside = {place.draft, parent, key};
        if (key == NULL) {
            json_array_append_new(json, grow(inside, rng, depth + 1));
        } else if (json_object_get(json, key) == NULL) {
            json_object_set_new(json, key, grow(inside, rng, depth + 1));
        }
    }
    return json;
}

static void any_document_is_printed_as_jansson_prints_it(void **state)
{
    (void)state;
    struct rng rng = {1};
    struct draft draft = {0};
    for (int i = 0; i < 100; i++) {
        json_t *json = grow((struct draft_place){.draft = &draft}, &rng, 0);
        char *wanted = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);
        char *printed = draft_finish(&draft);
        assert_string_equal(printed, wanted);
        free(printed);
        free(wanted);
        json_decref(json);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_document_is_printed_as_jansson_prints_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
