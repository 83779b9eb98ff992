/* The satchel: choosing a slot, and using, dropping or giving away what is in it. */
#include "hero_in_town.h"
#include "roguehold/base/memory.h"
#include "roguehold/service/players/estates.h"
#include "roguehold/service/world/wilds.h"
#include "roguehold/view/life/satchel_view.h"
#include "town_life.h"

struct satchel_panel {
    struct panel panel;
    int slot;
    struct phrase notice;
};

/* What a verb did: the message "satchel.did.ID", and the number in it. */
struct satchel_result {
    const char *id;
    int amount;
};

static struct satchel_panel *self_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct satchel_panel, panel);
}

static struct satchel_result use(struct player *player, int slot)
{
    static const char *const ids[] = {
        [ESTATE_HEALED] = "healed",   [ESTATE_STOCKED] = "stocked",
        [ESTATE_UNHURT] = "unhurt",   [ESTATE_STOCK_FULL] = "stock_full",
        [ESTATE_USELESS] = "useless",
    };
    int amount = 0;
    enum estate_use outcome = estate_use(player->players->lore, &player->estate, slot, &amount);
    return (struct satchel_result){ids[outcome], amount};
}

static struct satchel_result drop(struct player *player, int slot, int count)
{
    return (struct satchel_result){wilds_drop(player, slot, count) ? "dropped" : "no_ground",
                                   count};
}

static struct satchel_result drop_one(struct player *player, int slot)
{
    return drop(player, slot, 1);
}

static struct satchel_result drop_all(struct player *player, int slot)
{
    return drop(player, slot, player->estate.satchel[slot].count);
}

static struct satchel_result give(struct player *player, int slot)
{
    const struct presence *presence = &player->presence;
    if (!city_tile_at(presence->city, presence->figure.stance.at).is_town) {
        return (struct satchel_result){"not_in_town", 0};
    }
    int renown = estate_donate(player->players->lore, &player->estate, slot, LORE_STACK_MOST);
    return (struct satchel_result){renown > 0 ? "gave" : "unwanted", renown};
}

struct phrase satchel_do(struct session *session, enum satchel_verb verb, int slot)
{
    static struct satchel_result (*const verbs[])(struct player * player, int slot) = {
        [SATCHEL_USE] = use,
        [SATCHEL_DROP_ONE] = drop_one,
        [SATCHEL_DROP_ALL] = drop_all,
        [SATCHEL_GIVE] = give,
    };
    const struct stack stack = session->player->estate.satchel[slot];
    struct satchel_result result = verbs[verb](session->player, slot);
    input_charge(session);
    estates_touch(session->player);
    return catalog_say_in(
        session->words, "satchel.did", result.id,
        ARGS(ARG_NOUN("good", "good", stack.good), ARG_NUMBER("amount", result.amount)));
}

static bool take_verb(struct session *session, uint32_t place)
{
    static const struct {
        uint32_t key;
        enum satchel_verb verb;
    } verbs[] = {{INTENT_CHAT, SATCHEL_USE},
                 {INTENT_INTERACT, SATCHEL_USE},
                 {INTENT_DROP, SATCHEL_DROP_ONE},
                 {INTENT_DROP_ALL, SATCHEL_DROP_ALL},
                 {INTENT_GIVE, SATCHEL_GIVE}};
    struct satchel_panel *self = self_of(session);
    bool may_act =
        session->player->estate.satchel[self->slot].count > 0 && !session->hall->is_paused;
    for (int i = 0; may_act && i < COUNT_OF(verbs); i++) {
        if (verbs[i].key == place) {
            self->notice = satchel_do(session, verbs[i].verb, self->slot);
            return true;
        }
    }
    return false;
}

/* A click chooses a slot, and a second one uses it. */
static bool click(struct session *session, struct point at)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    int slot = satchel_view_pick(terminal->columns, terminal->rows, at);
    if (slot == self_of(session)->slot) {
        take_verb(session, INTENT_CHAT);
    } else if (slot >= 0) {
        self_of(session)->slot = slot;
    }
    return slot >= 0;
}

static bool satchel_key(struct session *session, struct key key)
{
    struct satchel_panel *self = self_of(session);
    if (key_is_mouse(key)) {
        return key.code == KEY_MOUSE_PRESS && click(session, key.at);
    }
    enum intent verb = keymap_intent(key, KEYMAP_SATCHEL);
    enum intent intent = verb != INTENT_NONE ? verb : keymap_intent(key, KEYMAP_TOWN);
    enum direction direction = NORTH;
    self->notice.text[0] = '\0';
    if (keymap_direction(intent, &direction)) {
        self->slot = satchel_view_step(self->slot, direction);
    } else if (key.code == KEY_TAB && player_has_living_hero(session->player)) {
        panel_open_hero(session, PAGE_BACKPACK);
    } else if (key.code == KEY_TAB) {
        self->notice = catalog_say(session->words, "satchel.did.no_hero", NULL);
    } else if (intent == INTENT_SATCHEL || (intent == INTENT_NONE && key_place(key) == 'q')) {
        session_set_panel(session, NULL);
    } else {
        return take_verb(session, intent);
    }
    return true;
}

static void satchel_show(struct session *session, const struct canvas *canvas)
{
    const struct satchel_panel *self = self_of(session);
    const struct player *player = session->player;
    satchel_view_draw(&(struct satchel_view){player->players->lore, &player->estate, self->slot,
                                             self->notice.text},
                      canvas);
}

void panel_open_satchel(struct session *session)
{
    struct satchel_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){
        .key = satchel_key, .draw = satchel_show, .covers_screen = true, .takes_mouse = true};
    session_set_panel(session, &self->panel);
}
