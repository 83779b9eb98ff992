#include "roguehold/view/dungeon/storefront.h"

#include "roguehold/view/keys/keymap.h"
#include "roguehold/view/ui/widgets.h"
#include "signs.h"
#include "view/dungeon/column.h"
#include "wares.h"

enum {
    PANEL_WIDTH = 88,
    PANEL_HEIGHT = 27,
    SIDE_WIDTH = SIGN_WIDTH + 2,
    GUTTER = 3,
    DETAIL_ROWS = 4,
    LOG_ROWS = 2,
};

const char *const shop_names[SHOP_COUNT] = {"merchant", "healer", "smith", "gate"};

static const enum shop keepers[CHOICE_KIND_COUNT] = {
    [CHOICE_BUY] = SHOP_MERCHANT, [CHOICE_SELL] = SHOP_MERCHANT, [CHOICE_HEAL] = SHOP_HEALER,
    [CHOICE_CRAFT] = SHOP_SMITH,  [CHOICE_GIVE] = SHOP_SMITH,    [CHOICE_PORTAL] = SHOP_PORTAL,
};

/* The choices of one counter, which follow each other in the sight's list. */
struct shelf {
    const struct choice *first;
    int count;
};

struct storefront storefront_open(enum shop shop)
{
    enum choice_kind counter = CHOICE_BUY;
    while (keepers[counter] != shop) {
        counter++;
    }
    return (struct storefront){.counter = counter};
}

/* Also keeps the view's row on the shelf, which shrinks as things are sold. */
static struct shelf shelf_of(struct storefront *view, const struct sight *sight)
{
    struct shelf shelf = {0};
    for (int i = sight->choices.count - 1; i >= 0; i--) {
        if (sight->choices.list[i].kind == view->counter) {
            shelf = (struct shelf){&sight->choices.list[i], shelf.count + 1};
        }
    }
    view->row = int_clamp(view->row, 0, shelf.count - 1);
    return shelf;
}

/* A deal takes two clicks, even on the row that is already chosen: it cannot be taken back. */
static enum dungeon_reply click(struct storefront *view, struct shelf shelf, struct point at,
                                struct action *action)
{
    for (int tab = 0; tab < STOREFRONT_TABS; tab++) {
        if (rect_contains(view->tabs[tab], at)) {
            *view = (struct storefront){.counter = (enum choice_kind)(CHOICE_BUY + tab)};
            return DUNGEON_HANDLED;
        }
    }
    int row = view->top + at.y - view->shelf.y;
    if (!rect_contains(view->shelf, at) || row >= shelf.count) {
        return DUNGEON_NOT_MINE;
    }
    bool is_second = view->is_clicked && row == view->row;
    view->row = row;
    view->is_clicked = !is_second;
    *action = action_choose(&shelf.first[row]);
    return is_second ? DUNGEON_ACTION : DUNGEON_HANDLED;
}

static enum dungeon_reply take_mouse(struct storefront *view, const struct sight *sight,
                                     struct key key, struct action *action)
{
    int turn = (key.code == KEY_WHEEL_DOWN) - (key.code == KEY_WHEEL_UP);
    view->row += turn;
    struct shelf shelf = shelf_of(view, sight);
    if (turn != 0) {
        view->is_clicked = false;
        return DUNGEON_HANDLED;
    }
    return key.code == KEY_MOUSE_PRESS ? click(view, shelf, key.at, action) : DUNGEON_NOT_MINE;
}

enum dungeon_reply storefront_key(struct storefront *view, const struct sight *sight,
                                  struct key key, struct action *action)
{
    if (key_is_mouse(key)) {
        return take_mouse(view, sight, key, action);
    }
    view->is_clicked = false;
    enum intent intent = keymap_intent(key, KEYMAP_EVERYWHERE);
    int down = (intent == INTENT_SOUTH) - (intent == INTENT_NORTH);
    int across = (intent == INTENT_EAST || key.code == KEY_TAB) - (intent == INTENT_WEST);
    view->row += down;
    struct shelf shelf = shelf_of(view, sight);
    if (across != 0 && view->counter != CHOICE_PORTAL) {
        int place = ((int)view->counter - CHOICE_BUY + STOREFRONT_TABS + across) % STOREFRONT_TABS;
        *view = (struct storefront){.counter = (enum choice_kind)(CHOICE_BUY + place)};
    }
    if (intent == INTENT_CHAT && shelf.count > 0) {
        *action = action_choose(&shelf.first[view->row]);
        return DUNGEON_ACTION;
    }
    return down != 0 || across != 0 || intent == INTENT_CHAT ? DUNGEON_HANDLED : DUNGEON_NOT_MINE;
}

/* Beside the smith's counters stands what the hero has gathered, and elsewhere how it fights. */
static void draw_customer(const struct dungeon_scene *scene, const struct canvas *canvas,
                          struct rect area, enum shop shop)
{
    const struct hero *hero = &scene->sight->hero;
    signs_draw(canvas, scene->theme, (struct point){area.x + 1, area.y + 1}, shop);
    struct column column = {canvas,
                            {area.x, area.y + SIGN_HEIGHT + 2, area.w, area.h - SIGN_HEIGHT - 2}};
    column_health(&column, hero);
    column_number(&column, "dungeon.label.purse", INK_GOLD, hero->purse);
    column_take(&column);
    if (shop == SHOP_SMITH) {
        column_pouch(&column, scene->rules, &hero->pouch);
        return;
    }
    struct fighter fighter = hero_as_fighter(scene->rules, hero);
    column_number(&column, "dungeon.label.strength", INK_BRIGHT, hero->stats[STAT_STRENGTH]);
    column_number(&column, "dungeon.label.agility", INK_BRIGHT, hero->stats[STAT_AGILITY]);
    column_weapon(&column, scene->rules, &fighter);
}

