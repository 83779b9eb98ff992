#include "support/stage.h"

#include <regex.h>
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/content/inks.h"
#include "roguehold/view/keys/keymap.h"
#include "support/testing.h"

int stage_open(void **state)
{
    struct stage *stage = *state = memory_new(sizeof *stage);
    struct fault fault;
    if (!inks_load(&stage->palette, "etc/theme", &fault) ||
        !theme_bind(&stage->theme, &stage->palette, &fault) ||
        !languages_load(&stage->languages, "etc", &fault)) {
        fail_msg("%s", fault.text);
    }
    for (int i = 0; i < stage->languages.count; i++) {
        keymap_teach(&stage->languages.catalogs[i], NULL);
    }
    stage->canvas = (struct canvas){&stage->grid, NULL, &stage->theme, true};
    stage_speak(stage, "en");
    canvas_begin(&stage->canvas, 80, 24);
    return 0;
}

int stage_close(void **state)
{
    struct stage *stage = *state;
    buffer_release(&stage->text);
    grid_release(&stage->grid);
    languages_release(&stage->languages);
    palette_release(&stage->palette);
    free(stage);
    return 0;
}

void stage_speak(struct stage *stage, const char *language)
{
    stage->canvas.words = languages_find(&stage->languages, language);
    assert_non_null(stage->canvas.words);
}

static void add_character(struct buffer *text, uint32_t code)
{
    char bytes[TEXT_CHAR_BYTES];
    buffer_add(text, bytes, text_encode(code, bytes));
}

void stage_read_row(const struct cell_grid *grid, int y, struct buffer *text)
{
    int width = grid->width;
    while (width > 0 && grid_at(grid, width - 1, y)->glyph == ' ') {
        width--;
    }
    for (int x = 0; x < width; x++) {
        const struct cell *cell = grid_at(grid, x, y);
        if (cell->glyph != GRID_TAIL) {
            add_character(text, cell->glyph);
        }
        uint32_t marks[CELL_MARKS];
        for (int i = 0; i < cell_marks(cell, marks); i++) {
            add_character(text, marks[i]);
        }
    }
}

const char *stage_text(struct stage *stage)
{
    buffer_clear(&stage->text);
    for (int y = 0; y < stage->grid.height; y++) {
        stage_read_row(&stage->grid, y, &stage->text);
        buffer_add_byte(&stage->text, '\n');
    }
    return buffer_string(&stage->text);
}

const char *stage_row(struct stage *stage, int y)
{
    buffer_clear(&stage->text);
    stage_read_row(&stage->grid, y, &stage->text);
    return buffer_string(&stage->text);
}

struct point stage_find(struct stage *stage, const char *text)
{
    for (int y = 0; y < stage->grid.height; y++) {
        const char *row = stage_row(stage, y);
        const char *found = strstr(row, text);
        if (found != NULL) {
            return (struct point){text_width(row) - text_width(found), y};
        }
    }
    fail_msg("\"%s\" is not in:\n%s", text, stage_text(stage));
    return (struct point){0, 0};
}

void stage_assert_tidy(struct stage *stage)
{
    regex_t untidy;
    assert_int_equal(regcomp(&untidy, "…|[a-z]{2}[._][a-z]{2}|[{}`]", REG_EXTENDED | REG_NOSUB), 0);
    bool found = regexec(&untidy, stage_text(stage), 0, NULL, 0) == 0;
    regfree(&untidy);
    if (found) {
        fail_msg("cut text or a raw key in:\n%s", stage_text(stage));
    }
}
