/* A city's shops and its portal, as one panel with a counter for each kind of choice. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_STOREFRONT_H
#define ROGUEHOLD_VIEW_DUNGEON_STOREFRONT_H

#include "roguehold/view/dungeon/dungeon_view.h"

enum shop {
    SHOP_MERCHANT,
    SHOP_HEALER,
    SHOP_SMITH,
    SHOP_PORTAL,
    SHOP_COUNT
};

/* "merchant", "healer", "smith" and "gate": the landmarks at which they are found. */
extern const char *const shop_names[SHOP_COUNT];

enum {
    STOREFRONT_TABS = CHOICE_GIVE - CHOICE_BUY + 1
};

struct storefront {
    enum choice_kind counter;
    int row;
    bool is_clicked; /* the row was chosen by a click, so one more makes the deal */

    /* Where things were last drawn, so that a click means what the player saw. */
    struct rect tabs[STOREFRONT_TABS];
    struct rect shelf;
    int top; /* the first row in `shelf` */
};

struct storefront storefront_open(enum shop shop);

/* The shops are a key apart from each other. The portal stands alone. It takes the mouse too. */
enum dungeon_reply storefront_key(struct storefront *view, const struct sight *sight,
                                  struct key key, struct action *action);

/* Draws over another screen. The last lines of the scene's log say how each deal went. */
void storefront_draw(struct storefront *view, const struct dungeon_scene *scene,
                     const struct canvas *canvas);

#endif
