/* A player's page of statistics. */
#include <stdlib.h>

#include "boards.h"
#include "panels.h"
#include "roguehold/base/memory.h"
#include "roguehold/view/scores/career_view.h"
#include "session/lines/lines.h"
#include "session/session.h"

struct career_panel {
    struct panel panel;
    struct name_key typed;
    struct career career;
    struct career_view view;
    struct panel *under; /* the list that it was opened from, or NULL */
};

static struct career_panel *panel_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct career_panel, panel);
}

static void on_career(void *context, const struct career *career)
{
    struct session *session = context;
    session->scores_request = NULL;
    if (career != NULL && career->account != 0) {
        panel_of(session)->career = *career;
    } else {
        struct name_key typed = panel_of(session)->typed;
        session_set_panel(session, NULL);
        session_say(session, TONE_WARNING, career != NULL ? "career.nobody" : "refusal.failed",
                    ARGS(ARG_TEXT("name", typed.text)));
    }
    session_go_on(session);
}

static bool recent_are_shown(const struct session *session)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    const struct career_panel *self = panel_of(session);
    return self->career.recent_count > 0 &&
           (self->view.shows_recent || career_view_fits(terminal->columns, terminal->rows));
}

static void go_back(struct session *session)
{
    struct panel *under = panel_of(session)->under;
    panel_of(session)->under = NULL;
    session_set_panel(session, under);
}

static bool take_key(struct session *session, struct key key)
{
    struct career_panel *self = panel_of(session);
    uint32_t letter = key_place(key);
    if (recent_are_shown(session) && (letter == 'r' || letter == 'i')) {
        /* What goes under a replay is freed without a word, so it cannot have a list under it. */
        free(self->under);
        self->under = NULL;
        panel_open_run(session, self->career.recent[self->view.chosen].run, letter == 'i', true);
    } else if (recent_are_shown(session) && panel_page_turn(key) != 0) {
        self->view.chosen =
            int_clamp(self->view.chosen + panel_page_turn(key), 0, self->career.recent_count - 1);
    } else if (key.code == KEY_TAB && self->career.recent_count > 0) {
        self->view.shows_recent = !self->view.shows_recent;
    } else if (key.code == KEY_ESCAPE || key.code == KEY_ENTER || letter == 'q') {
        go_back(session);
    } else {
        return false;
    }
    return true;
}

static void draw(struct session *session, const struct canvas *canvas)
{
    if (panel_of(session)->career.account != 0) {
        career_view_draw(&panel_of(session)->view, canvas);
    }
}

static void speak(struct session *session, struct prose *prose)
{
    career_words_tell(prose, &panel_of(session)->career);
}

static void release(struct session *session)
{
    free(panel_of(session)->under);
    if (session->scores_request != NULL) {
        scores_cancel(session->scores_request);
        session->scores_request = NULL;
    }
}

void panel_open_career(struct session *session, const char *name, bool over_list)
{
    struct career_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){take_key, draw, release, .covers_screen = true, .speak = speak};
    self->view.career = &self->career;
    text_copy(self->typed.text, sizeof self->typed.text, name);
    if (over_list) {
        self->under = session->panel;
        session->panel = NULL;
    }
    session_set_panel(session, &self->panel);
    input_charge_search(session);
    session->scores_request =
        boards_ask_career(session->hall, self->typed.text, on_career, session);
}
