/* The simple panels: who is online, the chat's history, and the question of abandoning. */
#include "panels.h"

#include "roguehold/base/memory.h"
#include "roguehold/view/keys/keymap.h"
#include "roguehold/view/prose/prose_lists.h"
#include "roguehold/view/ui/dialog.h"
#include "roguehold/view/ui/page.h"
#include "session/lines/lines.h"
#include "session/session.h"

/* These panels have no state but how far they have been turned. */
struct paged_panel {
    struct panel panel;
    int position;
    uint64_t chat_mark; /* the history's, for feed_rows_since() */
    int rows_back;
};

static int *position_of(const struct session *session)
{
    return &CONTAINER_OF(session->panel, struct paged_panel, panel)->position;
}

static void open_panel(struct session *session, struct panel panel)
{
    struct paged_panel *self = memory_new(sizeof *self);
    *self = (struct paged_panel){.panel = panel};
    session_set_panel(session, &self->panel);
}

int panel_page_turn(struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_EVERYWHERE);
    if (intent == INTENT_NORTH || intent == INTENT_SCROLL_BACK) {
        return -1;
    }
    return intent == INTENT_SOUTH || intent == INTENT_SCROLL_ON || key_place(key) == ' ';
}

int panel_side_turn(struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_EVERYWHERE);
    return (intent == INTENT_EAST) - (intent == INTENT_WEST);
}

bool panel_close_key(struct session *session, struct key key)
{
    bool closes = key.code == KEY_ENTER || key_place(key) == 'q';
    if (closes) {
        session_set_panel(session, NULL);
    }
    return closes;
}

static bool turn_page(struct session *session, struct key key)
{
    *position_of(session) += panel_page_turn(key);
    return panel_page_turn(key) != 0 || panel_close_key(session, key);
}

static void who_show(struct session *session, const struct canvas *canvas)
{
    int capacity = roster_capacity(canvas->grid->width, canvas->grid->height);
    int *page = position_of(session);
    *page = int_clamp(*page, 0, (session->hall->realm->players.online - 1) / capacity);
    struct roster roster;
    hall_list_players(session->hall, *page * capacity, capacity, &roster);
    roster_draw(&roster, canvas);
}

static void who_speak(struct session *session, struct prose *prose)
{
    int *page = position_of(session);
    *page =
        int_clamp(*page, 0, int_max(0, session->hall->realm->players.online - 1) / PROSE_PAGE_ROWS);
    struct roster roster;
    hall_list_players(session->hall, *page * PROSE_PAGE_ROWS, PROSE_PAGE_ROWS, &roster);
    prose_lists_roster(prose, &roster);
}

static bool who_hear(struct session *session, char *line)
{
    int turn = lines_word_is(session, line, "more") - lines_word_is(session, line, "back");
    *position_of(session) += turn;
    lines_speak_again(session);
    return turn != 0;
}

void panel_open_who(struct session *session)
{
    open_panel(session, (struct panel){.key = turn_page,
                                       .draw = who_show,
                                       .speak = who_speak,
                                       .answer = who_hear,
                                       .covers_screen = true});
}

/* Pages that were turned become rows, so that new lines do not move what is being read. */
static void history_show(struct session *session, const struct canvas *canvas)
{
    struct rect room = page_open(canvas, catalog_say(canvas->words, "chat.history", NULL).text,
                                 NULL, catalog_say(canvas->words, "page.hints", NULL).text);
    struct paged_panel *self = CONTAINER_OF(session->panel, struct paged_panel, panel);
    int arrived = feed_rows_since(&session->chat, room.w, &self->chat_mark);
    int rows = self->rows_back + (self->rows_back > 0 ? arrived : 0) - self->position * room.h;
    self->rows_back = feed_draw(&session->chat, canvas, room, rows);
    self->position = 0;
}

void panel_open_history(struct session *session)
{
    open_panel(session,
               (struct panel){.key = turn_page, .draw = history_show, .covers_screen = true});
}

static void abandon(struct session *session, bool agrees)
{
    session_set_panel(session, NULL);
    if (!agrees) {
        session_say(session, TONE_PLAIN, "abandon.kept", NULL);
    } else if (session->player->unreadable_run != 0) {
        player_set_aside(session->player);
    } else {
        places_act(session, (struct action){.kind = ACTION_ABANDON});
    }
}

/* Any other key keeps the hero. In the Russian layout the y key types "н", which would read as no.
 */
static bool abandon_key(struct session *session, struct key key)
{
    abandon(session, !key.pasted && text_lower(key.code) == 'y');
    return keymap_intent(key, KEYMAP_EVERYWHERE) != INTENT_COMMAND;
}

static struct phrase abandon_question(const struct player *player, const struct catalog *words)
{
    if (player->unreadable_run != 0) {
        return catalog_say(words, "abandon.unreadable", NULL);
    }
    const struct run *run = &player->delve->state.run;
    return catalog_say(words, "abandon.question",
                       ARGS(ARG_TEXT("name", player->account.name.text),
                            ARG_NOUN("mode", "mode", player->character.mode),
                            ARG_NUMBER("floor", run->depth),
                            ARG_NUMBER("treasure", run->statistics.treasure)));
}

static void abandon_live_game(struct session *session, const struct canvas *canvas)
{
    dialog_draw(canvas, catalog_say(canvas->words, "abandon.title", NULL).text,
                abandon_question(session->player, canvas->words).text,
                catalog_say(canvas->words, "abandon.hints", NULL).text);
}

static void abandon_speak(struct session *session, struct prose *prose)
{
    prose_add(prose, TONE_WARNING, abandon_question(session->player, prose->words).text);
    lines_ask(session, catalog_say(prose->words, "lines.prompt.sure", NULL).text, false);
}

static bool abandon_hear(struct session *session, char *line)
{
    abandon(session, lines_word_is(session, line, "yes"));
    return true;
}

void panel_open_abandon(struct session *session)
{
    open_panel(session, (struct panel){.key = abandon_key,
                                       .draw = abandon_live_game,
                                       .speak = abandon_speak,
                                       .answer = abandon_hear,
                                       .needs_hero = true});
}
