#include "roguehold/data/json/preferences_json.h"

json_t *preferences_json_encode(const struct preferences *preferences, bool with_usual)
{
    json_t *object = json_object();
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        int value = preference_get(row, preferences);
        if (preference_is_field(row) && (with_usual || value != row->usual)) {
            json_object_set_new(object, row->name,
                                row->kind == PREFERENCE_NUMBER ? json_integer(value)
                                                               : json_string(row->words[value]));
        }
    }
    if (preferences->tips_seen != 0) {
        json_object_set_new(object, "tips_seen", json_integer(preferences->tips_seen));
    }
    return object;
}

struct preferences preferences_json_decode(const json_t *object)
{
    struct preferences preferences = preferences_usual();
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        const json_t *value = json_object_get(object, row->name);
        json_int_t number = json_integer_value(value);
        if (row->kind == PREFERENCE_WORD && json_is_string(value)) {
            preference_set(row, &preferences, preference_value_of(row, json_string_value(value)));
        } else if (row->kind == PREFERENCE_NUMBER && json_is_integer(value) &&
                   number >= row->least && number <= row->most) {
            preference_set(row, &preferences, (int)number);
        }
    }
    preferences.tips_seen = (uint32_t)json_integer_value(json_object_get(object, "tips_seen"));
    return preferences;
}
