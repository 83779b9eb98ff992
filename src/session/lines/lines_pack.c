/* What is carried, in line mode: the hero's backpack, and in a city the player's satchel too. */
#include "lines_places.h"
#include "roguehold/view/prose/prose_town.h"
#include "session/commands/commands.h"
#include "session/places.h"
#include "session/town/town_life.h"

enum {
    ANY_KIND = -1
};

static bool is_in_city(const struct session *session)
{
    return session->player->whereabouts == PLAYER_IN_TOWN;
}

static bool has_hero_at_hand(const struct session *session)
{
    return !is_in_city(session) || player_hero_is_in_town(session->player);
}

bool lines_pack_inventory(struct session *session, char *arguments)
{
    (void)arguments;
    struct prose *prose = lines_prose(session);
    if (is_in_city(session)) {
        prose_estate_satchel(prose, &session->player->estate);
    }
    if (player_has_living_hero(session->player)) {
        const struct dungeon_scene scene = places_perceive(session);
        if (is_in_city(session)) {
            prose_heading(prose, catalog_say(session->words, "lines.pack.heros", NULL).text);
        }
        prose_hero_pack(prose, &scene);
    }
    return true;
}

bool lines_pack_score(struct session *session, char *arguments)
{
    (void)arguments;
    const struct player *player = session->player;
    struct prose *prose = lines_prose(session);
    if (is_in_city(session)) {
        prose_heading(prose, player->account.name.text);
        prose_estate_standing(prose, player->players->lore, &player->estate);
    }
    if (player_has_living_hero(player)) {
        const struct dungeon_scene scene = places_perceive(session);
        prose_hero_sheet(prose, &scene);
    } else {
        prose_say(prose, TONE_PLAIN, "hero.none", NULL);
    }
    return true;
}

/* The index is the kind times PACK_SLOTS, plus the slot; -1 if there is none. */
static int find_in_pack(struct session *session, int kind, const char *name)
{
    const struct dungeon_scene scene = places_perceive(session);
    const struct pack *pack = &scene.sight->hero.pack;
    struct naming naming = naming_read(session->words, name);
    for (int each = 0; each < PACK_KINDS; each++) {
        for (int slot = 0; (kind == ANY_KIND || kind == each) && slot < pack->counts[each];
             slot++) {
            int index = each * PACK_SLOTS + slot;
            naming_offer_noun(&naming, index, session->words, "item",
                              scene.rules->items[pack->items[each][slot].type].id);
            naming_offer_noun(&naming, index, session->words, "lines.kind", item_kind_names[each]);
        }
    }
    return naming.chosen;
}

static int find_in_satchel(const struct session *session, const char *name)
{
    const struct stack *satchel = session->player->estate.satchel;
    struct naming naming = naming_read(session->words, name);
    naming.ordinal = 1;
    for (int slot = 0; naming.text[0] != '\0' && slot < SATCHEL_SLOTS; slot++) {
        if (satchel[slot].count > 0) {
            naming_offer_noun(&naming, slot, session->words, "good", satchel[slot].good);
        }
    }
    return is_in_city(session) ? naming.chosen : -1;
}

bool lines_pack_examine(struct session *session, const char *name)
{
    const struct player *player = session->player;
    int slot = find_in_satchel(session, name);
    if (slot >= 0) {
        prose_estate_good(lines_prose(session), player->players->lore,
                          &player->estate.satchel[slot]);
        return true;
    }
    int index = player_has_living_hero(player) ? find_in_pack(session, ANY_KIND, name) : -1;
    if (index >= 0) {
        const struct dungeon_scene scene = places_perceive(session);
        prose_hero_item(lines_prose(session), &scene,
                        scene.sight->hero.pack.items[index / PACK_SLOTS][index % PACK_SLOTS]);
    }
    return index >= 0;
}

static void say_not_carried(struct session *session, const char *name)
{
    session_say(session, TONE_WARNING, "lines.pack.not_carried", ARGS(ARG_TEXT("typed", name)));
}

