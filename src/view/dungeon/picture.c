#include "picture.h"

#include <string.h>

/* Each character is a pixel, half a cell high. These are in the order of enum paint. */
static const char pixel_names[PAINT_COUNT + 1] = "H#=wveOoxrbms";

/* A star is a glyph, since a pixel would be too large. */
enum {
    STAR = '.'
};

typedef const char *const bitmap[2 * PICTURE_HEIGHT];

/* clang-format off */
static bitmap tombstone = {
    "        .                           mmm ",
    "                             .     mm   ",
    "  .                               mm    ",
    "                HHHHHHH=          mm    ",
    "             HHH########===       mmm   ",
    "           HH######=####==#==      mmmmm",
    "         HH#######===####=###==     mmm ",
    "        H##########=#####==###==        ",
    "        H##########=##########==        ",
    "       H#######################==       ",
    "      H#########################==      ",
    ".     H#########################==      ",
    "      H#########################==      ",
    "      H#########################==    . ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "   .  H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    "      H#########################==      ",
    " r    H#########################==      ",
    "ror   H#########################==      ",
    " r    H#########################==      ",
    " w HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH==   ",
    " w ###############################===   ",
    "wwv=wv==vw==wvvvvw=w=v=wwwvvvvwvvw=w=v  ",
    "vwwwwvwvwwwvwwwwvwwwwwvwvwwwwwwwwwwwwwv ",
    "wwvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvww",
    "vv eevevveevevveeeeeeevvveveeveeeveee vv",
    "    eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee    ",
};

static bitmap chalice = {
    "                         .              ",
    "  O         .                           ",
    " OmO                                O   ",
    "  O                                OmO  ",
    "         OOOOOOOOOOOOOOOOOxxxxx     O   ",
    "         oooOOOOooooooooooxxxxx         ",
    "        ooxxxxxxxxxxxxxxxxxxxxxx        ",
    "      ooxxoooOOOooooooooooxxxxxxxx      ",
    "     oox  oooOOOooooooooooxxxx  xxx     ",
    "     ox   oooOOOooorroooooxxxx   xx     ",
    "     o    ooobbOoormrrooobbxxx    x     ",
    "     x     oobbOOorrrrooobbxx     x     ",
    "     o     oooOOOoorrooooxxxx     x     ",
    "     ox    oooOOOooooooooxxxx    xx   . ",
    ".    oox   xooOOOoooooooxxxxx   xxx     ",
    "      ooxxxooooOOOooooooxxxxxxxxxx      ",
    "        ooo  ooOOOooooooxxx  xxx        ",
    "              ooOOoooooxxx              ",
    "               ooOoooooxx               ",
    "                 oOooox                 ",
    "                  ooox                  ",
    "                  ooox            O     ",
    "    O            oOooox          OmO    ",
    "   OmO           oOooox           O     ",
    "    O             ooox                  ",
    "          .       ooox                  ",
    "                  ooox       .          ",
    "                 oOooox                 ",
    "               ooOoooooxx               ",
    "             ooOOOooooooxxx             ",
    "             ooOOOooooooxxx             ",
    "            xxxxxxxxxxxxxxxx            ",
    "             OoOOOoOOOOOooO             ",
    "          oOOoooOoOxoooOOooOOO          ",
    "        OoxooooOxOOOoooooxobbOOO        ",
    "      OOorrxOxOoooxoOxoxooobboooOO      ",
    "    OoOoorrOOoooxxwwooxxxoooooooOooO    ",
    "   OooooxoxxooxxxowwoxxxxxxoxxooOoxoO   ",
    " OOoooxoooxoxxxoxoooxoooxoooxoxxxoOoooO ",
    "OoxxOOxxxxxoxoxxxxoooxxxoxxoxooooxoooOxO",
};

