/* The leaderboard and the statistics, fetched a page at a time. */
#include "lines.h"
#include "panels.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/board.h"
#include "roguehold/view/prose/prose_lists.h"
#include "session.h"

struct scores_panel {
    struct panel panel;
    struct score_query query;
    struct score_page page;
    enum board_span span;
    bool shows_statistics;
    int chosen; /* a row; beyond the page, its last */
};

static struct scores_panel *panel_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct scores_panel, panel);
}

static int capacity_of(const struct session *session)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    return session->lines != NULL ? PROSE_PAGE_ROWS
                                  : board_capacity(terminal->columns, terminal->rows);
}

static void on_page(void *context, const struct score_page *page)
{
    struct session *session = context;
    session->scores_request = NULL;
    if (page != NULL) {
        panel_of(session)->page = *page;
    } else {
        session_set_panel(session, NULL);
        session_say(session, TONE_BAD, "refusal.failed", NULL);
    }
    session_go_on(session);
}

static bool is_daily(const struct session *session)
{
    const struct rules *rules = &session->hall->content->rules;
    int mode = rules_find_mode(rules, panel_of(session)->query.mode);
    return mode != RULES_NONE && rules->modes[mode].daily;
}

/* When the day that the panel asks for closes; 0 for all time. */
static int64_t day_of(const struct session *session)
{
    enum board_span span = panel_of(session)->span;
    if (!is_daily(session) || span == SPAN_ALL_TIME) {
        return 0;
    }
    int64_t today = delves_day_closes_at(&session->hall->realm->delves, clock_unix());
    return span == SPAN_TODAY ? today : today - CLOCK_DAY_SECONDS;
}

/* A NULL anchor is the top of the board. Turning a page keeps to its day, even past midnight. */
static void fetch(struct session *session, enum score_turn turn, const struct score *anchor)
{
    struct score_query *query = &panel_of(session)->query;
    if (anchor == NULL) {
        query->closes_at = day_of(session);
    }
    panel_of(session)->chosen = 0;
    query->turn = turn;
    query->anchor = anchor != NULL ? score_standing(anchor) : (struct standing){""};
    query->count = capacity_of(session);
    input_charge(session);
    session->scores_request = scores_ask(session->hall->realm->store, query, on_page, session);
}

static void turn_page(struct session *session, int turn)
{
    const struct score_page *page = &panel_of(session)->page;
    int shown = int_min(page->count, capacity_of(session));
    if (turn < 0 && page->skipped > 0) {
        fetch(session, SCORES_BEFORE, &page->rows[0]);
    } else if (turn > 0 && shown > 0 && page->skipped + shown < page->total) {
        fetch(session, SCORES_AFTER, &page->rows[shown - 1]);
    }
}

static void turn_mode(struct session *session, int turn, bool of_bots)
{
    const struct rules *rules = &session->hall->content->rules;
    struct score_query *query = &panel_of(session)->query;
    int mode = (int_max(0, rules_find_mode(rules, bot_mode_plain(query->mode))) +
                rules->mode_count + turn) %
               rules->mode_count;
    if (!of_bots || !bot_mode_of(&rules->modes[mode], query->mode)) {
        text_copy(query->mode, sizeof query->mode, rules->modes[mode].id);
    }
    fetch(session, SCORES_FROM, NULL);
}

/* Its own letters come first: a player may walk with one of them, and the arrows are left. */
/* NULL on an empty page. */
static const struct score *chosen_of(const struct session *session)
{
    const struct scores_panel *self = panel_of(session);
    int shown = int_min(self->page.count, capacity_of(session));
    return shown > 0 ? &self->page.rows[int_min(self->chosen, shown - 1)] : NULL;
}

/* Past either end of the page it turns to the next. */
static void choose(struct session *session, int turn)
{
    struct scores_panel *self = panel_of(session);
    int row = (int)(chosen_of(session) - self->page.rows) + turn;
    if (row >= 0 && row < int_min(self->page.count, capacity_of(session))) {
        self->chosen = row;
        return;
    }
    turn_page(session, turn);
    if (turn < 0 && session->scores_request != NULL) {
        self->chosen = SCORE_PAGE_MOST;
    }
}

