/* A conversation with a townsperson. */
#include <limits.h>
#include <stdio.h>

#include "hero_in_town.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/service/players/estates.h"
#include "roguehold/view/life/parley.h"
#include "session/commands/commands.h"
#include "session/lines/lines.h"
#include "town_life.h"

enum {
    TYPING_FRAME_MS = 50
};

struct dialogue_panel {
    struct panel panel;
    const struct person *person;
    const struct dialogue_node *node;
    int chosen;
    int64_t begun_ms; /* when the node's first letter was due */
    bool is_skipped;
    bool was_bumped; /* and no key has come since */
    struct timer typing_timer;
    struct rect reply_rows;
};

static struct dialogue_panel *self_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct dialogue_panel, panel);
}

static struct talker talker_of(struct player *player)
{
    return (struct talker){
        .lore = player->players->lore,
        .estate = &player->estate,
        .city = player->presence.city->id,
        .is_guest = player->account.password_hash[0] == '\0',
        .has_hero = player_has_living_hero(player),
        .hero_is_in_town = player_hero_is_in_town(player),
    };
}

static struct phrase speech_of(const struct session *session)
{
    const struct dialogue_panel *self = self_of(session);
    const struct player *player = session->player;
    char group[2 * LORE_ID_BYTES];
    snprintf(group, sizeof group, "talk.%s", self->person->dialogue->id);
    return catalog_say_in(
        session->words, group, self->node->id,
        ARGS(ARG_TEXT("name", player->account.name.text),
             ARG_NOUN("title", "rank", player->title->id),
             ARG_NOUN("city", "city", player->presence.city->id),
             ARG_NUMBER("renown", estate_renown(player->players->lore, &player->estate)),
             ARG_NUMBER("slain", player->estate.slain)));
}

static int letters_typed(const struct session *session)
{
    const struct dialogue_panel *self = self_of(session);
    const struct player *player = session->player;
    int64_t letters = (clock_ms() - self->begun_ms) / player->players->lore->tuning.letter_ms;
    bool is_whole = self->is_skipped || letters > INT_MAX ||
                    player->character.preferences.animation != ANIMATION_FULL;
    return is_whole ? INT_MAX : (int)letters;
}

static bool is_typing(const struct session *session)
{
    return letters_typed(session) < parley_letters(speech_of(session).text);
}

static void finish(struct session *session, const struct reply *reply)
{
    session_set_panel(session, NULL);
    for (int i = 0; i < reply->effects.count; i++) {
        const struct clause *effect = &reply->effects.list[i];
        if (effect->kind == REPLY_SCORES) {
            panel_open_scores(session, NULL, false);
        } else if (effect->kind == REPLY_SHOP) {
            hero_in_town_visit(session, effect->id);
        }
    }
}

/* May close the panel. */
static void answer(struct session *session, const struct reply *reply)
{
    struct dialogue_panel *self = self_of(session);
    const struct talker talker = talker_of(session->player);
    if (!dialogue_answer(reply, &talker)) {
        session_set_panel(session, NULL);
        session_say(session, TONE_WARNING, "parley.no_room", NULL);
        return;
    }
    if (reply->effects.count > 0) {
        estates_touch(session->player);
    }
    if (reply->next == DIALOGUE_END) {
        finish(session, reply);
        return;
    }
    self->node = &self->person->dialogue->nodes[reply->next];
    self->chosen = 0;
    self->begun_ms = clock_ms();
    self->is_skipped = false;
}

static bool walks_on(struct session *session, struct key key)
{
    struct presence *presence = &session->player->presence;
    const struct dialogue_panel *self = self_of(session);
    enum direction direction = NORTH;
    if (!self->was_bumped || !keymap_direction(keymap_intent(key, KEYMAP_TOWN), &direction) ||
        direction != presence->figure.stance.facing ||
        clock_ms() - self->begun_ms >= session->player->players->lore->tuning.walk_on_ms) {
        return false;
    }
    session_set_panel(session, NULL);
    world_step(presence, direction);
    return true;
}

/* The reply that a key or a click gives, which may be out of range; -1 for none. */
static int reply_given(const struct dialogue_panel *self, struct key key)
{
    uint32_t place = key_place(key);
    if (key.code == KEY_MOUSE_PRESS) {
        return rect_contains(self->reply_rows, key.at) ? key.at.y - self->reply_rows.y : -1;
    }
    if (place >= '1' && place <= '9') {
        return (int)(place - '1');
    }
    return place == KEY_ENTER || place == ' ' || place == 'e' ? self->chosen : -1;
}

