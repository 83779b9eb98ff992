#include "town_life.h"

#include "roguehold/service/world/wilds.h"
#include "session/lines/lines.h"

int town_life_reach(const struct session *session, enum being_kind kind)
{
    const struct lore_tuning *tuning = &session->player->players->lore->tuning;
    const int reaches[BEING_KINDS] = {[BEING_BEAST] = tuning->reach_steps,
                                      [BEING_PERSON] = tuning->talk_steps,
                                      [BEING_ITEM] = 1,
                                      [BEING_NODE] = 1};
    return reaches[kind];
}

static void act_on(struct session *session, const struct being *being)
{
    struct point cell = being->stance.at;
    if (being->kind == BEING_BEAST) {
        wilds_attack(session->player, &cell);
    } else if (being->kind == BEING_PERSON) {
        panel_open_dialogue(session, life_person(being), false);
    } else {
        wilds_collect(session->player, cell);
    }
}

/* Things come before people, who can be walked into. One who greets from afar is walked up to. */
static void interact(struct session *session)
{
    static const enum being_kind kinds[] = {BEING_ITEM, BEING_NODE, BEING_PERSON};
    const struct player *player = session->player;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const struct being *being =
            life_nearest(wilds_life(player), kinds[i], player->presence.figure.stance,
                         town_life_reach(session, kinds[i]));
        if (being != NULL) {
            act_on(session, being);
            return;
        }
    }
    const struct being *greeter =
        life_greeter(wilds_life(player), player->presence.figure.stance.at);
    if (greeter != NULL) {
        town_mouse_pursue(session, greeter);
    } else {
        session_say(session, TONE_PLAIN, "deed.nothing_near", NULL);
    }
}

bool town_life_intent(struct session *session, enum intent intent)
{
    bool may_act = !session->hall->is_paused;
    if (intent == INTENT_SATCHEL) {
        panel_open_satchel(session);
    } else if (intent == INTENT_INTERACT && may_act) {
        interact(session);
    } else if (intent == INTENT_ATTACK && may_act) {
        wilds_attack(session->player, NULL);
    }
    return intent == INTENT_SATCHEL || intent == INTENT_INTERACT || intent == INTENT_ATTACK;
}

bool town_life_click(struct session *session, struct point cell)
{
    const struct player *player = session->player;
    const struct being *being = life_at(wilds_life(player), cell);
    if (being == NULL || point_distance(player->presence.figure.stance.at, cell) >
                             town_life_reach(session, being->kind)) {
        return false;
    }
    act_on(session, being);
    return true;
}

/* Blows have no line: the map shows them, and they would push the chat out of its pane. */
void town_life_witnessed(void *owner, const struct deed *deed)
{
    static const struct {
        const char *message;
        enum tone tone;
    } lines[DEED_KINDS] = {
        [DEED_NOTICED] = {"deed.noticed", TONE_WARNING},
        [DEED_SLEW] = {"deed.slew", TONE_GOOD},
        [DEED_DEFEATED] = {"deed.defeated", TONE_BAD},
        [DEED_GOT] = {"deed.got", TONE_GOOD},
        [DEED_NO_ROOM] = {"deed.no_room", TONE_WARNING},
        [DEED_NO_TARGET] = {"deed.no_target", TONE_PLAIN},
        [DEED_AT_PEACE] = {"deed.at_peace", TONE_PLAIN},
    };
    const struct session *session = owner;
    if (session->lines != NULL) {
        lines_witness(owner, deed);
    }
    if (lines[deed->kind].message != NULL) {
        session_say(owner, lines[deed->kind].tone, lines[deed->kind].message,
                    ARGS(ARG_NOUN("beast", "beast", deed->id), ARG_NOUN("good", "good", deed->id),
                         ARG_NUMBER("amount", deed->amount)));
    }
}

/* A step can be taken after its key was pressed, when the player has begun something else. */
void town_life_met(void *owner, const struct person *person)
{
    struct session *session = owner;
    if (session->panel == NULL && session->prompt == NULL && session->lines == NULL) {
        panel_open_dialogue(session, person, true);
    }
}

void town_life_honoured(void *owner, int renown)
{
    session_say(owner, TONE_GOOD, "deed.honoured", ARGS(ARG_NUMBER("amount", renown)));
}

void town_life_promoted(void *owner)
{
    struct session *session = owner;
    const struct title_rank *title = session->player->title;
    session_say(session, TONE_NOTICE, "deed.promoted",
                ARGS(ARG_NOUN("title", "rank", title->id), ARG_NUMBER("radius", title->radius)));
}
