/* A city's shops and its portal, as one panel with a counter for each kind of choice. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_SHOP_H
#define ROGUEHOLD_VIEW_DUNGEON_SHOP_H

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

struct shop_view {
    enum choice_kind counter;
    int row;
};

struct shop_view shop_open(enum shop shop);

/* The shops are a key apart from each other. The portal stands alone. */
enum dungeon_reply shop_key(struct shop_view *view, const struct sight *sight, struct key key,
                            struct action *action);

/* Draws over another screen. The last lines of the scene's log say how each deal went. */
void shop_draw(struct shop_view *view, const struct dungeon_scene *scene,
               const struct canvas *canvas);

#endif
