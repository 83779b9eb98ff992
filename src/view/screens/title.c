#include "roguehold/view/screens/title.h"

#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/view/screens/night.h"
#include "roguehold/view/ui/sprite.h"
#include "roguehold/view/ui/widgets.h"

enum {
    SERVER_NAME_BYTES = 256,
    WIDTH = 80,
    HEIGHT = 23,
    LOGO_LEFT = 4,
    LOGO_TOP = 1,
    MOTTO_ROW = 6,
    CASTLE_TOP = 8,
    ROAD_LEFT = 19,
};

/* The menu stands in the castle's gateway. */
static const struct rect gateway = {24, CASTLE_TOP + 5, 32, 8};

static const struct {
    enum title_choice choice;
    char key;
    const char *message;
} menu[] = {
    {TITLE_GUEST, 'g', "title.guest"},       {TITLE_LOG_IN, 'l', "title.log_in"},
    {TITLE_REGISTER, 'r', "title.register"}, {TITLE_RESUME, 'c', "title.resume"},
    {TITLE_WATCH, 'w', "title.watch"},       {TITLE_SCORES, 't', "title.scores"},
    {TITLE_QUIT, 'q', "title.quit"},
};

static const char legend[TITLE_INK_COUNT + 1] = "12345H#=srwve.";
static const char *const ink_names[TITLE_INK_COUNT] = {
    "title.fire_1",  "title.fire_2",     "title.fire_3",  "title.fire_4",  "title.fire_5",
    "title.stone_1", "title.stone_2",    "title.stone_3", "title.stone_4", "title.banner",
    "title.grass",   "title.grass_dark", "title.earth",   "title.star",
};

/* clang-format off */
static const char *const logo_rows[] = {
    "111111    111     1111  111 111 1111111 111 111   111   1111    11111  ",
    " 11  11  11 11   11  11  11  11  11   1  11  11  11 11   11      11 11 ",
    " 22  22 22   22 22       22  22  22      22  22 22   22  22      22  22",
    " 22  22 22   22 22       22  22  22 2    22  22 22   22  22      22  22",
    " 33333  33   33 33 3333  33  33  3333    333333 33   33  33      33  33",
    " 33 33  33   33 33   33  33  33  33 3    33  33 33   33  33      33  33",
    " 44  44 44   44 44   44  44  44  44      44  44 44   44  44      44  44",
    " 44  44  44 44   44  44  44  44  44   4  44  44  44 44   44   4  44 44 ",
    "555  55   555     5555    5555  5555555 555 555   555   5555555 55555  ",
    "                                                                       ",
};

/* Without half blocks the lettering has only whole cells to be legible in. */
static const char *const plain_logo_rows[] = {
    " 11111    1111    11111  11  11  111111  11  11   1111   11      11111 ",
    " 11111    1111    11111  11  11  111111  11  11   1111   11      11111 ",
    " 22  22  22  22  22      22  22  22      22  22  22  22  22      22  22",
    " 22  22  22  22  22      22  22  22      22  22  22  22  22      22  22",
    " 33333   33  33  33 333  33  33  33333   333333  33  33  33      33  33",
    " 33333   33  33  33 333  33  33  33333   333333  33  33  33      33  33",
    " 44 44   44  44  44  44  44  44  44      44  44  44  44  44      44  44",
    " 44 44   44  44  44  44  44  44  44      44  44  44  44  44      44  44",
    " 55  55   5555    55555   5555   555555  55  55   5555   555555  55555 ",
    " 55  55   5555    55555   5555   555555  55  55   5555   555555  55555 ",
};

