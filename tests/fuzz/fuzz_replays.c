/*
 * The input is read as a stored chapter. Since zlib's checksum turns nearly every change away, it
 * is also read as what a chapter inflates to.
 */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "data/replays/recording_private.h"
#include "fuzz.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/content/content.h"
#include "roguehold/session/looks.h"
#include "roguehold/view/dungeon/narrator.h"
#include "roguehold/view/dungeon/summary.h"
#include "roguehold/view/records/replay_view.h"

enum {
    LOOKS = 4
};

struct viewer {
    struct looks *looks;
    struct rules rules;
    struct record record;
    struct moment moment;
};

static void show(struct viewer *viewer, enum dungeon_page page)
{
    const struct catalog *words = viewer->looks->usual_language;
    struct cell_grid grid = {0};
    struct feed log = {0};
    struct buffer text = {0};
    struct dungeon_view view = {.page = page, .effects = EFFECTS_FULL};
    const struct canvas canvas = {&grid, words, &viewer->looks->theme, .unicode = true};
    const struct dungeon_scene scene = {&viewer->looks->dungeon, &viewer->rules,
                                        &viewer->moment.sight, &log, .name = "Ada"};
    narrator_tell(&log, words, &viewer->rules, &viewer->moment.events);
    dungeon_view_hear(&view, &viewer->moment.events);
    canvas_begin(&canvas, 80, 24);
    replay_view_draw(&view, &scene, &(const struct replay_scene){.record = &viewer->record},
                     &canvas);
    summary_write(&(const struct summary){&viewer->record, words, &viewer->looks->theme, &scene,
                                          .last_events = &viewer->moment.events},
                  &text);
    for (char *rest = (char *)text.bytes; rest != NULL;) {
        const char *line = strsep(&rest, "\n");
        REQUIRE_THAT(fuzz_is_clean(line), line);
    }
    buffer_release(&text);
    feed_release(&log);
    grid_release(&grid);
}

static struct viewer *new_viewer(void)
{
    struct fault fault;
    struct config config;
    config_start(&config);
    REQUIRE_THAT(config_override(&config, "server.content_dir=etc", &fault), fault.text);
    struct content *content = content_load("etc", &fault);
    REQUIRE_THAT(content != NULL, fault.text);
    struct viewer *viewer = memory_new(sizeof *viewer);
    viewer->rules = content->rules;
    viewer->looks = looks_load(&config, &fault);
    REQUIRE_THAT(viewer->looks != NULL, fault.text);
    content_free(content);
    config_release(&config);
    return viewer;
}

static void watch(const uint8_t *bytes, size_t length)
{
    static const enum dungeon_page pages[LOOKS] = {PAGE_MAP, PAGE_BACKPACK, PAGE_CHARACTER,
                                                   PAGE_POUCH};
    struct fault fault = {""};
    struct recording *recording = recording_open(bytes, length, &fault);
    if (recording == NULL) {
        REQUIRE_THAT(fault.text[0] != '\0' && fuzz_is_clean(fault.text), fault.text);
        return;
    }
    struct viewer *viewer = new_viewer();
    uint64_t picks = fuzz_hash(bytes, length);
    for (int i = 0; i < LOOKS; i++, picks >>= 16) {
        recording_look(recording, (int)(picks % (uint64_t)recording_frames(recording)),
                       &viewer->rules, &viewer->moment);
        show(viewer, pages[i]);
    }
    looks_free(viewer->looks);
    free(viewer);
    recording_free(recording);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    watch(bytes, length);

    uLongf size = compressBound(length);
    uint8_t *packed = memory_new(size);
    struct buffer chapter = {0};
    REQUIRE(compress2(packed, &size, bytes, length, Z_NO_COMPRESSION) == Z_OK);
    varint_put(&chapter, RECORDING_VERSION);
    varint_put(&chapter, (uint32_t)length);
    buffer_add(&chapter, packed, size);
    watch(chapter.bytes, chapter.length);
    buffer_release(&chapter);
    free(packed);
    return 0;
}
