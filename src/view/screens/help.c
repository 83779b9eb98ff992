#include "roguehold/view/screens/help.h"

#include <stdio.h>

#include "help_keys.h"
#include "roguehold/view/dungeon/guide.h"
#include "roguehold/view/ui/page.h"

enum {
    USAGE_WIDTH = 24,
};

static const char *const page_names[HELP_PAGE_COUNT] = {"keys", "game", "commands", "deep",
                                                        "modes"};

static void draw_commands(const struct help *help, const struct canvas *canvas, struct rect area)
{
    int first = help->sheet * area.h;
    for (int i = 0; first + i < help->command_count && i < area.h; i++) {
        char group[CATALOG_KEY_BYTES];
        snprintf(group, sizeof group, "command.%s", help->commands[first + i]);
        help_keys_draw_entry(canvas, (struct rect){area.x, area.y + i, area.w, 1}, USAGE_WIDTH,
                             catalog_say_in(canvas->words, group, "usage", NULL).text,
                             catalog_say_in(canvas->words, group, "help", NULL).text);
    }
}

static void draw_game(const struct canvas *canvas, struct rect area)
{
    static const char *const paragraphs[] = {"goal", "fighting", "items", "death", "more"};
    for (int i = 0; i < COUNT_OF(paragraphs) && area.h > 0; i++) {
        int used = 1 + canvas_wrapped(
                           canvas, area, canvas_style(canvas, INK_TEXT),
                           catalog_say_in(canvas->words, "help.game", paragraphs[i], NULL).text);
        area.y += used;
        area.h -= used;
    }
}

static struct rect room_of(int columns, int rows)
{
    struct rect room = page_room(columns, rows);
    return (struct rect){room.x, room.y + 1, room.w, room.h - 1};
}

static int sheets_of(const struct help *help, int page, struct rect room)
{
    if (page == HELP_KEYS) {
        return help_keys_sheets(help, room);
    }
    return page == HELP_COMMANDS ? int_max(1, (help->command_count + room.h - 1) / room.h) : 1;
}

/* The window may have grown since the last turn, and left fewer sheets. */
static struct help fitted(const struct help *help, struct rect room)
{
    struct help fit = *help;
    fit.sheet = int_min(help->sheet, sheets_of(help, (int)help->page, room) - 1);
    return fit;
}

void help_turn(struct help *help, int turn, int columns, int rows)
{
    struct rect room = room_of(columns, rows);
    help->sheet = fitted(help, room).sheet + turn;
    if (help->sheet < 0 || help->sheet >= sheets_of(help, (int)help->page, room)) {
        int page = ((int)help->page + HELP_PAGE_COUNT + turn) % HELP_PAGE_COUNT;
        help->page = (enum help_page)page;
        help->sheet = turn > 0 ? 0 : sheets_of(help, page, room) - 1;
    }
}

static void draw_frame(const struct help *help, const struct canvas *canvas, struct rect room)
{
    const struct catalog *words = canvas->words;
    int number = help->sheet + 1;
    int total = 0;
    for (int page = 0; page < HELP_PAGE_COUNT; page++) {
        number += page < (int)help->page ? sheets_of(help, page, room) : 0;
        total += sheets_of(help, page, room);
    }
    struct help next = *help;
    help_turn(&next, 1, canvas->grid->width, canvas->grid->height);
    page_open(canvas,
              catalog_say(words, "help.title",
                          ARGS(ARG_NOUN("page", "help.page", page_names[help->page])))
                  .text,
              catalog_say(words, "page.number",
                          ARGS(ARG_NUMBER("page", number), ARG_NUMBER("total", total)))
                  .text,
              catalog_say(words, next.page == help->page ? "help.hints_more" : "help.hints",
                          ARGS(ARG_NOUN("next", "help.page", page_names[next.page])))
                  .text);
}

void help_draw(const struct help *help, const struct canvas *canvas)
{
    struct rect room = room_of(canvas->grid->width, canvas->grid->height);
    const struct help shown = fitted(help, room);
    draw_frame(&shown, canvas, room);
    if (shown.page == HELP_KEYS) {
        help_keys_draw(&shown, canvas, room);
    } else if (shown.page == HELP_COMMANDS) {
        draw_commands(&shown, canvas, room);
    } else if (shown.page == HELP_DEEP) {
        guide_draw_symbols(canvas, room);
    } else if (shown.page == HELP_MODES) {
        guide_draw_modes(help->rules, canvas, room);
    } else {
        draw_game(canvas, room);
    }
}