static const char *const castle_rows[] = {
    "     HH  HH  HH  HH         .                  .             HH  HH  HH  HH     ",
    "     HH  HH  HH  HH                                          HH  HH  HH  HH     ",
    " .   HHHHHHHHHHHHHH==  ==  ==  ==  ==  ==  ==  ==  ==  ==  ==HHHHHHHHHHHHHH     ",
    "     HHHHHHHHHHHHHH==  ==  ==  ==  ==  ==  ==  ==  ==  ==  ==HHHHHHHHHHHHHH     ",
    "      H##########s============================================H##########s   .  ",
    "      H##########s============HHHHHHHHHHHHHHHHHHHH============H##########s      ",
    "      H######===#s=========HHHHH                HHHHH=========H##########s      ",
    "      H######===#s======HHHHH                      HHHHH======H##########s      ",
    "   .  H####22####s=====HHH                            HHH#====H####22####s      ",
    "      H####22####s====HHH                              HHH====H####22####s      ",
    "      H####22####s===HHH                                HHH#==H##==22####s     .",
    "      H####44####s===HH                                  HH#==H##==44####s      ",
    ".     H##########s=#HHH                                  HHH==H####===###s  .   ",
    "      H##########s=4HH                                    HH4=H####===###s      ",
    "      H##===#===#s=1HH                                    HH1=H##===#####s      ",
    "      H##===#===#s=3HH                                    HH3=H##===#####s      ",
    "==  ==H###rrrr###s=eHH                                    HHe=H###rrrr###s==  ==",
    "==  ==H###rrrr###s=eHH                                    HHe=H###rrrr###s==  ==",
    "======H###r22r###s=eHH                                    HHe=H###r22r###s======",
    "======H###r22r###s==HH                                    HH==H###r22r###s======",
    "=sss=sH===rrrr###s=#HH                                    HH==H###rrrr###s======",
    "=sss=sH===rrrr###s=#HH                                    HH==H###rrrr###s======",
    "===sssH###rrrr###s==HH                                    HH==H###rrrr==#s======",
    "===sssH###r##r###s==HH                                    HH==H###r##r==#s======",
    "======H===#######s==HH                                    HH==H##########s======",
    "======H===#######s==HH                                    HH==H##########s======",
    "===sssH######===#s==HH                                    HH==H##########s======",
    "w=wwswH##ww##==wwsw=HH                                    HH==H#w###w####w=w=www",
    "wwwwwwwwwwwwwwwwwwwwweeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeewwwwwwwwwwwwwwwwwwwww",
    "vvvvvvvvvvvvvvvvvvveeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeevvvvvvvvvvvvvvvvvvv",
};
/* clang-format on */

static const struct sprite logo = {logo_rows, COUNT_OF(logo_rows), legend};
static const struct sprite plain_logo = {plain_logo_rows, COUNT_OF(plain_logo_rows), legend};
static const struct sprite castle = {castle_rows, COUNT_OF(castle_rows), legend};

bool title_theme_bind(struct title_theme *theme, const struct palette *palette, struct fault *fault)
{
    return theme_bind_inks(palette, ink_names, TITLE_INK_COUNT, theme->inks, fault);
}

enum title_choice title_choice_of(struct key key)
{
    for (int i = 0; i < COUNT_OF(menu); i++) {
        if (key_place(key) == (uint32_t)menu[i].key) {
            return menu[i].choice;
        }
    }
    return key.code == KEY_TAB ? TITLE_LANGUAGE : TITLE_NOTHING;
}

static void draw_menu(const struct title *title, const struct canvas *canvas, struct rect area)
{
    int widest = 0;
    for (int i = 0; i < COUNT_OF(menu); i++) {
        widest =
            int_max(widest, text_width(catalog_say(canvas->words, menu[i].message, NULL).text));
    }
    struct rect list = widget_centre(area, widest + 3, area.h);
    for (int i = 0; i < COUNT_OF(menu); i++) {
        grid_put(canvas->grid, list.x, list.y + i, (uint32_t)menu[i].key,
                 canvas_style(canvas, INK_KEY));
        canvas_text(canvas, list.x + 3, list.y + i, list.w - 3, canvas_style(canvas, INK_BRIGHT),
                    catalog_say(canvas->words, menu[i].message, NULL).text);
    }
    if (title->online > 0) {
        canvas_centred(
            canvas, area.x, area.y + area.h - 1, area.w, canvas_style(canvas, INK_GOOD),
            catalog_say(canvas->words, "title.online", ARGS(ARG_NUMBER("count", title->online)))
                .text);
    }
}

