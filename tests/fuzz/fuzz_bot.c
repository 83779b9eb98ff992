/* The input is what a bot sends. Its lines are read, and played in a campaign. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "roguehold/view/protocol/reply.h"
#include "support/scene.h"

static void require_one_line(json_t *reply)
{
    char *text = json_dumps(reply, JSON_COMPACT);
    REQUIRE(text != NULL && fuzz_is_clean(text));
    free(text);
    json_decref(reply);
}

static void play(struct scene *scene, const struct request *request)
{
    const struct catalog no_words = {0};
    if (request->kind == REQUEST_FAULT) {
        REQUIRE(fuzz_is_clean(request->field) && fuzz_is_clean(request->detail));
        require_one_line(reply_fault(&no_words, request));
    } else if (request->kind == REQUEST_ACTION) {
        REQUIRE(action_is_valid(request->action));
        int turn = scene->sight.turn;
        if (scene_apply(scene, request->action)) {
            require_one_line(reply_state(&scene->rules, &scene->sight, &scene->events));
        } else {
            REQUIRE(scene->sight.turn == turn);
            require_one_line(
                reply_refusal(&no_words, &scene->rules, &scene->sight, &scene->events));
        }
    }
}

static void take(const struct request *request, struct buffer *record, struct scene *scene)
{
    uint8_t packed[ACTION_BYTES_MAX];
    buffer_add_format(record, "%d %s %s %s\n", request->kind,
                      request->kind == REQUEST_FAULT ? request->error : "", request->field,
                      request->detail);
    buffer_add(record, packed, action_pack(request->action, packed));
    if (scene != NULL) {
        play(scene, request);
    }
}

static void read_all(const uint8_t *bytes, size_t length, size_t piece, struct buffer *record,
                     struct scene *scene)
{
    struct request_reader reader = {0};
    struct request request;
    for (size_t at = 0; at < length; at += piece) {
        const uint8_t *cursor = bytes + at;
        const uint8_t *end = bytes + size_min(at + piece, length);
        while (request_read(&reader, &cursor, end, &request)) {
            take(&request, record, scene);
        }
        REQUIRE(cursor == end);
    }
    if (request_flush(&reader, &request)) {
        take(&request, record, scene);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    /* Loading the content takes longer than all the rest, and no input changes it. */
    static struct scene scene;
    if (scene.rules.mode_count == 0) {
        scene_start_in(&scene, "campaign", 1, 1);
    }
    scene_restart(&scene, 1, 1);

    /* Twice over, so that an input within libFuzzer's limit can make a line that is too long. */
    struct buffer input = {0};
    buffer_add(&input, bytes, length);
    buffer_add(&input, bytes, length);
    struct buffer whole = {0};
    struct buffer split = {0};
    read_all(input.bytes, input.length, input.length, &whole, &scene);
    read_all(input.bytes, input.length, 1 + fuzz_hash(bytes, length) % 7, &split, NULL);
    REQUIRE(fuzz_buffers_equal(&whole, &split));
    buffer_release(&input);
    buffer_release(&whole);
    buffer_release(&split);
    return 0;
}