static bitmap stairs = {
    "           s sssss sssss ssss           ",
    "         sss sssss sssss sssss          ",
    "       sssss sss=###==== sssss ss       ",
    "              ===###====##              ",
    "     ssss sss#===bbbbbb#### sssss s     ",
    "    sssss ss###=bbbbbbbb##==sssss ss    ",
    "    sssss s###bbbbbbbbbbbb===ssss sss   ",
    "           =##bbbbbbbbbbbb===           ",
    "  ssss sss===bbbbbbbbbOOObb### sssss s  ",
    " sssss sss===bbbbbbbbOOOOOb### sssss ss ",
    " sssss sss===bbbbbbbbOOOOOb### sssss ss ",
    "          ###bbbbssbbOOOOOb###          ",
    "sss sssss ===bbbbssbbbOOObb===sss sssss ",
    "sss sssss ===bbbssssbbbbbbb===sss sssss ",
    "sss sssss ===bbbssssbbbbbbb===sss sssss ",
    "          ###bbbssssbbbbbbb###          ",
    " sssss sss###bbbssssbbbbbbb### sssss sss",
    " sssss sss###bbbbssbbbbbbbb### sssss sss",
    " sssss sss===wwwswwsbbbbbbb=== sssss sss",
    "          ===wwwswwswwwwwww===          ",
    " ss sssss ===wwwswwswwwwwww===sss sssss ",
    " ss sssss ###wwwswwswwwwwww###sss sssss ",
    "          ===HHHHHHHHHHHHHH===          ",
    "          sss==============sss          ",
    "          sss==============sss          ",
    "        ====HHHHHHHHHHHHHHHH====        ",
    "        ssss================ssss        ",
    "        ssss================ssss        ",
    "      =====HHHHHHHHHHHHHHHHHH=====      ",
    "      sssss==================sssss      ",
    "      sssss==================sssss      ",
    "    =====HHHHHHHHHHHHHHHHHHHHHH=====    ",
    "    sssss======================sssss    ",
    "    sssss======================sssss    ",
    "  ======########################======  ",
    "  ssssssssssssssssssssssssssssssssssss  ",
    "  ssssssssssssssssssssssssssssssssssss  ",
    "=======##########################=======",
    "ssssssssssssssssssssssssssssssssssssssss",
    "ssssssssssssssssssssssssssssssssssssssss",
};
/* clang-format on */

/* NULL where nothing is painted. */
static const struct ink *paint_of(const struct dungeon_theme *theme, char pixel)
{
    const char *name = strchr(pixel_names, pixel);
    return name != NULL ? &theme->paints[name - pixel_names] : NULL;
}

static void draw_blocks(const struct canvas *canvas, struct point at, const struct ink *upper,
                        const struct ink *lower)
{
    uint32_t top = upper != NULL ? upper->style.fg : canvas->grid->background;
    uint32_t bottom = lower != NULL ? lower->style.fg : canvas->grid->background;
    if (upper == NULL && lower != NULL) {
        grid_put(canvas->grid, at.x, at.y, U'▄', (struct style){bottom, top, 0});
    } else {
        grid_put(canvas->grid, at.x, at.y, top == bottom ? ' ' : U'▀',
                 (struct style){top, bottom, 0});
    }
}

/* Dark paints have a glyph, since they would be black as a background in sixteen colours. */
static void draw_ascii(const struct canvas *canvas, struct point at, const struct ink *upper,
                       const struct ink *lower)
{
    if (upper != NULL && lower != NULL) {
        uint32_t bg = upper->ascii == ' ' ? upper->style.fg : COLOUR_NONE;
        grid_put(canvas->grid, at.x, at.y, upper->ascii, (struct style){upper->style.fg, bg, 0});
    } else if (upper != NULL) {
        grid_put(canvas->grid, at.x, at.y, '"', style_of(upper->style.fg));
    } else if (lower != NULL) {
        grid_put(canvas->grid, at.x, at.y, ',', style_of(lower->style.fg));
    }
}

static void draw_cell(const struct canvas *canvas, const struct dungeon_theme *theme,
                      struct point at, char upper, char lower)
{
    if (upper == STAR || lower == STAR) {
        canvas_put(canvas, at.x, at.y, &theme->inks[DUNGEON_INK_STAR]);
    } else if (canvas->unicode) {
        draw_blocks(canvas, at, paint_of(theme, upper), paint_of(theme, lower));
    } else {
        draw_ascii(canvas, at, paint_of(theme, upper), paint_of(theme, lower));
    }
}

void picture_draw(const struct canvas *canvas, const struct dungeon_theme *theme,
                  struct point corner, enum outcome outcome)
{
    const char *const *rows = outcome == OUTCOME_DIED  ? tombstone
                              : outcome == OUTCOME_WON ? chalice
                                                       : stairs;
    for (int y = 0; y < PICTURE_HEIGHT; y++, rows += 2) {
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            struct point at = {corner.x + x, corner.y + y};
            draw_cell(canvas, theme, at, rows[0][x], rows[1][x]);
        }
    }
}