static void draw_tabs(struct storefront *view, const struct canvas *canvas, struct rect row)
{
    if (view->counter == CHOICE_PORTAL) {
        canvas_text(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_BRIGHT),
                    catalog_say(canvas->words, "shop.where_to", NULL).text);
        return;
    }
    int x = row.x;
    for (enum choice_kind counter = CHOICE_BUY; counter <= CHOICE_GIVE; counter++) {
        bool is_open = counter == view->counter;
        struct phrase name =
            catalog_say_in(canvas->words, "shop.counter", choice_kind_names[counter], NULL);
        int width = canvas_text(canvas, x, row.y, row.x + row.w - x,
                                canvas_style(canvas, is_open ? INK_SELECTED : INK_DIM),
                                catalog_say(canvas->words, is_open ? "shop.open_tab" : "shop.tab",
                                            ARGS(ARG_TEXT("name", name.text)))
                                    .text);
        view->tabs[counter - CHOICE_BUY] = (struct rect){x, row.y, width, 1};
        x += width;
    }
}

static void draw_shelf(struct storefront *view, const struct dungeon_scene *scene,
                       const struct canvas *canvas, struct rect area, struct shelf shelf)
{
    int top = view->row / area.h * area.h;
    view->shelf = area;
    view->top = top;
    for (int i = top; i < int_min(shelf.count, top + area.h); i++) {
        struct rect row = {area.x, area.y + i - top, area.w, 1};
        if (i == view->row) {
            widget_selection(canvas, row);
        }
        wares_draw_row(scene, canvas, (struct rect){row.x + 2, row.y, row.w - 3, 1},
                       &shelf.first[i]);
    }
    if (shelf.count == 0) {
        canvas_wrapped(
            canvas, area, canvas_style(canvas, INK_DIM),
            catalog_say_in(canvas->words, "shop.empty", choice_kind_names[view->counter], NULL)
                .text);
    }
    if (shelf.count > area.h) {
        canvas_right(canvas, area.x, area.y + area.h, area.w, canvas_style(canvas, INK_DIM),
                     catalog_say(canvas->words, "page.range",
                                 ARGS(ARG_NUMBER("first", top + 1),
                                      ARG_NUMBER("last", int_min(shelf.count, top + area.h)),
                                      ARG_NUMBER("total", shelf.count)))
                         .text);
    }
}

static void draw_counter(struct storefront *view, const struct dungeon_scene *scene,
                         const struct canvas *canvas, struct rect area)
{
    const struct ink *rule = &canvas->theme->inks[INK_RULE];
    struct rect log = {area.x, area.y + area.h - LOG_ROWS, area.w, LOG_ROWS};
    struct rect detail = {area.x, log.y - DETAIL_ROWS, area.w, DETAIL_ROWS};
    struct rect list = {area.x, area.y + 3, area.w, detail.y - area.y - 4};
    struct shelf shelf = shelf_of(view, scene->sight);
    draw_tabs(view, canvas, (struct rect){area.x, area.y + 1, area.w, 1});
    canvas_fill(canvas, (struct rect){area.x, list.y - 1, area.w, 1}, rule);
    canvas_fill(canvas, (struct rect){area.x, detail.y - 1, area.w, 1}, rule);
    draw_shelf(view, scene, canvas, list, shelf);
    log.h = int_min(log.h, feed_new_height(scene->log, log.w));
    log.y += LOG_ROWS - log.h;
    detail.h = log.y - detail.y; /* it takes the rows that the log leaves */
    if (shelf.count > 0) {
        wares_draw_detail(scene, canvas, detail, &shelf.first[view->row]);
    }
    feed_draw(scene->log, canvas, log, 0);
}

void storefront_draw(struct storefront *view, const struct dungeon_scene *scene,
                     const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    enum shop shop = keepers[view->counter];
    struct rect body = {0, 0, canvas->grid->width, canvas->grid->height - 1};
    struct rect panel = widget_centre(body, PANEL_WIDTH, PANEL_HEIGHT);
    widget_shade(canvas, body);
    struct rect inside =
        widget_panel(canvas, panel, catalog_say_in(words, "landmark", shop_names[shop], NULL).text);
    draw_customer(scene, canvas, (struct rect){inside.x, inside.y, SIDE_WIDTH, inside.h}, shop);
    int left = SIDE_WIDTH + GUTTER;
    draw_counter(view, scene, canvas,
                 (struct rect){inside.x + left, inside.y, inside.w - left, inside.h});
    widget_panel_footer(canvas, panel, catalog_say(words, "dungeon.close", NULL).text);
    widget_hints(canvas,
                 catalog_say_in(words, "shop.hints", choice_kind_names[view->counter], NULL).text);
}
