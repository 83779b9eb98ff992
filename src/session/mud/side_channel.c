#include "side_channel.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/dungeon/ids.h"
#include "session/places.h"

static json_t *vitals(const struct session *session, const struct sight *sight)
{
    const struct estate *estate = &session->player->estate;
    if (sight == NULL) {
        return json_pack("{si si}", "hp", estate->health, "maxhp", estate->max_health);
    }
    const struct hero *hero = &sight->hero;
    return json_pack("{si si si si si}", "hp", int_max(0, hero->health), "maxhp",
                     hero->stats[STAT_MAX_HEALTH], "agility", hero->stats[STAT_AGILITY], "strength",
                     hero->stats[STAT_STRENGTH], "gold", hero->purse);
}

static json_t *status(const struct session *session, const struct sight *sight)
{
    const struct player *player = session->player;
    const char *name = player->account.name.text;
    if (sight == NULL) {
        return json_pack("{ss ss ss}", "name", name, "place", "town", "city",
                         player->presence.city->id);
    }
    return json_pack("{ss ss ss si ss}", "name", name, "place", "dungeon", "mode",
                     ids_name(&player->delve->state.content->rules, IDS_MODE, sight->mode), "floor",
                     sight->floor, "outcome", outcome_names[sight->outcome]);
}

static const struct {
    enum link_topic topic;
    const char *package;
    json_t *(*describe)(const struct session *session, const struct sight *sight);
} STATES[SIDE_STATES] = {
    {LINK_TOPIC_STATUS, "Char.Status", status},
    {LINK_TOPIC_VITALS, "Char.Vitals", vitals},
    {LINK_TOPIC_ROOM, "Room.Info", side_channel_room},
};

/* A client that has not said that it reads UTF-8 gets escapes, which any JSON parser reads. */
static char *text_of(const struct session *session, json_t *body)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    bool reads_utf8 = terminal->charset_utf8 || (terminal->mtts & LINK_MTTS_UTF8) != 0;
    char *text = json_dumps(body, JSON_COMPACT | (reads_utf8 ? 0 : JSON_ENSURE_ASCII));
    json_decref(body);
    return text != NULL ? text : memory_copy_string("{}");
}

void side_channel_send(struct session *session, const char *package, json_t *body)
{
    char *text = text_of(session, body);
    link_send_message(session->link, package, text);
    free(text);
}

static void send_if_changed(struct session *session, int state, const struct sight *sight)
{
    char *text = text_of(session, STATES[state].describe(session, sight));
    struct digest digest = digest_of(text);
    if (strcmp(digest.text, session->side.told[state].text) != 0) {
        session->side.told[state] = digest;
        link_send_message(session->link, STATES[state].package, text);
    }
    free(text);
}

void side_channel_update(struct session *session)
{
    const struct player *player = session->player;
    if (player == NULL || player->whereabouts == PLAYER_NOWHERE || session_is_waiting(session)) {
        return;
    }
    const struct sight *sight = NULL;
    for (int i = 0; i < SIDE_STATES; i++) {
        if ((link_terminal(session->link)->topics & (int)STATES[i].topic) == 0) {
            session->side.told[i].text[0] = '\0';
            continue;
        }
        if (sight == NULL && player->whereabouts != PLAYER_IN_TOWN) {
            sight = places_perceive(session).sight;
        }
        send_if_changed(session, i, sight);
    }
    cues_send(session);
}

/* A client that has stopped reading misses these, as its chat log drops its oldest lines. */
void side_channel_tell_chat(struct session *session, const struct chat_line *line,
                            const char *shown)
{
    if ((link_terminal(session->link)->topics & LINK_TOPIC_CHAT) == 0 ||
        link_is_busy(session->link)) {
        return;
    }
    struct phrase plain;
    text_clean(plain.text, sizeof plain.text, shown);
    enum chat_channel channel = line->channel == CHAT_LETTER ? CHAT_TELL : line->channel;
    side_channel_send(session, "Comm.Channel.Text",
                      json_pack("{ss ss ss}", "channel", chat_channel_name(channel), "talker",
                                line->speaker_name.text, "text", plain.text));
}
