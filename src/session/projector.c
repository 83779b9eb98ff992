#include "projector.h"

#include "roguehold/base/clock.h"
#include "roguehold/view/dungeon/narrator.h"
#include "roguehold/view/dungeon/summary.h"

enum {
    FRAMES_RETOLD = 12, /* after a jump */
    NEWS_STEPS = 3,
};

void projector_open(struct projector *projector, struct database *database, int64_t run)
{
    projector->frame = -1;
    projector->view.effects = EFFECTS_FULL;
    record_store_read(database, run, clock_unix(), &projector->record);
    if (projector->record.stay_count > 0) {
        record_store_rules(database, &projector->record, projector->current, &projector->rules);
    }
}

struct dungeon_scene projector_scene(const struct projector *projector)
{
    return (struct dungeon_scene){
        .theme = &projector->looks->dungeon,
        .rules = &projector->rules,
        .sight = &projector->moment.sight,
        .log = &projector->log,
        .name = projector->record.score.name.text,
    };
}

void projector_summarise(struct projector *projector, struct database *database,
                         const struct catalog *words, bool is_spoken, struct buffer *out)
{
    struct reel *epilogue = record_store_epilogue(database, &projector->record);
    if (epilogue != NULL) {
        reel_look(epilogue, 0, &projector->rules, &projector->moment);
    }
    const struct dungeon_scene scene = projector_scene(projector);
    const struct summary summary = {
        .record = &projector->record,
        .words = words,
        .theme = &projector->looks->theme,
        .scene = epilogue != NULL ? &scene : NULL,
        .last_events = &projector->moment.events,
        .is_spoken = is_spoken,
    };
    summary_write(&summary, out);
    reel_free(epilogue);
}

bool projector_holds(const struct projector *projector, int frame)
{
    return projector->reel != NULL && frame >= projector->first_frame &&
           frame - projector->first_frame < reel_frames(projector->reel);
}

void projector_fetch(struct projector *projector, struct database *database, int frame)
{
    reel_free(projector->reel);
    projector->reel =
        record_store_chapter(database, &projector->record, frame, &projector->first_frame);
}

void projector_show(struct projector *projector, const struct catalog *words, int frame)
{
    int from = projector->frame + 1;
    if (frame < projector->frame || frame - from >= FRAMES_RETOLD) {
        feed_release(&projector->log);
        from = frame - FRAMES_RETOLD + 1;
    }
    for (int each = int_max(from, projector->first_frame); each <= frame; each++) {
        reel_look(projector->reel, each - projector->first_frame, &projector->rules,
                  &projector->moment);
        narrator_tell(&projector->log, words, &projector->rules, &projector->moment.events);
        if (each == 0) {
            feed_add(&projector->log, TONE_NOTICE,
                     replay_view_title(words, &projector->record.score).text);
        }
    }
    projector->frame = frame;
    projector->view.mark_count = 0;
    dungeon_view_hear(&projector->view, &projector->moment.events);
}

int projector_pause_ms(const struct projector *projector, int step_ms)
{
    bool has_news = projector->frame == 0 || projector->moment.events.count > 0;
    return has_news ? NEWS_STEPS * step_ms : step_ms;
}

void projector_draw(struct projector *projector, const struct replay_controls *controls,
                    const struct canvas *canvas)
{
    const struct dungeon_scene scene = projector_scene(projector);
    const struct replay_scene replay = {&projector->record, projector->frame, controls};
    replay_view_draw(&projector->view, &scene, &replay, canvas);
}

void projector_release(struct projector *projector)
{
    reel_free(projector->reel);
    feed_release(&projector->log);
}
