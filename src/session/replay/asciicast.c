#include "asciicast.h"

#include <inttypes.h>
#include <jansson.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

enum {
    LAST_FRAME_MS = 3000
};

static int add_json_bytes(const char *bytes, size_t length, void *out)
{
    buffer_add(out, bytes, length);
    return 0;
}

static void add_json(struct buffer *out, json_t *json)
{
    json_dump_callback(memory_require(json), add_json_bytes, out, JSON_ENCODE_ANY);
    json_decref(json);
}

static void add_event(const struct asciicast *cast, const char *code, const char *text,
                      struct buffer *out)
{
    buffer_add_format(out, "[%" PRId64 ".%03d, \"%s\", ", cast->elapsed_ms / 1000,
                      (int)(cast->elapsed_ms % 1000), code);
    add_json(out, json_string_nocheck(text));
    buffer_add_string(out, "]\n");
}

static void flush_output(struct asciicast *cast, struct buffer *out)
{
    if (cast->output.length > 0) {
        add_event(cast, "o", buffer_string(&cast->output), out);
    }
    buffer_clear(&cast->output);
}

static void add_header(struct asciicast *cast, struct buffer *out)
{
    const struct record *record = &cast->playback->record;
    struct phrase title;
    text_clean(title.text, sizeof title.text, replay_view_title(cast->words, &record->score).text);
    add_json(out,
             json_pack("{si si si sI so s{ss}}", "version", 2, "width", cast->columns, "height",
                       cast->rows, "timestamp", (json_int_t)record->started_at, "title",
                       json_string_nocheck(title.text), "env", "TERM", "xterm-256color"));
    buffer_add_byte(out, '\n');
    screen_set_profile(&cast->screen, (struct profile){.depth = COLOURS_256, .unicode = true});
    screen_enter(&cast->screen, &cast->output);
}

/* A player of casts can jump from marker to marker. */
static void mark_floor(const struct asciicast *cast, struct buffer *out)
{
    const struct playback *playback = cast->playback;
    const struct record *record = &playback->record;
    const struct stay *stay = &record->stays[record_stay_at(record, playback->frame)];
    if (stay->first_frame == playback->frame) {
        const struct arg *args = ARGS(ARG_NUMBER("floor", stay->floor));
        add_event(cast, "m", catalog_say(cast->words, "dungeon.floor", args).text, out);
    }
}

bool asciicast_add_frame(struct asciicast *cast, struct database *database, struct buffer *out)
{
    struct playback *playback = cast->playback;
    int frame = playback->frame + 1;
    if (!playback_holds(playback, frame)) {
        playback_fetch(playback, database, frame);
    }
    if (!playback_holds(playback, frame)) {
        return false;
    }
    if (frame == 0) {
        add_header(cast, out);
    }
    playback_show(playback, cast->words, frame);
    const struct canvas canvas = {&cast->grid, cast->words, &playback->looks->theme,
                                  .unicode = true};
    canvas_begin(&canvas, cast->columns, cast->rows);
    playback_draw(playback, NULL, &canvas);
    screen_render(&cast->screen, &cast->grid, &cast->output);
    flush_output(cast, out);
    mark_floor(cast, out);
    cast->elapsed_ms += playback_pause_ms(playback, cast->step_ms);
    if (asciicast_is_over(cast)) {
        cast->elapsed_ms += LAST_FRAME_MS;
        screen_leave(&cast->screen, &cast->output);
        flush_output(cast, out);
    }
    return true;
}

bool asciicast_is_over(const struct asciicast *cast)
{
    return cast->playback->frame == cast->playback->record.frames - 1;
}

void asciicast_release(struct asciicast *cast)
{
    screen_release(&cast->screen);
    grid_release(&cast->grid);
    buffer_release(&cast->output);
}
