/* The leaderboard and the statistics, fetched a page at a time. */
#include "boards.h"
#include "panels.h"
#include "roguehold/base/memory.h"
#include "roguehold/view/prose/prose_lists.h"
#include "roguehold/view/scores/board.h"
#include "session/lines/lines.h"
#include "session/session.h"

struct scores_panel {
    struct panel panel;
    struct board_wish wish;
    bool only_own;
    bool shows_statistics;
    struct score_query query; /* the last that was asked */
    struct score_page page;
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
    if (page == NULL) {
        session_set_panel(session, NULL);
        session_say(session, TONE_BAD, "refusal.failed", NULL);
    } else if (panel_of(session)->query.choice.season > page->seasons) {
        session_set_panel(session, NULL);
        session_say(session, TONE_WARNING, "board.no_season",
                    ARGS(ARG_NUMBER("seasons", page->seasons)));
    } else {
        panel_of(session)->page = *page;
    }
    session_go_on(session);
}

/* A NULL anchor is the top of the board. Turning a page keeps to its day, even past midnight. */
static void fetch(struct session *session, enum score_turn turn, const struct score *anchor)
{
    struct scores_panel *self = panel_of(session);
    struct score_query *query = &self->query;
    if (anchor == NULL) {
        *query = boards_query(session->hall, &self->wish);
    } else {
        query->anchor = score_standing(anchor);
    }
    self->chosen = 0;
    query->viewer = session->player != NULL ? session->player->account.id : 0;
    query->only_own = self->only_own;
    query->turn = turn;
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

static void turn_mode(struct session *session, int turn)
{
    const struct rules *rules = &session->hall->content->rules;
    struct board_choice *choice = &panel_of(session)->wish.choice;
    int mode = rules_find_mode(rules, choice->mode);
    mode = ((mode != RULES_NONE ? mode : rules->default_mode) + rules->mode_count + turn) %
           rules->mode_count;
    text_copy(choice->mode, sizeof choice->mode, rules->modes[mode].id);
    fetch(session, SCORES_FROM, NULL);
}

static bool is_daily(const struct session *session)
{
    return boards_is_daily(session->hall, panel_of(session)->query.choice.mode);
}

static void show_span(struct scores_panel *self, enum board_span span)
{
    self->wish.choice.span = span;
    self->wish.names_span = true;
}

/* Goes back a season, and from the first round to the present one. */
static void turn_season(struct scores_panel *self)
{
    int *season = &self->wish.choice.season;
    *season = (*season != 0 ? *season : self->page.seasons) - 1;
    self->wish.names_span = false;
}

/* False if the key does not choose another board. */
static bool change_board(struct session *session, uint32_t letter)
{
    struct scores_panel *self = panel_of(session);
    if (letter == 'b' && !is_daily(session)) {
        self->wish.of_bots = !self->wish.of_bots;
    } else if (letter == 'm' && self->query.viewer != 0) {
        self->only_own = !self->only_own;
    } else if (letter == 't' && !self->only_own) {
        show_span(self, (self->query.choice.span + 1) % SPAN_COUNT);
    } else if (letter == 'o' && !self->only_own) {
        self->wish.choice.only_bests = !self->wish.choice.only_bests;
    } else if (letter == 'n' && !self->only_own && self->page.seasons > 1) {
        turn_season(self);
    } else {
        return false;
    }
    fetch(session, SCORES_FROM, NULL);
    return true;
}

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
    } else if (chosen != NULL && key_place(key) == 'p' && chosen->account != 0) {
        panel_open_career(session, chosen->name.text, true);
    } else {
        return false;
    }
    return true;
}

/* Its own letters come first: a player may walk with one of them, and the arrows are left. */
static bool take_key(struct session *session, struct key key)
{
    if (take_run_key(session, key) || change_board(session, key_place(key))) {
        return true;
    }
    struct scores_panel *self = panel_of(session);
    if (key.code == KEY_TAB) {
        self->shows_statistics = !self->shows_statistics;
    } else if (key_place(key) == 'f' && self->page.own.run != 0) {
        fetch(session, SCORES_FROM, &self->page.own);
    } else if (panel_page_turn(key) != 0) {
        turn_page(session, panel_page_turn(key));
    } else if (panel_side_turn(key) != 0) {
        turn_mode(session, panel_side_turn(key));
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
        .choice = self->query.choice,
        .viewer = self->query.viewer,
        .is_daily = is_daily(session),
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

/* A span is asked for by its name, and each other word stands for one of the panel's keys. */
static bool hear(struct session *session, char *line)
{
    static const struct {
        const char *word;
        uint32_t key;
    } words[] = {{"more", KEY_PAGE_DOWN}, {"back", KEY_PAGE_UP}, {"mine", 'm'},   {"day", 't'},
                 {"bots", 'b'},           {"best", 'o'},         {"season", 'n'}, {"my_rank", 'f'}};
    for (int span = 0; span < SPAN_COUNT; span++) {
        if (lines_word_is(session, line, board_span_names[span])) {
            show_span(panel_of(session), (enum board_span)span);
            panel_of(session)->only_own = false;
            fetch(session, SCORES_FROM, NULL);
            lines_speak_again(session);
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (lines_word_is(session, line, words[i].word)) {
            lines_speak_again(session);
            take_key(session, (struct key){.code = words[i].key});
            return true;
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

void panel_open_board(struct session *session, const struct board_wish *wish, bool statistics)
{
    struct scores_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){take_key,       draw,          cancel, .covers_screen = true,
                                 .speak = speak, .answer = hear};
    self->shows_statistics = statistics;
    self->wish = *wish;
    if (wish->choice.mode[0] == '\0' && session->player != NULL) {
        text_copy(self->wish.choice.mode, sizeof wish->choice.mode,
                  session->player->character.mode);
    }
    session_set_panel(session, &self->panel);
    fetch(session, SCORES_FROM, NULL);
}

void panel_open_scores(struct session *session, const char *mode, bool statistics)
{
    struct board_wish wish = {0};
    text_copy(wish.choice.mode, sizeof wish.choice.mode, mode != NULL ? mode : "");
    panel_open_board(session, &wish, statistics);
}
