#include "boards.h"

#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/domain/bot_mode.h"
#include "session/commands/commands.h"
#include "session/commands/modes.h"
#include "session/lines/lines.h"
#include "session/session.h"

static bool read_option(const struct session *session, const char *word, struct board_wish *wish)
{
    for (int span = 0; span < SPAN_COUNT; span++) {
        if (lines_word_is(session, word, board_span_names[span])) {
            wish->choice.span = (enum board_span)span;
            wish->names_span = true;
            return true;
        }
    }
    bool is_best = lines_word_is(session, word, "best");
    bool is_bots = lines_word_is(session, word, "of_bots");
    wish->choice.only_bests |= is_best;
    wish->of_bots |= is_bots;
    return is_best || is_bots;
}

static void read_mode(const struct session *session, const char *typed, struct board_wish *wish)
{
    const struct mode *mode = modes_find(session, typed);
    if (mode == NULL) {
        text_copy(wish->unknown_mode.text, sizeof wish->unknown_mode.text, typed);
    } else if (typed[0] != '\0') {
        text_copy(wish->choice.mode, sizeof wish->choice.mode, mode->id);
    }
}

bool boards_read_wish(const struct session *session, char *arguments, struct board_wish *wish)
{
    *wish = (struct board_wish){0};
    struct buffer mode = {0}; /* its name may be several words */
    bool is_sound = true;
    for (const char *word; is_sound && (word = commands_take_word(&arguments))[0] != '\0';) {
        const char *bare = word + (strncmp(word, "--", 2) == 0 ? 2 : 0);
        if (lines_word_is(session, bare, "season")) {
            is_sound = commands_read_number(commands_take_word(&arguments), 1, INT32_MAX,
                                            &wish->choice.season);
        } else if (!read_option(session, bare, wish)) {
            is_sound = word[0] != '-';
            buffer_add_format(&mode, "%s%s", mode.length > 0 ? " " : "", word);
        }
    }
    read_mode(session, buffer_string(&mode), wish);
    buffer_release(&mode);
    return is_sound;
}

bool boards_is_daily(const struct hall *hall, const char *mode)
{
    const struct rules *rules = &hall->content->rules;
    int index = rules_find_mode(rules, mode);
    return index != RULES_NONE && rules->modes[index].daily;
}

static struct board_days current_days(const struct hall *hall)
{
    int64_t now = clock_unix();
    return (struct board_days){now - now % CLOCK_DAY_SECONDS + CLOCK_DAY_SECONDS,
                               delves_day_closes_at(&hall->realm->delves, now)};
}

struct score_query boards_query(const struct hall *hall, const struct board_wish *wish)
{
    const struct rules *rules = &hall->content->rules;
    int index = rules_find_mode(rules, wish->choice.mode);
    const struct mode *mode = &rules->modes[index != RULES_NONE ? index : rules->default_mode];
    struct score_query query = {.choice = wish->choice, .count = SCORE_PAGE_MOST};
    if (!wish->of_bots || !bot_mode_of(mode, query.choice.mode)) {
        text_copy(query.choice.mode, sizeof query.choice.mode, mode->id);
    }
    if (!wish->names_span) {
        query.choice.span = mode->daily && wish->choice.season == 0 ? SPAN_TODAY : SPAN_ALL_TIME;
    }
    struct board_days days = current_days(hall);
    query.closes_at = mode->daily ? days.daily_closes_at : days.closes_at;
    return query;
}

struct scores_request *boards_ask_career(const struct hall *hall, const char *name,
                                         career_answer *answer, void *context)
{
    return scores_ask_career(hall->realm->store, name, hall->realm->players.lore,
                             current_days(hall), answer, context);
}

static bool open_board(struct session *session, char *arguments, bool statistics)
{
    struct board_wish wish;
    if (!boards_read_wish(session, arguments, &wish)) {
        return false;
    }
    if (wish.unknown_mode.text[0] != '\0') {
        session_say(session, TONE_WARNING, "command.unknown_mode",
                    ARGS(ARG_TEXT("typed", wish.unknown_mode.text),
                         ARG_TEXT("choices", modes_list(session, "").text)));
    } else {
        panel_open_board(session, &wish, statistics);
    }
    return true;
}

bool boards_command_top(struct session *session, char *arguments)
{
    return open_board(session, arguments, false);
}

bool boards_command_stats(struct session *session, char *arguments)
{
    return open_board(session, arguments, true);
}

bool boards_command_player(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    if (arguments[0] != '\0' || (name[0] == '\0' && session->player == NULL)) {
        return false;
    }
    panel_open_career(session, name[0] != '\0' ? name : session->player->account.name.text, false);
    return true;
}
