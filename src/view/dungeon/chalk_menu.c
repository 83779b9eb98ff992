#include "roguehold/view/dungeon/chalk_menu.h"

#include "roguehold/view/ui/widgets.h"

enum {
    WIDTH = 54
};

static struct rect frame_of(const struct chalk_menu *menu, struct rect screen)
{
    return widget_centre(screen, WIDTH, menu->deep->chalk_count + 4);
}

static struct rect list_of(const struct chalk_menu *menu, struct rect screen)
{
    return rect_grow(frame_of(menu, screen), -2);
}

static struct phrase phrase_of(const struct chalk_menu *menu, const struct catalog *words, int row)
{
    return catalog_say_in(words, "chalk", menu->deep->chalks[row].id, NULL);
}

int chalk_menu_row_at(const struct chalk_menu *menu, struct rect screen, struct point at)
{
    struct rect list = list_of(menu, screen);
    return rect_contains(list, at) ? at.y - list.y : -1;
}

void chalk_menu_draw(const struct chalk_menu *menu, const struct canvas *canvas)
{
    struct rect screen = grid_area(canvas->grid);
    const struct arg *args = ARGS(ARG_NUMBER("floor", menu->floor));
    widget_shade(canvas, screen);
    widget_panel(canvas, frame_of(menu, screen),
                 catalog_say(canvas->words, "legacy.menu.title", args).text);
    struct rect list = list_of(menu, screen);
    for (int i = 0; i < list.h; i++) {
        struct rect line = {list.x, list.y + i, list.w, 1};
        if (i == menu->chosen) {
            widget_selection(canvas, line);
        }
        canvas_text(canvas, line.x + 2, line.y, line.w - 2,
                    canvas_style(canvas, i == menu->chosen ? INK_BRIGHT : INK_TEXT),
                    phrase_of(menu, canvas->words, i).text);
    }
    widget_hints(canvas, catalog_say(canvas->words, "legacy.menu.hints", NULL).text);
}

void chalk_menu_speak(const struct chalk_menu *menu, struct prose *prose)
{
    prose_say(prose, TONE_NOTICE, "legacy.menu.intro", ARGS(ARG_NUMBER("floor", menu->floor)));
    for (int i = 0; i < menu->deep->chalk_count; i++) {
        prose_say(prose, TONE_PLAIN, "legacy.menu.row",
                  ARGS(ARG_NUMBER("number", i + 1),
                       ARG_TEXT("phrase", phrase_of(menu, prose->words, i).text)));
    }
}
