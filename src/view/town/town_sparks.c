/* Particles have no state: where they are follows from the age of the effect that gave them off. */
#include "town_private.h"

enum {
    DUST_STEPS = 3, /* from above, only steps this near the viewer raise dust */
};

static bool shows(const struct town_frame *frame, const struct city_effect *effect)
{
    if (effect->kind != EFFECT_STEP) {
        return true;
    }
    return frame->view->preferences.animation == ANIMATION_FULL &&
           (frame->is_iso ||
            point_distance(effect->at, frame->scene->self->stance.at) <= DUST_STEPS);
}

/*
 * Dust is gone sooner than the rest. From above it stands still, and needs one frame to go. That
 * frame is asked for late, so that in a crowd the tick's frame always comes first.
 */
int town_sparks_find(struct town_frame *frame, struct rect cells, struct spark sparks[SPARKS_MOST])
{
    if (frame->scene->effects == NULL || frame->view->preferences.animation == ANIMATION_OFF) {
        return 0;
    }
    int count = 0;
    for (int i = 0; count < SPARKS_MOST; i++) {
        const struct city_effect *effect = effects_recent(frame->scene->effects, i);
        if (effect == NULL || frame->now_ms - effect->at_ms >= frame->pace->spark_ms) {
            break;
        }
        int age_ms = int_max(0, (int)(frame->now_ms - effect->at_ms));
        bool is_dust = effect->kind == EFFECT_STEP;
        int life_ms = is_dust ? frame->pace->spark_ms / 2 : frame->pace->spark_ms;
        if (age_ms < life_ms && rect_contains(cells, effect->at) && shows(frame, effect)) {
            sparks[count++] = (struct spark){effect, 100 * age_ms / life_ms};
            town_want_frame(frame, is_dust && !frame->is_iso
                                       ? frame->now_ms + life_ms
                                       : frame->now_ms + frame->pace->frame_ms);
        }
    }
    return count;
}
