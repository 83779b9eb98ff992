#include "hero_in_town.h"

#include <strings.h>

#include "roguehold/base/memory.h"
#include "roguehold/view/dungeon/dungeon_menu.h"
#include "session/lines/lines_commands.h"
#include "session/places.h"
#include "town_life.h"

struct shop_panel {
    struct panel panel;
    struct storefront view;
};

struct hero_panel {
    struct panel panel;
    struct dungeon_view view;
};

static struct storefront *shop_of(const struct session *session)
{
    return &CONTAINER_OF(session->panel, struct shop_panel, panel)->view;
}

static struct dungeon_view *pages_of(const struct session *session)
{
    return &CONTAINER_OF(session->panel, struct hero_panel, panel)->view;
}

static bool take_shop_key(struct session *session, struct key key)
{
    struct action action;
    enum dungeon_reply reply =
        storefront_key(shop_of(session), places_perceive(session).sight, key, &action);
    enum intent intent = keymap_intent(key, KEYMAP_EVERYWHERE);
    if (reply == DUNGEON_ACTION && !session->hall->is_paused) {
        places_act(session, action);
    } else if (intent == INTENT_SHOP) {
        session_set_panel(session, NULL);
        return true;
    }
    return reply != DUNGEON_NOT_MINE || hero_in_town_key(session, intent);
}

static void show_shop(struct session *session, const struct canvas *canvas)
{
    struct dungeon_scene scene = places_perceive(session);
    storefront_draw(shop_of(session), &scene, canvas);
}

bool hero_in_town_may_shop(struct session *session)
{
    if (!player_hero_is_in_town(session->player)) {
        session_say(session, TONE_WARNING,
                    player_has_living_hero(session->player) ? "shop.hero_is_below" : "shop.no_hero",
                    NULL);
    }
    return player_hero_is_in_town(session->player);
}

void panel_open_shop(struct session *session, enum shop shop)
{
    if (!hero_in_town_may_shop(session)) {
        return;
    }
    if (session->lines != NULL) {
        lines_shop_open(session, shop);
        return;
    }
    struct shop_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){
        .key = take_shop_key, .draw = show_shop, .needs_hero = true, .takes_mouse = true};
    self->view = storefront_open(shop);
    session_set_panel(session, &self->panel);
    world_halt(&session->player->presence);
    feed_age(&session->chat);
}

static enum dungeon_reply offer_to_pages(struct session *session, struct key key,
                                         struct action *action)
{
    struct dungeon_view *view = pages_of(session);
    enum dungeon_reply reply =
        dungeon_menu_is_open(view)
            ? dungeon_menu_key(view, places_perceive(session).sight, key, action)
            : DUNGEON_NOT_MINE;
    return reply != DUNGEON_NOT_MINE ? reply : dungeon_view_key(view, key, action);
}

/* The pages are the dungeon's own, and the panel goes when they are shut. */
static bool take_hero_key(struct session *session, struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_EVERYWHERE);
    if (intent == INTENT_SHOP) {
        return hero_in_town_key(session, intent);
    }
    if (key.code == KEY_TAB) {
        panel_open_satchel(session);
        return true;
    }
    if (intent == INTENT_CHOICES) {
        return false;
    }
    struct action action;
    enum dungeon_reply reply = offer_to_pages(session, key, &action);
    if (pages_of(session)->page == PAGE_MAP) {
        session_set_panel(session, NULL);
    }
    if (reply == DUNGEON_ACTION && !player_hero_is_in_town(session->player)) {
        session_say(session, TONE_WARNING, "hero.is_frozen", NULL);
    } else if (reply == DUNGEON_ACTION && !session->hall->is_paused) {
        places_act(session, action);
    }
    return reply != DUNGEON_NOT_MINE;
}

static void show_hero(struct session *session, const struct canvas *canvas)
{
    struct dungeon_scene scene = places_perceive(session);
    dungeon_view_draw_page(pages_of(session), &scene, canvas);
}

void panel_open_hero(struct session *session, enum dungeon_page page)
{
    if (!player_has_living_hero(session->player)) {
        session_say(session, TONE_WARNING, "hero.none", NULL);
        return;
    }
    struct hero_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){
        .key = take_hero_key, .draw = show_hero, .needs_hero = true, .takes_mouse = true};
    self->view.page = page;
    session_set_panel(session, &self->panel);
}

bool hero_in_town_key(struct session *session, enum intent intent)
{
    if (intent == INTENT_SHOP) {
        panel_open_shop(session, SHOP_MERCHANT);
    } else if (intent == INTENT_BACKPACK) {
        panel_open_hero(session, PAGE_BACKPACK);
    } else if (intent == INTENT_CHARACTER) {
        panel_open_hero(session, PAGE_CHARACTER);
    } else if (intent == INTENT_POUCH) {
        panel_open_hero(session, PAGE_POUCH);
    } else {
        return false;
    }
    return true;
}

/* By its id or its name. False if there is no such shop. */
static bool open_named(struct session *session, const char *name)
{
    for (enum shop shop = SHOP_MERCHANT; shop < SHOP_PORTAL; shop++) {
        if (strcasecmp(name, shop_names[shop]) == 0 ||
            text_is_alike(
                name, catalog_say_in(session->words, "landmark", shop_names[shop], NULL).text)) {
            panel_open_shop(session, shop);
            return true;
        }
    }
    return false;
}

void hero_in_town_visit(struct session *session, const char *landmark)
{
    if (session->panel == NULL && session->prompt == NULL && !session_is_waiting(session)) {
        open_named(session, landmark);
    }
}

bool hero_in_town_shop(struct session *session, char *arguments)
{
    return open_named(session, arguments[0] != '\0' ? arguments : shop_names[SHOP_MERCHANT]);
}
