/* Every sound goes through here, to the first of the sinks that can play it. */
#include "roguehold/base/clock.h"
#include "session.h"

enum {
    /* A bell has no volume, so a high one makes it ring for more. */
    BELL_FOR_ALL_CHAT = 80
};

/* A terminal has only its bell, which would be a torment at every step. */
static bool ring_bell(struct session *session, enum cue cue, int volume)
{
    if (cue != CUE_CALL && (cue != CUE_CHAT || volume < BELL_FOR_ALL_CHAT)) {
        return false;
    }
    struct rate rate = {1, (int64_t)1000 * session->hall->config->terminal.bell_seconds, 1};
    if (rate_take(&session->bell_meter, rate, clock_ms())) {
        session->bell_is_owed = true;
    }
    return true;
}

void cues_play(struct session *session, enum cue cue)
{
    static bool (*const sinks[])(struct session *, enum cue, int volume) = {ring_bell};
    const struct preferences *chosen = &session->player->character.preferences;
    for (int i = 0; chosen->sound && chosen->volume > 0 && i < COUNT_OF(sinks); i++) {
        if (sinks[i](session, cue, chosen->volume)) {
            return;
        }
    }
}

void cues_listen(struct session *session)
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