static bool choose(struct session *session, struct key key)
{
    struct dialogue_panel *self = self_of(session);
    const struct talker talker = talker_of(session->player);
    const struct reply *replies[DIALOGUE_REPLIES_MOST];
    int count = dialogue_offer(self->node, &talker, replies);
    enum intent intent = keymap_intent(key, KEYMAP_TOWN);
    int given = reply_given(self, key);
    if (given >= 0 && given < count) {
        answer(session, replies[given]);
    } else if (intent == INTENT_NORTH || intent == INTENT_SOUTH) {
        self->chosen = (self->chosen + count + (intent == INTENT_SOUTH ? 1 : -1)) % count;
    } else if (key_place(key) == 'q') {
        session_set_panel(session, NULL);
    } else {
        return false;
    }
    return true;
}

static bool dialogue_key(struct session *session, struct key key)
{
    if (session->hall->is_paused || key.code == KEY_ESCAPE ||
        (key_is_mouse(key) && key.code != KEY_MOUSE_PRESS)) {
        return false;
    }
    if (walks_on(session, key)) {
        return true;
    }
    self_of(session)->was_bumped = false;
    if (is_typing(session)) {
        self_of(session)->is_skipped = true;
        return keymap_intent(key, KEYMAP_EVERYWHERE) != INTENT_COMMAND;
    }
    return choose(session, key);
}

static void dialogue_show(struct session *session, const struct canvas *canvas)
{
    struct dialogue_panel *self = self_of(session);
    const struct talker talker = talker_of(session->player);
    const struct reply *replies[DIALOGUE_REPLIES_MOST];
    const struct phrase speech = speech_of(session);
    const struct parley parley = {
        .person = self->person->id,
        .speech = speech.text,
        .letters = letters_typed(session),
        .replies = replies,
        .reply_count = dialogue_offer(self->node, &talker, replies),
        .chosen = self->chosen,
    };
    self->reply_rows = parley_draw(&parley, canvas);
    if (parley.letters < parley_letters(speech.text)) {
        timer_ensure(&self->typing_timer, TYPING_FRAME_MS);
    }
}

static void dialogue_speak(struct session *session, struct prose *prose)
{
    const struct dialogue_panel *self = self_of(session);
    const struct talker talker = talker_of(session->player);
    const struct reply *replies[DIALOGUE_REPLIES_MOST];
    prose_say(prose, TONE_CHAT, "lines.talk.speech",
              ARGS(ARG_NOUN("person", "person", self->person->id),
                   ARG_TEXT("speech", speech_of(session).text)));
    for (int i = 0, count = dialogue_offer(self->node, &talker, replies); i < count; i++) {
        prose_numbered(prose, i + 1,
                       catalog_say_in(prose->words, "reply", replies[i]->id, NULL).text);
    }
    lines_ask(session, catalog_say(prose->words, "lines.prompt.reply", NULL).text, false);
}

static bool dialogue_hear(struct session *session, char *line)
{
    const struct talker talker = talker_of(session->player);
    const struct reply *replies[DIALOGUE_REPLIES_MOST];
    int count = dialogue_offer(self_of(session)->node, &talker, replies);
    int number = 0;
    if (lines_word_is(session, line, "bye")) {
        session_set_panel(session, NULL);
    } else if (!commands_read_number(line, INT_MIN, INT_MAX, &number) || session->hall->is_paused) {
        return false;
    } else if (number < 1 || number > count) {
        session_say(session, TONE_WARNING, "lines.talk.no_such_reply",
                    ARGS(ARG_NUMBER("count", count)));
    } else {
        lines_speak_again(session);
        answer(session, replies[number - 1]);
    }
    if (session->panel == NULL && lines_prose(session)->lines.length == 0) {
        session_say(session, TONE_PLAIN, "lines.talk.over", NULL);
    }
    return true;
}

static void dialogue_release(struct session *session)
{
    timer_release(&self_of(session)->typing_timer);
}

static void type_on(void *session)
{
    frame_send(session);
}

void panel_open_dialogue(struct session *session, const struct person *person, bool by_bump)
{
    struct dialogue_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){.key = dialogue_key,
                                 .draw = dialogue_show,
                                 .release = dialogue_release,
                                 .speak = dialogue_speak,
                                 .answer = dialogue_hear,
                                 .holds_lore = true,
                                 .takes_mouse = true};
    self->person = person;
    self->was_bumped = by_bump;
    self->typing_timer = timer_make(session->hall->base, type_on, session);
    session_set_panel(session, &self->panel);
    const struct talker talker = talker_of(session->player);
    answer(session, dialogue_opening(person->dialogue, &talker));
}

bool panel_is_dialogue(const struct panel *panel)
{
    return panel != NULL && panel->key == dialogue_key;
}
