/*
 * Every sound goes through here: to the client's speakers if it has any, and else to its bell.
 * Sounds go with the next frame, so a long walk plays each once, and none tells an unstored result.
 */
#include <string.h>

#include "roguehold/base/clock.h"
#include "session/session.h"

enum {
    /* A bell has no volume, so a high one makes it ring for more. */
    BELL_FOR_ALL_CHAT = 80
};

/* A browser knows where the sounds are. A MUD client must be told. */
static bool has_speakers(const struct session *session)
{
    return (link_terminal(session->link)->topics & LINK_TOPIC_MEDIA) != 0 &&
           (link_peer(session->link)->door != LINK_TELNET ||
            session->hall->config->mud.sounds_url[0] != '\0');
}

static int volume_of(const struct session *session)
{
    const struct preferences *chosen = &session->player->character.preferences;
    return chosen->sound ? chosen->volume : 0;
}

/* A terminal has only its bell, which would be a torment at every step. */
static void ring_bell(struct session *session, enum cue cue)
{
    bool is_worth_it =
        cue == CUE_CALL || (cue == CUE_CHAT && volume_of(session) >= BELL_FOR_ALL_CHAT);
    struct rate rate = {1, (int64_t)1000 * session->hall->config->terminal.bell_seconds, 1};
    if (is_worth_it && rate_take(&session->bell_meter, rate, clock_ms())) {
        session->bell_is_owed = true;
    }
}

void cues_play(struct session *session, enum cue cue)
{
    if (volume_of(session) == 0) {
        return;
    }
    if (has_speakers(session) && session->hall->looks->sounds.by_cue[cue].wav.length > 0) {
        session->side.owed_cues |= 1U << cue;
    } else {
        ring_bell(session, cue);
    }
}

static const struct {
    enum event_kind kind;
    enum cue cue;
} EVENT_CUES[] = {
    {EVENT_HERO_HITS, CUE_BLOW},
    {EVENT_SMASHED, CUE_BLOW},
    {EVENT_HERO_MISSES, CUE_MISS},
    {EVENT_FIRST_BLOW_LOST, CUE_MISS},
    {EVENT_MONSTER_SLAIN, CUE_SLAIN},
    {EVENT_MONSTER_HITS, CUE_HURT},
    {EVENT_BOSS_HITS, CUE_HURT},
    {EVENT_TRAP_SPRUNG, CUE_HURT},
    {EVENT_PICKED_UP, CUE_PICK_UP},
    {EVENT_GATHERED, CUE_PICK_UP},
    {EVENT_BOUGHT, CUE_TREASURE},
    {EVENT_SOLD, CUE_TREASURE},
    {EVENT_ATE, CUE_USE},
    {EVENT_DRANK, CUE_USE},
    {EVENT_READ, CUE_USE},
    {EVENT_HEALED, CUE_USE},
    {EVENT_BLESSED, CUE_USE},
    {EVENT_BOSS_APPEARS, CUE_DANGER},
    {EVENT_BOSS_WARNS, CUE_DANGER},
    {EVENT_MONSTER_UNMASKED, CUE_DANGER},
    {EVENT_DESCENDED, CUE_DESCEND},
    {EVENT_PASSAGE_TAKEN, CUE_DESCEND},
    {EVENT_DIED, CUE_DIED},
    {EVENT_WON, CUE_WON},
};

void cues_hear_events(struct session *session, const struct rules *rules,
                      const struct events *events)
{
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        bool is_treasure =
            event->kind == EVENT_PICKED_UP && rules->items[event->item.type].kind == ITEM_TREASURE;
        for (int row = 0; row < COUNT_OF(EVENT_CUES); row++) {
            if (EVENT_CUES[row].kind == event->kind) {
                cues_play(session, is_treasure ? CUE_TREASURE : EVENT_CUES[row].cue);
            }
        }
    }
}

static void listen_to_town(struct session *session)
{
    static const enum cue cues[] = {
        [EFFECT_STEP] = CUE_STEP, [EFFECT_BLOW] = CUE_BLOW, [EFFECT_PICK_UP] = CUE_PICK_UP};
    unsigned heard = world_hear(&session->player->presence);
    for (int kind = 0; kind < COUNT_OF(cues); kind++) {
        if (heard & 1U << kind) {
            cues_play(session, cues[kind]);
        }
    }
}

static void start_or_stop(struct session *session, bool is_wanted)
{
    const char *url = session->hall->config->mud.sounds_url;
    if (!is_wanted) {
        side_channel_send(session, "Client.Media.Stop", json_object());
    } else if (link_peer(session->link)->door == LINK_TELNET) {
        const char *slash = url[strlen(url) - 1] == '/' ? "" : "/";
        side_channel_send(session, "Client.Media.Default", json_pack("{ss+}", "url", url, slash));
    }
    session->side.is_sounding = is_wanted;
}

/*
 * All share one allowance, and the more a cue matters, the more of it it may use up. Otherwise
 * footsteps would leave none for the rest. Those from CUE_DANGER on are too rare to need a limit.
 */
static bool may_sound(struct session *session, int cue)
{
    int most = session->hall->config->terminal.sounds_per_second;
    struct rate rate = {most, 1000, most - (most - 1) * (CUE_CALL - cue) / CUE_CALL};
    return cue >= CUE_DANGER || rate_take(&session->side.cue_meter, rate, clock_ms());
}

/* The most important first. */
static void send_owed(struct session *session)
{
    for (int cue = CUE_COUNT - 1; cue >= 0; cue--) {
        if ((session->side.owed_cues & 1U << cue) != 0 && may_sound(session, cue)) {
            side_channel_send(session, "Client.Media.Play",
                              json_pack("{ss ss si}", "name",
                                        session->hall->looks->sounds.by_cue[cue].file, "type",
                                        "sound", "volume", volume_of(session)));
        }
    }
}

void cues_send(struct session *session)
{
    bool is_wanted = has_speakers(session) && volume_of(session) > 0;
    if (is_wanted != session->side.is_sounding) {
        start_or_stop(session, is_wanted);
    }
    if (session->player->whereabouts == PLAYER_IN_TOWN) {
        listen_to_town(session);
    }
    if (is_wanted) {
        send_owed(session);
    }
    session->side.owed_cues = 0;
}
