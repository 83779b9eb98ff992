#include "signs.h"

#include "roguehold/view/ui/sprite.h"

/* clang-format off */
static const char *const signs[SHOP_COUNT][2 * SIGN_HEIGHT] = {
    [SHOP_MERCHANT] = {
        "        Oo        ",
        "  OOOOOOOooooooo  ",
        "   #    ox    #   ",
        "   #    ox    #   ",
        "  # #   ox   # #  ",
        "  # #   ox   # #  ",
        " # O #  ox  # r # ",
        " #OoO#  ox  #brr# ",
        "Oooooox ox Oooooox",
        " oooxx  ox  oooxx ",
        "        ox        ",
        "       Ooox       ",
        "     OOooooxx     ",
        "    xxxxxxxxxx    ",
    },
    [SHOP_HEALER] = {
        "       xxxx       ",
        "  .    xxxx       ",
        "      bbbbbb    . ",
        "       b  b       ",
        "       b  b       ",
        "     bb    bb     ",
        " w  b m      b    ",
        "ww brmrrrrrrrrb  w",
        "wv brrrrmmrrrrb ww",
        " v brrrmmmmrrrb vw",
        "wv brrrmmmmrrrb v ",
        " vw brrrmmrrrb wv ",
        " v   bbrrrrbb   v ",
        "vvv    bbbb    vvv",
    },
    [SHOP_SMITH] = {
        "       HH#        ",
        "  .    H##xxxxxxx ",
        "       H##xxxxxxx ",
        "    O  ##=  .     ",
        " o                ",
        "     roOOOor      ",
        "HHHHHHHHHHHHHHHH= ",
        " ###############= ",
        "   ############=  ",
        "      ######=     ",
        "       ####=      ",
        "       ####=      ",
        "     H#######=    ",
        "    ===========   ",
    },
    [SHOP_PORTAL] = {
        "      HHHH#=      ",
        "    HH#bbbb##=    ",
        "   H#bbbbbbbb#=   ",
        "  H#bbbmmmmbbb#=  ",
        "  H#bbmbbbbmbb#=  ",
        "  H#bmbbmmbbmb#=  ",
        "  H#bmbmbbmbmb#=  ",
        "  H#bmbmbbbbmb#=  ",
        "  H#bmbbmmmmbb#=  ",
        "  H#bbmbbbbbbb#=  ",
        "  H#bbbmmmmmbb#=  ",
        "  H#bbbbbbbbbb#=  ",
        " HHHHHHHHHHHHHHH= ",
        "==================",
    },
};
/* clang-format on */

void signs_draw(const struct canvas *canvas, const struct dungeon_theme *theme, struct point corner,
                enum shop shop)
{
    sprite_draw(canvas, &(struct sprite){signs[shop], 2 * SIGN_HEIGHT, PAINT_LEGEND}, theme->paints,
                corner);
}
