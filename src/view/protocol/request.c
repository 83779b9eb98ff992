#include "roguehold/view/protocol/request.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/compass.h"
#include "roguehold/base/text.h"

enum {
    LOOK = ACTION_OWN_KINDS
};

static const char *const verbs[] = {
    [ACTION_WAIT] = "wait",
    [ACTION_MOVE] = "move",
    [ACTION_USE] = "use",
    [ACTION_ABANDON] = "abandon",
    [ACTION_SEARCH] = "search",
    [ACTION_CHOOSE] = "choose",
    [LOOK] = "look",
};

/* Each field is taken out of the object as it is read, so what is left was not wanted. */
struct parse {
    json_t *object;
    struct request *request;
};

/* Only the first fault is kept. */
static void fail(struct request *request, const char *error, const char *field, const char *detail)
{
    if (request->kind != REQUEST_FAULT) {
        request->kind = REQUEST_FAULT;
        request->error = error;
        text_clean(request->field, sizeof request->field, field);
        text_clean(request->detail, sizeof request->detail, detail);
    }
}

static int refuse(const struct parse *parse, const char *field, const char *expected)
{
    bool is_given = json_object_get(parse->object, field) != NULL;
    fail(parse->request, is_given ? "bad_value" : "missing_field", field, expected);
    return 0;
}

static int take_word(const struct parse *parse, const char *field, const char *const *words,
                     int count)
{
    const char *word = json_string_value(json_object_get(parse->object, field));
    for (int i = 0; i < count && word != NULL; i++) {
        if (strcasecmp(word, words[i]) == 0) {
            json_object_del(parse->object, field);
            return i;
        }
    }
    struct buffer list = {0};
    for (int i = 0; i < count; i++) {
        buffer_add_format(&list, "%s%s", i > 0 ? ", " : "", words[i]);
    }
    refuse(parse, field, buffer_string(&list));
    buffer_release(&list);
    return 0;
}

/* 2.0 will do for 2, since some languages have only one kind of number. */
static int take_number(const struct parse *parse, const char *field, int highest)
{
    const json_t *value = json_object_get(parse->object, field);
    double number = json_is_number(value) ? json_number_value(value) : -1;
    if (number < 0 || number > highest || number > (int)number) {
        char range[REQUEST_FIELD_BYTES];
        snprintf(range, sizeof range, "0..%d", highest);
        return refuse(parse, field, range);
    }
    json_object_del(parse->object, field);
    return (int)number;
}

static void take_fields(const struct parse *parse)
{
    struct action *action = &parse->request->action;
    int verb = take_word(parse, "action", verbs, COUNT_OF(verbs));
    if (verb == LOOK) {
        parse->request->kind = REQUEST_LOOK;
    } else {
        action->kind = (enum action_kind)verb;
    }
    if (verb == ACTION_MOVE) {
        action->direction =
            (enum direction)take_word(parse, "direction", compass_names, DIRECTION_COUNT);
    } else if (verb == ACTION_USE) {
        action->item_kind = (enum item_kind)take_word(parse, "kind", item_kind_names, PACK_KINDS);
        action->slot = take_number(parse, "slot", PACK_SLOTS - 1);
    } else if (verb == ACTION_CHOOSE) {
        action->choice =
            (enum choice_kind)take_word(parse, "kind", choice_kind_names, CHOICE_KIND_COUNT);
        action->subject = take_number(parse, "subject", UINT16_MAX);
    }
    void *unwanted = json_object_iter(parse->object);
    if (unwanted != NULL) {
        fail(parse->request, "unknown_field", json_object_iter_key(unwanted), "");
    }
}

static void parse_line(const char *line, size_t length, struct request *request)
{
    static const char mark[] = "\xef\xbb\xbf";
    size_t skipped =
        length >= strlen(mark) && memcmp(line, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    json_error_t error;
    json_t *value = json_loadb(line + skipped, length - skipped,
                               JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (value == NULL) {
        fail(request, "bad_json", "", error.text);
    } else if (!json_is_object(value)) {
        fail(request, "not_an_object", "", "");
    } else {
        take_fields(&(struct parse){value, request});
    }
    json_decref(value);
}

static void end_line(struct request_reader *reader, struct request *request)
{
    *request = (struct request){.kind = REQUEST_ACTION};
    if (reader->is_too_long) {
        char most[REQUEST_FIELD_BYTES];
        snprintf(most, sizeof most, "%d", REQUEST_LINE_BYTES);
        fail(request, "too_long", "", most);
    } else {
        parse_line(reader->line, reader->length, request);
    }
    reader->length = 0;
    reader->is_too_long = false;
}

bool request_read(struct request_reader *reader, const uint8_t **cursor, const uint8_t *end,
                  struct request *request)
{
    while (*cursor < end) {
        char byte = (char)*(*cursor)++;
        bool completes_crlf = reader->after_cr && byte == '\n';
        reader->after_cr = byte == '\r';
        if (completes_crlf) {
            continue;
        }
        if (byte == '\r' || byte == '\n') {
            end_line(reader, request);
            return true;
        }
        if (reader->length < sizeof reader->line) {
            reader->line[reader->length++] = byte;
        } else {
            reader->is_too_long = true;
        }
    }
    return false;
}

bool request_flush(struct request_reader *reader, struct request *request)
{
    if (reader->length == 0) {
        return false;
    }
    end_line(reader, request);
    return true;
}
