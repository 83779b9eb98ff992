/* The input is what a terminal sends. Its keys are typed into a line, which is then drawn. */
#include <string.h>

#include "fuzz.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/name.h"
#include "roguehold/term/editor.h"
#include "roguehold/term/screen.h"
#include "stream.h"

enum {
    LINE_CHARACTERS = 40,
    COLUMNS = 17 /* odd, so that wide characters meet the edge */
};

static void take(struct key key, struct buffer *keys, struct editor *line)
{
    bool is_control = key.code >= KEY_CONTROL('a') && key.code <= KEY_CONTROL('z');
    bool is_named = key.code >= KEY_ENTER;
    REQUIRE(key_is_text(key) ? text_is_printable(key.code) : is_control || is_named);
    REQUIRE(!key.pasted || (key_is_text(key) && key_place(key) == 0));
    buffer_add(keys, &key.code, sizeof key.code);
    buffer_add_byte(keys, key.pasted);
    editor_key(line, key);
}

static void type(const uint8_t *bytes, size_t length, size_t piece, struct buffer *keys,
                 struct editor *line)
{
    struct key_decoder decoder = {0};
    struct key key;
    editor_start(line, LINE_CHARACTERS);
    for (size_t at = 0; at < length; at += piece) {
        const uint8_t *cursor = bytes + at;
        const uint8_t *end = bytes + size_min(at + piece, length);
        while (key_decode(&decoder, &cursor, end, &key)) {
            take(key, keys, line);
        }
        REQUIRE(cursor == end);
    }
    if (key_flush(&decoder, &key)) {
        take(key, keys, line);
    }
    REQUIRE(!key_pending(&decoder));
}

static void require_clean_drawing(const char *text)
{
    struct cell_grid grid = {0};
    struct screen screen = {.profile = {COLOURS_256, .unicode = true}};
    struct buffer out = {0};
    grid_reset(&grid, COLUMNS, 1, 0);
    grid_write(&grid, -1, 0, text, (struct style){.fg = 0xffffff});
    screen_render(&screen, &grid, &out);
    stream_check(out.bytes, out.length);
    buffer_release(&out);
    screen_release(&screen);
    grid_release(&grid);
}

static void require_a_name_to_stay_itself(const char *typed)
{
    struct name name;
    struct name again;
    if (name_read(&name, typed, 1, NAME_MOST_CHARACTERS) == NAME_FINE) {
        REQUIRE(fuzz_is_clean(name.text) && strchr(name.text, ' ') == NULL);
        REQUIRE(name_read(&again, name.text, 1, NAME_MOST_CHARACTERS) == NAME_FINE);
        REQUIRE(strcmp(name.text, again.text) == 0);
        REQUIRE(name_key_of(name.text).text[0] != '\0');
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct buffer whole = {0};
    struct buffer split = {0};
    struct editor line;
    type(bytes, length, 1 + fuzz_hash(bytes, length) % 4, &split, &line);
    type(bytes, length, length, &whole, &line);
    REQUIRE(fuzz_buffers_equal(&whole, &split));
    REQUIRE(fuzz_is_clean(line.text) && text_length(line.text) <= LINE_CHARACTERS);
    require_clean_drawing(line.text);
    require_a_name_to_stay_itself(line.text);
    buffer_release(&whole);
    buffer_release(&split);
    return 0;
}
