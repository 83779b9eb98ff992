/*
 * Frames that show what others do are the one cost that the loop may refuse. They are thinned out
 * quickly when it is busy, and come back slowly, so that the rate does not swing.
 */
#include "roguehold/base/clock.h"
#include "world_private.h"

enum {
    LOOK_EVERY_MS = 250,
    MEMORY_MS = 1000, /* a moment of haste is not a busy loop */
    /* So far under the limit, there is room for a few more frames. */
    SLACK_PERCENT = 5,
    RECOVERY_DIVISOR = 4, /* of the time that has passed */
};

static int64_t worked_us(const struct world *world)
{
    const struct world_hooks *hooks = &world->hooks;
    return hooks->worked_us != NULL ? hooks->worked_us(hooks->context) : clock_thread_us();
}

static void look(struct world *world, int64_t now_ms)
{
    const struct world_settings *settings = &world->settings;
    int64_t passed_ms = now_ms - world->strain.since_ms;
    int64_t worked = worked_us(world);
    double latest = (double)(worked - world->strain.worked_us) / (double)(10 * passed_ms);
    double weight = passed_ms < MEMORY_MS ? (double)passed_ms / MEMORY_MS : 1;
    double percent = world->strain.percent += weight * (latest - world->strain.percent);
    int64_t skipped_ms = world->strain.skipped_ms;
    if (settings->busy_percent == 0) {
        skipped_ms = 0;
    } else if (percent > settings->busy_percent) {
        skipped_ms += skipped_ms / 2 + settings->tick_ms;
    } else if (percent < settings->busy_percent - SLACK_PERCENT) {
        skipped_ms -= passed_ms / RECOVERY_DIVISOR;
    }
    int most_ms = int_max(0, settings->slowest_frame_ms - settings->tick_ms);
    world->strain.skipped_ms = skipped_ms > 0 ? int_min((int)skipped_ms, most_ms) : 0;
    world->strain.is_near_limit =
        settings->busy_percent > 0 && 2 * percent > settings->busy_percent;
    world->strain.since_ms = now_ms;
    world->strain.worked_us = worked;
}

/* The loop is looked at only when someone asks, so a quiet server keeps no timer for it. */
int world_frame_ms(struct world *world)
{
    int64_t now_ms = world_now(world);
    if (now_ms - world->strain.since_ms >= LOOK_EVERY_MS) {
        look(world, now_ms);
    }
    return world->settings.tick_ms + world->strain.skipped_ms;
}

bool world_is_near_limit(struct world *world)
{
    world_frame_ms(world);
    return world->strain.is_near_limit;
}
