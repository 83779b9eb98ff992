#include "cast.h"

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

static void add_event(const struct cast *cast, const char *code, const char *text,
                      struct buffer *out)
{
    buffer_add_format(out, "[%" PRId64 ".%03d, \"%s\", ", cast->elapsed_ms / 1000,
                      (int)(cast->elapsed_ms % 1000), code);
    add_json(out, json_string_nocheck(text));
    buffer_add_string(out, "]\n");
}

static void flush_output(struct cast *cast, struct buffer *out)
{
    if (cast->output.length > 0) {
        add_event(cast, "o", buffer_string(&cast->output), out);
    }
    buffer_clear(&cast->output);
}

static void add_header(struct cast *cast, struct buffer *out)
{
    const struct record *record = &cast->projector->record;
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
static void mark_floor(const struct cast *cast, struct buffer *out)
{
    const struct projector *projector = cast->projector;
    const struct record *record = &projector->record;
    const struct stay *stay = &record->stays[record_stay_at(record, projector->frame)];
    if (stay->first_frame == projector->frame) {
        const struct arg *args = ARGS(ARG_NUMBER("floor", stay->floor));
        add_event(cast, "m", catalog_say(cast->words, "dungeon.floor", args).text, out);
    }
}

bool cast_add_frame(struct cast *cast, struct database *database, struct buffer *out)
{
    struct projector *projector = cast->projector;
    int frame = projector->frame + 1;
    if (!projector_holds(projector, frame)) {
        projector_fetch(projector, database, frame);
    }
    if (!projector_holds(projector, frame)) {
        return false;
    }
    if (frame == 0) {
        add_header(cast, out);
    }
    projector_show(projector, cast->words, frame);
    const struct canvas canvas = {&cast->grid, cast->words, &projector->looks->theme,
                                  .unicode = true};
    canvas_begin(&canvas, cast->columns, cast->rows);
    projector_draw(projector, NULL, &canvas);
    screen_render(&cast->screen, &cast->grid, &cast->output);
    flush_output(cast, out);
    mark_floor(cast, out);
    cast->elapsed_ms += projector_pause_ms(projector, cast->step_ms);
    if (cast_is_over(cast)) {
        cast->elapsed_ms += LAST_FRAME_MS;
        screen_leave(&cast->screen, &cast->output);
        flush_output(cast, out);
    }
    return true;
}

bool cast_is_over(const struct cast *cast)
{
    return cast->projector->frame == cast->projector->record.frames - 1;
}

void cast_release(struct cast *cast)
{
    screen_release(&cast->screen);
    grid_release(&cast->grid);
    buffer_release(&cast->output);
}