static struct ink ink_of(const struct title *title, char pixel)
{
    return title->theme->inks[strchr(legend, pixel) - legend];
}

static void draw_landscape(const struct title *title, const struct canvas *canvas, struct rect area)
{
    const struct night night = {.star = ink_of(title, '.'),
                                .peak = ink_of(title, 'H'),
                                .slope = ink_of(title, 's'),
                                .grass = ink_of(title, 'w'),
                                .meadow = ink_of(title, 'v'),
                                .clearing = area,
                                .horizon = area.y + area.h - 1};
    night_draw(&night, canvas);
    struct ink earth = ink_of(title, 'e');
    for (int row = 1; night.horizon + row < canvas->grid->height; row++) {
        uint32_t colour =
            colour_mix(earth.style.fg, canvas->grid->background, int_min(70, row / 4 * 14));
        struct rect road = {area.x + ROAD_LEFT - 2 * row, night.horizon + row,
                            WIDTH - 2 * ROAD_LEFT + 4 * row, 1};
        uint32_t glyph = canvas_glyph(canvas, &earth);
        grid_fill(canvas->grid, road, glyph,
                  (struct style){colour, glyph == ' ' ? colour : canvas->grid->background, 0});
    }
}

struct phrase title_motto(const struct catalog *words, const char *usual, const char *server_name)
{
    if (server_name == NULL || strcmp(server_name, "Roguehold") == 0) {
        return catalog_say(words, usual, NULL);
    }
    char name[SERVER_NAME_BYTES];
    text_clean(name, sizeof name, server_name);
    return catalog_say(words, "title.named", ARGS(ARG_TEXT("name", name)));
}

/* One that outgrows its row gets a panel, which covers the picture but never the menu. */
static void draw_notice(const char *notice, const struct canvas *canvas, struct rect area)
{
    struct style style = canvas_style(canvas, INK_WARNING);
    if (text_width(notice) <= canvas->grid->width) {
        canvas_centred(canvas, 0, area.y + MOTTO_ROW + 1, canvas->grid->width, style, notice);
        return;
    }
    int height = int_min(canvas_wrapped_height(notice, area.w - 4) + 2, gateway.y);
    int top = int_min(MOTTO_ROW + 1, gateway.y - height);
    struct rect panel = {area.x, area.y + top, area.w, height};
    canvas_wrapped(canvas, widget_panel(canvas, panel, NULL), style, notice);
}

void title_draw(const struct title *title, const struct canvas *canvas)
{
    struct rect screen = grid_area(canvas->grid);
    struct rect area = widget_centre((struct rect){0, 0, screen.w, screen.h - 1}, WIDTH, HEIGHT);
    if (screen.w > WIDTH || screen.h > HEIGHT + 1) {
        draw_landscape(title, canvas, area);
    }
    sprite_draw(canvas, canvas->unicode ? &logo : &plain_logo, title->theme->inks,
                (struct point){area.x + LOGO_LEFT, area.y + LOGO_TOP});
    sprite_draw(canvas, &castle, title->theme->inks, (struct point){area.x, area.y + CASTLE_TOP});
    canvas_centred(canvas, area.x, area.y + MOTTO_ROW, area.w, canvas_style(canvas, INK_DIM),
                   title_motto(canvas->words, "title.motto", title->server_name).text);
    draw_menu(title, canvas,
              (struct rect){area.x + gateway.x, area.y + gateway.y, gateway.w, gateway.h});
    if (title->notice != NULL) {
        draw_notice(title->notice, canvas, area);
    }
    widget_hints(canvas, catalog_say(canvas->words, "title.hints",
                                     ARGS(ARG_TEXT("language", title->next_language)))
                             .text);
}
