#include "playback.h"

#include "roguehold/base/clock.h"
#include "roguehold/view/dungeon/narrator.h"
#include "roguehold/view/dungeon/summary.h"

enum {
    FRAMES_RETOLD = 12, /* after a jump */
    NEWS_STEPS = 3,
};

void playback_open(struct playback *playback, struct database *database, int64_t run)
{
    playback->frame = -1;
    playback->view.effects = EFFECTS_FULL;
    record_store_read(database, run, clock_unix(), &playback->record);
    if (playback->record.stay_count > 0) {
        record_store_rules(database, &playback->record, playback->current, &playback->rules);
    }
}

struct dungeon_scene playback_scene(const struct playback *playback)
{
    return (struct dungeon_scene){
        .theme = &playback->looks->dungeon,
        .rules = &playback->rules,
        .sight = &playback->moment.sight,
        .log = &playback->log,
        .name = playback->record.score.name.text,
    };
}

void playback_summarise(struct playback *playback, struct database *database,
                        const struct catalog *words, bool is_spoken, struct buffer *out)
{
    struct recording *epilogue = record_store_epilogue(database, &playback->record);
    if (epilogue != NULL) {
        recording_look(epilogue, 0, &playback->rules, &playback->moment);
    }
    const struct dungeon_scene scene = playback_scene(playback);
    const struct summary summary = {
        .record = &playback->record,
        .words = words,
        .theme = &playback->looks->theme,
        .scene = epilogue != NULL ? &scene : NULL,
        .last_events = &playback->moment.events,
        .is_spoken = is_spoken,
    };
    summary_write(&summary, out);
    recording_free(epilogue);
}

bool playback_holds(const struct playback *playback, int frame)
{
    return playback->recording != NULL && frame >= playback->first_frame &&
           frame - playback->first_frame < recording_frames(playback->recording);
}

void playback_fetch(struct playback *playback, struct database *database, int frame)
{
    recording_free(playback->recording);
    playback->recording =
        record_store_chapter(database, &playback->record, frame, &playback->first_frame);
}

void playback_show(struct playback *playback, const struct catalog *words, int frame)
{
    int from = playback->frame + 1;
    if (frame < playback->frame || frame - from >= FRAMES_RETOLD) {
        feed_release(&playback->log);
        from = frame - FRAMES_RETOLD + 1;
    }
    for (int each = int_max(from, playback->first_frame); each <= frame; each++) {
        recording_look(playback->recording, each - playback->first_frame, &playback->rules,
                       &playback->moment);
        narrator_tell(&playback->log, words, &playback->rules, &playback->moment.events);
        if (each == 0) {
            feed_add(&playback->log, TONE_NOTICE,
                     replay_view_title(words, &playback->record.score).text);
        }
    }
    playback->frame = frame;
    playback->view.mark_count = 0;
    dungeon_view_hear(&playback->view, &playback->moment.events);
}

int playback_pause_ms(const struct playback *playback, int step_ms)
{
    bool has_news = playback->frame == 0 || playback->moment.events.count > 0;
    return has_news ? NEWS_STEPS * step_ms : step_ms;
}

void playback_draw(struct playback *playback, const struct replay_controls *controls,
                   const struct canvas *canvas)
{
    const struct dungeon_scene scene = playback_scene(playback);
    const struct replay_scene replay = {&playback->record, playback->frame, controls};
    replay_view_draw(&playback->view, &scene, &replay, canvas);
}

void playback_release(struct playback *playback)
{
    recording_free(playback->recording);
    feed_release(&playback->log);
    content_free(playback->current);
}
