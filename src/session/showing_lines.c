/* A replay in line mode: it tells what happened, and passes over the steps between. */
#include <string.h>

#include "commands.h"
#include "lines.h"
#include "roguehold/base/clock.h"
#include "roguehold/view/dungeon/narrator.h"
#include "roguehold/view/prose/prose_dungeon.h"
#include "showing.h"

static void tell_place(const struct showing *showing, struct prose *prose)
{
    const struct sight *sight = &showing->projector.moment.sight;
    prose_say(prose, TONE_NOTICE, "replay.lines.place",
              ARGS(ARG_NUMBER("floor", sight->floor), ARG_NUMBER("turn", sight->turn),
                   ARG_NUMBER("health", sight->hero.health),
                   ARG_NUMBER("most", sight->hero.stats[STAT_MAX_HEALTH]),
                   ARG_NUMBER("treasure", sight->statistics.treasure)));
}

static void ask(const struct showing *showing)
{
    const struct sight *sight = &showing->projector.moment.sight;
    const struct arg *args =
        ARGS(ARG_NUMBER("floor", sight->floor), ARG_NUMBER("turn", sight->turn),
             ARG_NUMBER("health", sight->hero.health));
    lines_ask(showing->session,
              catalog_say(showing->session->words, "replay.lines.prompt", args).text, false);
}

void showing_lines_tell(struct showing *showing, bool has_jumped)
{
    const struct projector *projector = &showing->projector;
    const struct events *events = &projector->moment.events;
    struct prose *prose = lines_prose(showing->session);
    if (has_jumped) {
        tell_place(showing, prose);
    }
    for (int i = 0; i < events->count; i++) {
        prose_add(prose, TONE_PLAIN,
                  narrator_say(prose->words, &projector->rules, &events->list[i]).text);
    }
    if (showing_is_at_end(showing)) {
        showing->controls.is_paused = true;
        prose_say(prose, TONE_NOTICE, "replay.lines.over", NULL);
    }
    if (events->count > 0 || has_jumped || showing_is_at_end(showing)) {
        showing->seeks_news = false;
        ask(showing);
    }
}

static void tell_summary(const struct showing *showing, struct prose *prose)
{
    for (const char *text = buffer_string(&showing->summary); *text != '\0';) {
        struct phrase line = {""};
        size_t length = strcspn(text, "\n");
        memcpy(line.text, text, size_min(length, sizeof line.text - 1));
        text += length + 1;
        if (line.text[0] == ' ') {
            prose_add(prose, TONE_PLAIN, text_trim(line.text));
        } else if (length > 0) {
            prose_heading(prose, line.text);
        }
    }
}

void showing_lines_speak(struct session *session, struct prose *prose)
{
    struct showing *showing = showing_of(session);
    if (showing->shows_summary) {
        tell_summary(showing, prose);
        session_set_panel(session, NULL);
        return;
    }
    prose_heading(prose, replay_view_title(prose->words, &showing->projector.record.score).text);
    prose_say(prose, TONE_PLAIN, "replay.lines.help", NULL);
    tell_place(showing, prose);
    ask(showing);
}

static void go_on(struct showing *showing)
{
    showing->controls.is_paused = true;
    showing->seeks_news = !showing_is_at_end(showing);
    if (!showing->seeks_news) {
        prose_say(lines_prose(showing->session), TONE_NOTICE, "replay.lines.over", NULL);
    }
}

static void play(struct showing *showing)
{
    showing->controls.is_paused = false;
    if (showing_is_at_end(showing)) {
        showing_seek(showing, 0);
    }
}

static void hold(struct showing *showing)
{
    showing->controls.is_paused = true;
    tell_place(showing, lines_prose(showing->session));
    ask(showing);
}

static void go_back(struct showing *showing)
{
    showing_turn_floor(showing, -1);
}

static void change_speed(struct showing *showing, int change)
{
    struct prose *prose = lines_prose(showing->session);
    showing_change_speed(showing, change);
    prose_say(
        prose, TONE_PLAIN, "replay.lines.speed",
        ARGS(ARG_TEXT("speed", replay_view_speed(prose->words, showing->controls.speed).text)));
}

static void speed_up(struct showing *showing)
{
    change_speed(showing, 1);
}

static void slow_down(struct showing *showing)
{
    change_speed(showing, -1);
}

static void look(struct showing *showing)
{
    const struct dungeon_scene scene = projector_scene(&showing->projector);
    tell_place(showing, lines_prose(showing->session));
    prose_dungeon_look(lines_prose(showing->session), &scene);
}

static void summarise(struct showing *showing)
{
    tell_summary(showing, lines_prose(showing->session));
}

static void help(struct showing *showing)
{
    prose_say(lines_prose(showing->session), TONE_PLAIN, "replay.lines.help", NULL);
}

/* Each is typed as one of the words of "lines.word.WORD". */
static const struct {
    const char *word;
    void (*obey)(struct showing *showing);
} orders[] = {
    {"replay_next", go_on}, {"replay_play", play},         {"replay_pause", hold},
    {"back", go_back},      {"replay_faster", speed_up},   {"replay_slower", slow_down},
    {"replay_look", look},  {"replay_summary", summarise}, {"replay_help", help},
};

static void go_to_floor(struct showing *showing, const char *number)
{
    int floor;
    if (number[0] == '\0') {
        showing_turn_floor(showing, 1);
    } else if (!commands_read_number(number, 1, DEPTH_MAX, &floor)) {
        help(showing);
    } else if (!showing_seek_floor(showing, floor)) {
        prose_say(lines_prose(showing->session), TONE_WARNING, "replay.lines.missing",
                  ARGS(ARG_NUMBER("floor", floor)));
    }
}

static bool obey(struct showing *showing, const char *word, const char *rest)
{
    if (word[0] == '\0') {
        go_on(showing);
        return true;
    }
    if (lines_word_is(showing->session, word, "replay_floor")) {
        go_to_floor(showing, rest);
        return true;
    }
    for (int i = 0; i < COUNT_OF(orders) && rest[0] == '\0'; i++) {
        if (lines_word_is(showing->session, word, orders[i].word)) {
            orders[i].obey(showing);
            return true;
        }
    }
    return false;
}

bool showing_lines_answer(struct session *session, char *line)
{
    struct showing *showing = showing_of(session);
    struct phrase copy;
    text_copy(copy.text, sizeof copy.text, line);
    char *rest = copy.text;
    const char *word = commands_take_word(&rest);
    session->active_ms = clock_ms();
    if (lines_word_is(session, line, "replay_stop")) {
        session_set_panel(session, NULL);
        return true;
    }
    if (!obey(showing, word, rest)) {
        return false;
    }
    showing_keep_time(showing);
    return true;
}
