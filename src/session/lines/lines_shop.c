/* A city's counters in line mode. Each command lists its own, or deals in what is named. */
#include "lines_places.h"
#include "session/places.h"
#include "session/town/hero_in_town.h"

/* A counter's command has the name of its kind of choice. */
static void list_counter(struct session *session, enum choice_kind kind)
{
    const struct dungeon_scene scene = places_perceive(session);
    prose_counter(lines_prose(session), &scene, kind);
    session->lines->open_list = kind != CHOICE_HEAL ? choice_kind_names[kind] : NULL;
}

void lines_shop_open(struct session *session, enum shop shop)
{
    prose_heading(lines_prose(session),
                  catalog_say_in(session->words, "landmark", shop_names[shop], NULL).text);
    list_counter(session, storefront_open(shop).counter);
    if (shop == SHOP_MERCHANT || shop == SHOP_SMITH) {
        prose_say(lines_prose(session), TONE_PLAIN,
                  shop == SHOP_SMITH ? "lines.counter.also_give" : "lines.counter.also_sell", NULL);
    }
}

/* A portal goes by its floor, and the rest by name or by their number in the list. */
static const struct choice *find_ware(struct session *session, enum choice_kind kind,
                                      const char *name)
{
    const struct dungeon_scene scene = places_perceive(session);
    const struct choices *choices = &scene.sight->choices;
    struct naming naming = naming_read(session->words, name);
    for (int i = 0; i < choices->count; i++) {
        const struct choice *choice = &choices->list[i];
        if (choice->kind != kind) {
            continue;
        }
        if (kind == CHOICE_HEAL ||
            (kind == CHOICE_PORTAL && naming.has_number && choice->amount == naming.ordinal)) {
            return choice;
        }
        if (kind != CHOICE_PORTAL) {
            naming_offer_noun(&naming, i, session->words, "item",
                              scene.rules->items[choice->item.type].id);
        }
    }
    return naming.chosen >= 0 ? &choices->list[naming.chosen] : NULL;
}

static bool deal(struct session *session, enum choice_kind kind, const char *name)
{
    if (!hero_in_town_may_shop(session)) {
        return true;
    }
    if (name[0] == '\0' && kind != CHOICE_HEAL) {
        list_counter(session, kind);
        return true;
    }
    const struct choice *choice = find_ware(session, kind, name);
    if (choice == NULL) {
        session_say(session, TONE_WARNING, "lines.counter.missing",
                    ARGS(ARG_TEXT("typed", name),
                         ARG_TEXT("command", prose_command(choice_kind_names[kind]).text)));
    } else if (session_may_act(session)) {
        lines_dungeon_act(session, action_choose(choice));
    }
    return true;
}

bool lines_shop_buy(struct session *session, char *arguments)
{
    return deal(session, CHOICE_BUY, arguments);
}

bool lines_shop_sell(struct session *session, char *arguments)
{
    return deal(session, CHOICE_SELL, arguments);
}

bool lines_shop_heal(struct session *session, char *arguments)
{
    return deal(session, CHOICE_HEAL, arguments);
}

bool lines_shop_craft(struct session *session, char *arguments)
{
    return deal(session, CHOICE_CRAFT, arguments);
}

bool lines_shop_give(struct session *session, char *arguments)
{
    return deal(session, CHOICE_GIVE, arguments);
}

bool lines_shop_portal(struct session *session, char *arguments)
{
    return deal(session, CHOICE_PORTAL, arguments);
}
