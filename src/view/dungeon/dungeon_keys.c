#include "parts.h"
#include "roguehold/view/keys/keymap.h"

enum {
    PAGE_ROWS = 10 /* that a paging key scrolls */
};

static const struct opener {
    enum intent intent;
    enum dungeon_page page;
    enum item_kind menu;
} openers[] = {
    {INTENT_WEAPONS, PAGE_MENU, ITEM_WEAPON},
    {INTENT_FOOD, PAGE_MENU, ITEM_FOOD},
    {INTENT_ELIXIRS, PAGE_MENU, ITEM_ELIXIR},
    {INTENT_SCROLLS, PAGE_MENU, ITEM_SCROLL},
    {.intent = INTENT_BACKPACK, .page = PAGE_BACKPACK},
    {.intent = INTENT_CHARACTER, .page = PAGE_CHARACTER},
    {.intent = INTENT_MESSAGES, .page = PAGE_HISTORY},
    {.intent = INTENT_POUCH, .page = PAGE_POUCH},
    {.intent = INTENT_CHOICES, .page = PAGE_CHOICES},
};

/* A page's key opens it from anywhere, and closes it again. */
static bool turn_page(struct dungeon_view *view, enum intent intent)
{
    for (int i = 0; i < COUNT_OF(openers); i++) {
        if (openers[i].intent == intent) {
            bool is_open = view->page == openers[i].page && view->menu == openers[i].menu;
            view->page = is_open ? PAGE_MAP : openers[i].page;
            view->menu = openers[i].menu;
            view->list = (struct dungeon_list){0};
            view->scroll = 0;
            return true;
        }
    }
    return false;
}

static bool scroll_history(struct dungeon_view *view, enum intent intent)
{
    int rows = PAGE_ROWS * ((intent == INTENT_SCROLL_BACK) - (intent == INTENT_SCROLL_ON)) +
               (intent == INTENT_NORTH) - (intent == INTENT_SOUTH);
    view->scroll = int_clamp(view->scroll + rows, 0, FEED_MOST_BYTES);
    return rows != 0;
}

static enum dungeon_reply key_on_map(struct dungeon_view *view, enum intent intent,
                                     struct action *action)
{
    enum direction direction;
    if (keymap_direction(intent, &direction)) {
        *action = (struct action){.kind = ACTION_MOVE, .direction = direction};
        return DUNGEON_ACTION;
    }
    if (intent == INTENT_WAIT || intent == INTENT_SEARCH) {
        *action = (struct action){.kind = intent == INTENT_WAIT ? ACTION_WAIT : ACTION_SEARCH};
        return DUNGEON_ACTION;
    }
    if (intent == INTENT_BACK && view->tip != TIP_NONE) {
        view->tip = TIP_NONE;
        return DUNGEON_HANDLED;
    }
    if (intent == INTENT_SCROLL_BACK) {
        turn_page(view, INTENT_MESSAGES);
        return DUNGEON_HANDLED;
    }
    return DUNGEON_NOT_MINE;
}

/* A move key closes the page and spends no turn: the player cannot see where it would lead. */
static enum dungeon_reply key_on_page(struct dungeon_view *view, enum intent intent)
{
    enum direction direction;
    if (view->page == PAGE_HISTORY && scroll_history(view, intent)) {
        return DUNGEON_HANDLED;
    }
    if (intent == INTENT_BACK || intent == INTENT_CHAT || intent == INTENT_WAIT ||
        intent == INTENT_SEARCH || (intent >= INTENT_EXPLORE && intent <= INTENT_LOOK) ||
        keymap_direction(intent, &direction)) {
        view->page = PAGE_MAP;
        return DUNGEON_HANDLED;
    }
    return DUNGEON_NOT_MINE;
}

enum dungeon_reply dungeon_view_key(struct dungeon_view *view, struct key key,
                                    struct action *action)
{
    enum intent intent = keymap_intent(key, KEYMAP_DUNGEON);
    if (turn_page(view, intent)) {
        return DUNGEON_HANDLED;
    }
    return view->page == PAGE_MAP ? key_on_map(view, intent, action) : key_on_page(view, intent);
}

void dungeon_view_hear(struct dungeon_view *view, const struct events *events)
{
    overlay_hear(view, events);
    if (events->count > 0 && events->list[0].kind == EVENT_ASKS) {
        turn_page(view, INTENT_CHOICES);
    }
}
