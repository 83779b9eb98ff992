#include "roguehold/view/protocol/reply.h"

#include <inttypes.h>

#include "forms.h"
#include "roguehold/base/text.h"
#include "roguehold/view/dungeon/narrator.h"
#include "roguehold/view/scores/score_json.h"

static json_t *unless_zero(int64_t number)
{
    return number != 0 ? json_integer(number) : json_null();
}

static json_t *systems_of(const struct mode *mode)
{
    json_t *array = json_array();
    for (int i = 0; i < SYSTEM_COUNT; i++) {
        if (systems_have(mode->systems, (enum system)i)) {
            json_array_append_new(array, json_string(system_names[i]));
        }
    }
    return array;
}

json_t *reply_hello(const struct greeting *greeting)
{
    const struct mode *mode = greeting->mode;
    json_t *warnings = json_array();
    for (int i = 0; i < PROTOCOL_WARNINGS_MOST && greeting->warnings[i] != NULL; i++) {
        json_array_append_new(warnings, json_string(greeting->warnings[i]));
    }
    json_t *limits = json_pack("{si so so}", "line_bytes", REQUEST_LINE_BYTES, "lines_per_second",
                               unless_zero(greeting->lines_per_second), "idle_seconds",
                               unless_zero(greeting->idle_seconds));
    return json_pack("{ss ss si ss so so ss? ss? so sb so so}", "type", "hello", "protocol",
                     "roguehold-bot", "version", PROTOCOL_VERSION, "mode", mode->id, "last_floor",
                     unless_zero(mode->endless ? 0 : mode->last_floor), "systems", systems_of(mode),
                     "name", greeting->name, "code", greeting->code, "run",
                     unless_zero(greeting->run), "resumed", greeting->is_resumed, "warnings",
                     warnings, "limits", limits);
}

static json_t *hint_of(const struct rules *rules, struct seen_hint hint)
{
    if (hint.type == RULES_NONE) {
        return json_null();
    }
    const struct hint_type *type = &rules->deep.hints[hint.type];
    return json_pack("{ss ss si}", "id", type->id, "hall", hall_event_names[hint.claim], "chance",
                     type->truth_chance);
}

static json_t *level_of(const struct rules *rules, const struct sight *sight)
{
    return json_pack("{si sb sb sb sb so so so}", "layout", sight->layout, "in_hall",
                     sight->in_hall, "hall_entered", sight->hall_entered, "portal", sight->unlocked,
                     "picked_clean", sight->picked_clean, "hint", hint_of(rules, sight->hint),
                     "wounded_turns", unless_zero(sight->countdown), "danger_turns",
                     unless_zero(sight->danger_turns));
}

json_t *reply_state(const struct rules *rules, const struct sight *sight,
                    const struct events *events)
{
    const struct percept percept = {rules, sight};
    json_t *state =
        json_pack("{ss si si so so so si so so so}", "type", "state", "turn", sight->turn, "floor",
                  sight->floor, "city", json_form_id(rules, IDS_CITY, sight->city), "events",
                  json_form_events(percept, events), "hero", json_form_hero(percept), "adaptation",
                  sight->adaptation, "statistics", score_json_statistics(&sight->statistics),
                  "level", level_of(rules, sight), "choices", json_form_choices(percept));
    json_form_floor(state, percept);
    return state;
}

/* The seed is text, since 64 bits outgrow a JSON number. */
json_t *reply_end(const struct rules *rules, const struct sight *sight, const struct events *events,
                  uint64_t seed, int64_t rank)
{
    json_t *state = reply_state(rules, sight, events);
    json_object_update_new(state,
                           json_pack("{ss ss so so so}", "type", "end", "outcome",
                                     outcome_names[sight->outcome], "killer",
                                     json_form_id(rules, IDS_MONSTER, sight->killer), "seed",
                                     json_sprintf("%" PRIu64, seed), "rank", unless_zero(rank)));
    return state;
}

static json_t *error_of(const struct catalog *words, const char *error, const char *field,
                        const char *detail, bool is_fatal)
{
    struct phrase message;
    text_clean(message.text, sizeof message.text,
               catalog_say_in(words, "bot.error", error,
                              ARGS(ARG_TEXT("field", field), ARG_TEXT("detail", detail)))
                   .text);
    return json_pack("{ss ss ss ss? sb}", "type", "error", "error", error, "message", message.text,
                     "field", field[0] != '\0' ? field : NULL, "fatal", is_fatal);
}

json_t *reply_fault(const struct catalog *words, const struct request *request)
{
    return error_of(words, request->error, request->field, request->detail, false);
}

json_t *reply_refusal(const struct catalog *words, const struct rules *rules,
                      const struct sight *sight, const struct events *events)
{
    struct phrase why =
        events->count > 0 ? narrator_say(words, rules, &events->list[0]) : (struct phrase){""};
    json_t *error = error_of(words, "refused", "", why.text, false);
    json_object_set_new(error, "events", json_form_events((struct percept){rules, sight}, events));
    return error;
}

json_t *reply_fatal(const struct catalog *words, const char *error, const char *detail)
{
    return error_of(words, error, "", detail, true);
}