static bool take_run_key(struct session *session, struct key key)
{
    const struct score *chosen = chosen_of(session);
    if (chosen != NULL && (key.code == KEY_UP || key.code == KEY_DOWN)) {
        choose(session, key.code == KEY_UP ? -1 : 1);
    } else if (chosen != NULL && (key_place(key) == 'r' || key_place(key) == 'i')) {
        panel_open_run(session, chosen->run, key_place(key) == 'i', true);
    } else {
        return false;
    }
    return true;
}

static bool take_key(struct session *session, struct key key)
{
    if (take_run_key(session, key)) {
        return true;
    }
    struct scores_panel *self = panel_of(session);
    if (key_place(key) == 'b' && !is_daily(session)) {
        turn_mode(session, 0, !bot_mode_is(self->query.mode));
    } else if (key.code == KEY_TAB) {
        self->shows_statistics = !self->shows_statistics;
    } else if (key_place(key) == 'm' && self->query.viewer != 0) {
        self->query.only_own = !self->query.only_own;
        fetch(session, SCORES_FROM, NULL);
    } else if (key_place(key) == 't' && is_daily(session) && !self->query.only_own) {
        self->span = (self->span + 1) % SPAN_COUNT;
        fetch(session, SCORES_FROM, NULL);
    } else if (panel_page_turn(key) != 0) {
        turn_page(session, panel_page_turn(key));
    } else if (panel_side_turn(key) != 0) {
        turn_mode(session, panel_side_turn(key), bot_mode_is(self->query.mode));
    } else {
        return panel_close_key(session, key);
    }
    return true;
}

static struct board board_of(const struct session *session)
{
    const struct scores_panel *self = panel_of(session);
    return (struct board){
        .page = &self->page,
        .mode = self->query.mode,
        .viewer = self->query.viewer,
        .is_daily = is_daily(session),
        .span = self->span,
        .shows_statistics = self->shows_statistics,
        .only_own = self->query.only_own,
        .chosen = chosen_of(session),
        .has_other_modes = session->hall->content->rules.mode_count > 1,
    };
}

static void draw(struct session *session, const struct canvas *canvas)
{
    const struct board board = board_of(session);
    board_draw(&board, canvas);
}

static void speak(struct session *session, struct prose *prose)
{
    const struct board board = board_of(session);
    prose_lists_board(prose, &board);
}

/* Each word stands for one of the panel's keys. */
static bool hear(struct session *session, char *line)
{
    static const struct {
        const char *word;
        uint32_t key;
    } words[] = {{"more", KEY_DOWN}, {"back", KEY_UP}, {"mine", 'm'}, {"day", 't'}, {"bots", 'b'}};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (lines_word_is(session, line, words[i].word)) {
            lines_speak_again(session);
            return take_key(session, (struct key){.code = words[i].key});
        }
    }
    return false;
}

static void cancel(struct session *session)
{
    if (session->scores_request != NULL) {
        scores_cancel(session->scores_request);
        session->scores_request = NULL;
    }
}

void panel_open_scores(struct session *session, const char *mode, bool statistics)
{
    const struct rules *rules = &session->hall->content->rules;
    const struct player *player = session->player;
    if (mode == NULL) {
        bool has_delved = player != NULL && player->character.mode[0] != '\0';
        mode = has_delved ? player->character.mode : rules->modes[rules->default_mode].id;
    }
    struct scores_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){take_key,       draw,          cancel, .covers_screen = true,
                                 .speak = speak, .answer = hear};
    self->shows_statistics = statistics;
    self->query.viewer = player != NULL ? player->account.id : 0;
    text_copy(self->query.mode, sizeof self->query.mode, mode);
    session_set_panel(session, &self->panel);
    fetch(session, SCORES_FROM, NULL);
}
