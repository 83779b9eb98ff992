#include "roguehold/view/help.h"

#include <stdio.h>

#include "roguehold/view/keymap.h"
#include "roguehold/view/page.h"

enum {
    KEY_WIDTH = 9,
    USAGE_WIDTH = 24,
};

static const char *const page_names[HELP_PAGE_COUNT] = {"keys", "commands", "game"};

static void draw_entry(const struct canvas *canvas, struct rect row, int term_width,
                       const char *term, const char *meaning)
{
    canvas_text(canvas, row.x, row.y, term_width - 1, canvas_style(canvas, INK_EMPHASIS), term);
    canvas_text(canvas, row.x + term_width, row.y, row.w - term_width,
                canvas_style(canvas, INK_TEXT), meaning);
}

/* Lists the keys that work in the town too, or those that do not. */
static void draw_key_column(const struct canvas *canvas, struct rect area, bool in_town)
{
    canvas_text(
        canvas, area.x, area.y, area.w, canvas_style(canvas, INK_DIM),
        catalog_say(canvas->words, in_town ? "help.everywhere" : "help.in_dungeon", NULL).text);
    struct rect row = {area.x, area.y + 1, area.w, 1};
    const struct binding *binding;
    for (int i = 0; (binding = keymap_binding(i)) != NULL; i++) {
        if (((binding->scope & KEYMAP_TOWN) != 0) == in_town) {
            draw_entry(canvas, row, KEY_WIDTH + 1,
                       keymap_label(binding, canvas->words, canvas->unicode).text,
                       catalog_say(canvas->words, binding->help, NULL).text);
            row.y++;
        }
    }
}

static void draw_keys(const struct canvas *canvas, struct rect area)
{
    enum {
        NOTE_ROWS = 2
    };
    int half = area.w / 2;
    draw_key_column(canvas, (struct rect){area.x, area.y, half, area.h}, true);
    draw_key_column(canvas, (struct rect){area.x + half, area.y, area.w - half, area.h}, false);
    canvas_wrapped(canvas, (struct rect){area.x, area.y + area.h - NOTE_ROWS, area.w, NOTE_ROWS},
                   canvas_style(canvas, INK_DIM),
                   catalog_say(canvas->words, "help.keys_note", NULL).text);
}

static void draw_commands(const struct help *help, const struct canvas *canvas, struct rect area)
{
    for (int i = 0; i < help->command_count && i < area.h; i++) {
        char group[CATALOG_KEY_BYTES];
        snprintf(group, sizeof group, "command.%s", help->commands[i]);
        draw_entry(canvas, (struct rect){area.x, area.y + i, area.w, 1}, USAGE_WIDTH,
                   catalog_say_in(canvas->words, group, "usage", NULL).text,
                   catalog_say_in(canvas->words, group, "help", NULL).text);
    }
}

static void draw_game(const struct canvas *canvas, struct rect area)
{
    static const char *const paragraphs[] = {"goal", "fighting", "items", "death"};
    for (int i = 0; i < COUNT_OF(paragraphs) && area.h > 0; i++) {
        int used = 1 + canvas_wrapped(
                           canvas, area, canvas_style(canvas, INK_TEXT),
                           catalog_say_in(canvas->words, "help.game", paragraphs[i], NULL).text);
        area.y += used;
        area.h -= used;
    }
}

void help_draw(const struct help *help, const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    struct phrase next =
        catalog_say_in(words, "help.page", page_names[(help->page + 1) % HELP_PAGE_COUNT], NULL);
    struct phrase name = catalog_say_in(words, "help.page", page_names[help->page], NULL);
    struct rect room = page_open(
        canvas, catalog_say(words, "help.title", ARGS(ARG_TEXT("page", name.text))).text,
        catalog_say(words, "page.number",
                    ARGS(ARG_NUMBER("page", help->page + 1), ARG_NUMBER("total", HELP_PAGE_COUNT)))
            .text,
        catalog_say(words, "help.hints", ARGS(ARG_TEXT("next", next.text))).text);
    room.y++;
    room.h--;
    if (help->page == HELP_KEYS) {
        draw_keys(canvas, room);
    } else if (help->page == HELP_COMMANDS) {
        draw_commands(help, canvas, room);
    } else {
        draw_game(canvas, room);
    }
}
