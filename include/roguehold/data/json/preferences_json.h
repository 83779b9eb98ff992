/* Preferences as a JSON object of names and values: {"view": "iso", "zoom": 1}. */
#ifndef ROGUEHOLD_DATA_JSON_PREFERENCES_JSON_H
#define ROGUEHOLD_DATA_JSON_PREFERENCES_JSON_H

#include <jansson.h>

#include "roguehold/domain/preferences.h"

json_t *preferences_json_encode(const struct preferences *preferences, bool with_usual);

/* What is missing, unknown or out of range has its usual value. `object` may be NULL. */
struct preferences preferences_json_decode(const json_t *object);

#endif
