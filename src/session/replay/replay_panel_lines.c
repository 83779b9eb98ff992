/* A replay in line mode: it tells what happened, and passes over the steps between. */
#include <string.h>

#include "replay_panel.h"
#include "roguehold/base/clock.h"
#include "roguehold/view/dungeon/narrator.h"
#include "roguehold/view/prose/prose_dungeon.h"
#include "session/commands/commands.h"
#include "session/lines/lines.h"

static void tell_place(const struct replay_panel *replay, struct prose *prose)
{
    const struct sight *sight = &replay->playback.moment.sight;
    prose_say(prose, TONE_NOTICE, "replay.lines.place",
              ARGS(ARG_NUMBER("floor", sight->floor), ARG_NUMBER("turn", sight->turn),
                   ARG_NUMBER("health", sight->hero.health),
                   ARG_NUMBER("most", sight->hero.stats[STAT_MAX_HEALTH]),
                   ARG_NUMBER("treasure", sight->statistics.treasure)));
}

static void ask(const struct replay_panel *replay)
{
    const struct sight *sight = &replay->playback.moment.sight;
    const struct arg *args =
        ARGS(ARG_NUMBER("floor", sight->floor), ARG_NUMBER("turn", sight->turn),
             ARG_NUMBER("health", sight->hero.health));
    lines_ask(replay->session,
              catalog_say(replay->session->words, "replay.lines.prompt", args).text, false);
}

void replay_panel_lines_tell(struct replay_panel *replay, bool has_jumped)
{
    const struct playback *playback = &replay->playback;
    const struct events *events = &playback->moment.events;
    struct prose *prose = lines_prose(replay->session);
    if (has_jumped) {
        tell_place(replay, prose);
    }
    for (int i = 0; i < events->count; i++) {
        prose_add(prose, TONE_PLAIN,
                  narrator_say(prose->words, &playback->rules, &events->list[i]).text);
    }
    if (replay_panel_is_at_end(replay)) {
        replay->controls.is_paused = true;
        prose_say(prose, TONE_NOTICE, "replay.lines.over", NULL);
    }
    if (events->count > 0 || has_jumped || replay_panel_is_at_end(replay)) {
        replay->seeks_news = false;
        ask(replay);
    }
}

static void tell_summary(const struct replay_panel *replay, struct prose *prose)
{
    for (const char *text = buffer_string(&replay->summary); *text != '\0';) {
        struct phrase line = {""};
        size_t length = strcspn(text, "\n");
        memcpy(line.text, text, size_min(length, sizeof line.text - 1));
        text += length + (text[length] == '\n');
        if (line.text[0] == ' ') {
            prose_add(prose, TONE_PLAIN, text_trim(line.text));
        } else if (length > 0) {
            prose_heading(prose, line.text);
        }
    }
}

void replay_panel_lines_speak(struct session *session, struct prose *prose)
{
    struct replay_panel *replay = replay_panel_of(session);
    if (replay->shows_summary) {
        tell_summary(replay, prose);
        session_set_panel(session, NULL);
        return;
    }
    prose_heading(prose, replay_view_title(prose->words, &replay->playback.record.score).text);
    prose_say(prose, TONE_PLAIN, "replay.lines.help", NULL);
    tell_place(replay, prose);
    ask(replay);
}

static void go_on(struct replay_panel *replay)
{
    replay->controls.is_paused = true;
    replay->seeks_news = !replay_panel_is_at_end(replay);
    if (!replay->seeks_news) {
        prose_say(lines_prose(replay->session), TONE_NOTICE, "replay.lines.over", NULL);
    }
}

static void play(struct replay_panel *replay)
{
    replay->controls.is_paused = false;
    if (replay_panel_is_at_end(replay)) {
        replay_panel_seek(replay, 0);
    }
}

static void hold(struct replay_panel *replay)
{
    replay->controls.is_paused = true;
    tell_place(replay, lines_prose(replay->session));
    ask(replay);
}

static void go_back(struct replay_panel *replay)
{
    replay_panel_turn_floor(replay, -1);
}

static void change_speed(struct replay_panel *replay, int change)
{
    struct prose *prose = lines_prose(replay->session);
    replay_panel_change_speed(replay, change);
    prose_say(
        prose, TONE_PLAIN, "replay.lines.speed",
        ARGS(ARG_TEXT("speed", replay_view_speed(prose->words, replay->controls.speed).text)));
}

static void speed_up(struct replay_panel *replay)
{
    change_speed(replay, 1);
}

static void slow_down(struct replay_panel *replay)
{
    change_speed(replay, -1);
}

static void look(struct replay_panel *replay)
{
    const struct dungeon_scene scene = playback_scene(&replay->playback);
    tell_place(replay, lines_prose(replay->session));
    prose_dungeon_look(lines_prose(replay->session), &scene);
}

static void summarise(struct replay_panel *replay)
{
    tell_summary(replay, lines_prose(replay->session));
}

static void help(struct replay_panel *replay)
{
    prose_say(lines_prose(replay->session), TONE_PLAIN, "replay.lines.help", NULL);
}

/* Each is typed as one of the words of "lines.word.WORD". */
static const struct {
    const char *word;
    void (*obey)(struct replay_panel *replay);
} orders[] = {
    {"replay_next", go_on}, {"replay_play", play},         {"replay_pause", hold},
    {"back", go_back},      {"replay_faster", speed_up},   {"replay_slower", slow_down},
    {"replay_look", look},  {"replay_summary", summarise}, {"replay_help", help},
};

static void go_to_floor(struct replay_panel *replay, const char *number)
{
    int floor;
    if (number[0] == '\0') {
        replay_panel_turn_floor(replay, 1);
    } else if (!commands_read_number(number, 1, DEPTH_MAX, &floor)) {
        help(replay);
    } else if (!replay_panel_seek_floor(replay, floor)) {
        prose_say(lines_prose(replay->session), TONE_WARNING, "replay.lines.missing",
                  ARGS(ARG_NUMBER("floor", floor)));
    }
}

static bool obey(struct replay_panel *replay, const char *word, const char *rest)
{
    if (word[0] == '\0') {
        go_on(replay);
        return true;
    }
    if (lines_word_is(replay->session, word, "replay_floor")) {
        go_to_floor(replay, rest);
        return true;
    }
    for (int i = 0; i < COUNT_OF(orders) && rest[0] == '\0'; i++) {
        if (lines_word_is(replay->session, word, orders[i].word)) {
            orders[i].obey(replay);
            return true;
        }
    }
    return false;
}

bool replay_panel_lines_answer(struct session *session, char *line)
{
    struct replay_panel *replay = replay_panel_of(session);
    struct phrase copy;
    text_copy(copy.text, sizeof copy.text, line);
    char *rest = copy.text;
    const char *word = commands_take_word(&rest);
    session->active_ms = clock_ms();
    if (lines_word_is(session, line, "replay_stop")) {
        session_set_panel(session, NULL);
        return true;
    }
    if (!obey(replay, word, rest)) {
        return false;
    }
    replay_panel_keep_time(replay);
    return true;
}