static void do_in_satchel(struct session *session, enum satchel_verb verb, const char *name)
{
    int slot = find_in_satchel(session, name);
    if (slot < 0) {
        say_not_carried(session, name);
    } else if (session_may_act(session)) {
        prose_add(lines_prose(session), TONE_PLAIN, satchel_do(session, verb, slot).text);
    }
}

static void use_from_pack(struct session *session, int kind, const char *name)
{
    int index = find_in_pack(session, kind, name);
    if (index < 0) {
        say_not_carried(session, name);
    } else if (session_may_act(session)) {
        lines_dungeon_act(session,
                          (struct action){.kind = ACTION_USE,
                                          .item_kind = (enum item_kind)(index / PACK_SLOTS),
                                          .slot = index % PACK_SLOTS});
    }
}

static void use_named(struct session *session, int kind, const char *name)
{
    if (find_in_satchel(session, name) >= 0) {
        do_in_satchel(session, SATCHEL_USE, name);
    } else if (has_hero_at_hand(session)) {
        use_from_pack(session, kind, name);
    } else if (player_has_living_hero(session->player) && find_in_pack(session, kind, name) >= 0) {
        session_say(session, TONE_WARNING, "hero.is_frozen", NULL);
    } else {
        say_not_carried(session, name);
    }
}

/* With no name, the only one is used, and of several the player is asked which. */
static bool use_kind(struct session *session, enum item_kind kind, const char *name)
{
    static const char *const commands[PACK_KINDS] = {[ITEM_WEAPON] = "wield",
                                                     [ITEM_FOOD] = "eat",
                                                     [ITEM_ELIXIR] = "drink",
                                                     [ITEM_SCROLL] = "read"};
    if (name[0] != '\0' || !has_hero_at_hand(session)) {
        if (name[0] != '\0') {
            use_named(session, (int)kind, name);
        }
        return name[0] != '\0';
    }
    const struct dungeon_scene scene = places_perceive(session);
    int count = scene.sight->hero.pack.counts[kind];
    if (count == 1) {
        use_from_pack(session, (int)kind, "");
        return true;
    }
    prose_add(lines_prose(session), TONE_PLAIN,
              catalog_say_in(session->words, count > 0 ? "lines.pack.which" : "dungeon.lack",
                             item_kind_names[kind], NULL)
                  .text);
    prose_hero_pocket(lines_prose(session), &scene, kind);
    session->lines->open_list = count > 0 ? commands[kind] : NULL;
    return true;
}

bool lines_pack_use(struct session *session, char *arguments)
{
    if (arguments[0] != '\0') {
        use_named(session, ANY_KIND, arguments);
    }
    return arguments[0] != '\0';
}

bool lines_pack_wield(struct session *session, char *arguments)
{
    return use_kind(session, ITEM_WEAPON, arguments);
}

bool lines_pack_eat(struct session *session, char *arguments)
{
    return use_kind(session, ITEM_FOOD, arguments);
}

bool lines_pack_drink(struct session *session, char *arguments)
{
    return use_kind(session, ITEM_ELIXIR, arguments);
}

bool lines_pack_read(struct session *session, char *arguments)
{
    return use_kind(session, ITEM_SCROLL, arguments);
}

bool lines_pack_drop(struct session *session, char *arguments)
{
    struct phrase copy;
    text_copy(copy.text, sizeof copy.text, arguments);
    char *rest = copy.text;
    bool drops_all = lines_word_is(session, commands_take_word(&rest), "all");
    const char *name = drops_all ? rest : arguments;
    if (!is_in_city(session)) {
        session_say(session, TONE_PLAIN, "lines.pack.no_dropping", NULL);
    } else if (name[0] != '\0') {
        do_in_satchel(session, drops_all ? SATCHEL_DROP_ALL : SATCHEL_DROP_ONE, name);
    }
    return !is_in_city(session) || name[0] != '\0';
}

bool lines_pack_donate(struct session *session, char *arguments)
{
    if (arguments[0] != '\0') {
        do_in_satchel(session, SATCHEL_GIVE, arguments);
    }
    return arguments[0] != '\0';
}
