/* The town with a tool in hand: a builder's, or the operator's editor. */
#include <strings.h>

#include "roguehold/base/memory.h"
#include "roguehold/view/land/toolbar.h"
#include "session/commands/commands.h"
#include "session/lines/lines_commands.h"
#include "town_draw.h"
#include "town_land.h"

struct tool_panel {
    struct panel panel;
    struct tool tool;
    struct phrase news; /* of the last deed, until the next key */
};

static bool tool_panel_key(struct session *session, struct key key);

/* NULL if no tool is in hand. */
static struct tool_panel *panel_of(const struct session *session)
{
    struct panel *panel = session->panel;
    return panel != NULL && panel->key == tool_panel_key
               ? CONTAINER_OF(panel, struct tool_panel, panel)
               : NULL;
}

static void tell(struct session *session, enum tone tone, const char *key, const struct arg *args)
{
    struct tool_panel *self = panel_of(session);
    if (self != NULL) {
        self->news = catalog_say(session->words, key, args);
    } else {
        session_say(session, tone, key, args);
    }
}

static void on_answer(void *owner, const struct land_news *news)
{
    static const char *const MESSAGES[] = {
        [LAND_BUILT] = "tool.news.built",
        [LAND_SAVED] = "tool.news.saved",
        [LAND_ROLLED_BACK] = "tool.news.rolled_back",
        [LAND_NO_SUCH_PLAYER] = "tool.news.no_such_player",
        [LAND_FAILED] = "tool.news.failed",
    };
    struct session *session = owner;
    const struct player *player = session->player;
    if (news->outcome == LAND_FAILED && news->text == NULL) {
        tell(session, TONE_BAD, "refusal.failed", NULL);
    } else if (news->outcome == LAND_ROLLED_BACK && news->count == 0) {
        tell(session, TONE_NOTICE, "tool.news.no_works", ARGS(ARG_TEXT("text", news->text)));
    } else if (news->outcome != LAND_BUILT || !work_is_edit(news->work)) {
        const char *kind = news->work != NULL ? work_kind_name(news->work->kind) : "";
        tell(session, news->outcome == LAND_FAILED ? TONE_BAD : TONE_NOTICE,
             MESSAGES[news->outcome],
             ARGS(ARG_NOUN("done", "tool.done", kind), ARG_NUMBER("count", news->count),
                  ARG_TEXT("text", news->text != NULL ? news->text : ""),
                  ARG_NUMBER("materials",
                             estate_materials(player->players->lore, &player->estate))));
    }
}

/* For a refusal that needs no figures. */
static void tell_refusal(struct session *session, enum work_verdict verdict)
{
    if (verdict != WORK_ALLOWED) {
        struct phrase why =
            catalog_say_in(session->words, "tool.refusal", work_verdict_name(verdict), NULL);
        tell(session, TONE_WARNING, "tool.news.refused", ARGS(ARG_TEXT("why", why.text)));
    }
}

/* The bar already says why a work is refused, unless the reason will be gone by the next frame. */
void town_tool_apply(struct session *session, struct tool *tool)
{
    struct work work = tool_work(tool);
    input_charge(session);
    enum work_verdict verdict =
        land_build(session->hall->realm->land, session->player, &work, on_answer);
    if (verdict == WORK_ALLOWED) {
        tool_deselect(tool);
    } else if (verdict == WORK_BUSY) {
        tell_refusal(session, verdict);
    }
}

static void carry_out(struct session *session, struct tool *tool, enum tool_action action)
{
    if (action == TOOL_APPLY) {
        town_tool_apply(session, tool);
    } else if (action == TOOL_SAVE) {
        tell_refusal(session, land_save(session->hall->realm->land, session->player, on_answer));
    } else if (action == TOOL_CLOSE) {
        session_set_panel(session, NULL);
    } else {
        tool_act(tool, action);
    }
}

static enum tool_action read_mouse(const struct session *session, struct tool *tool, struct key key)
{
    int rows = link_terminal(session->link)->rows;
    if (key.at.y >= rows - TOOLBAR_ROWS) {
        return key.code == KEY_MOUSE_PRESS ? toolbar_button_at(tool, session->words, rows, key.at)
                                           : TOOL_NONE;
    }
    return session->pointer.is_on_map ? tool_mouse(tool, key.code, session->pointer.cell)
                                      : TOOL_NONE;
}

static void keep_up(const struct session *session, struct tool *tool)
{
    tool->widest = land_radius(session->player, tool->is_editor);
    tool_follow(tool, session->player->presence.figure.stance);
}

/* Its holder may have gone down to the dungeon since the last key or frame. */
static bool put_away_if_gone(struct session *session)
{
    bool is_gone = !world_is_inside(&session->player->presence);
    if (is_gone) {
        session_set_panel(session, NULL);
    }
    return is_gone;
}

static bool tool_panel_key(struct session *session, struct key key)
{
    if (put_away_if_gone(session)) {
        return false;
    }
    struct tool_panel *self = panel_of(session);
    keep_up(session, &self->tool);
    const struct point was_at = self->tool.cursor;
    enum tool_action action = tool_key(&self->tool, key);
    if (action == TOOL_NONE && key_is_mouse(key)) {
        action = read_mouse(session, &self->tool, key);
    }
    if (action != TOOL_NONE || !key_is_mouse(key) || !point_equal(was_at, self->tool.cursor)) {
        self->news.text[0] = '\0';
    }
    carry_out(session, &self->tool, action);
    /* A mere move is left to the town, which asks for a frame only if it points somewhere new. */
    return action != TOOL_NONE || (key_is_mouse(key) && key.code != KEY_MOUSE_MOVE);
}

/* A work that is refused, or has just been done, is only marked out on the land as it is. */
static void tool_panel_draw(struct session *session, const struct canvas *canvas)
{
    if (put_away_if_gone(session)) {
        places_current(session)->draw(session, canvas);
        return;
    }
    struct tool_panel *self = panel_of(session);
    struct player *player = session->player;
    keep_up(session, &self->tool);
    struct work work = tool_work(&self->tool);
    struct land_quote quote = land_quote(session->hall->realm->land, player, &work);
    bool is_painted = self->tool.is_editor && quote.trial.verdict == WORK_NO_CHANGE;
    bool is_refused = quote.trial.verdict != WORK_ALLOWED && !is_painted;

    struct scene scene = town_draw_look(session);
    if (self->news.text[0] == '\0') {
        scene.city = is_refused ? scene.city : quote.trial.after;
        scene.preview =
            (struct scene_preview){true, is_refused, self->tool.cursor, work.area, work.is_round};
    }
    town_draw_scene(session, canvas, &scene);
    toolbar_draw(&(struct toolbar){&self->tool, quote.trial.verdict, quote.trial.cells, quote.cost,
                                   estate_materials(player->players->lore, &player->estate),
                                   self->news.text},
                 canvas);
    city_free(quote.trial.after);
}

void town_tool_open(struct session *session, bool is_editor)
{
    struct tool_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){.key = tool_panel_key,
                                 .draw = tool_panel_draw,
                                 .covers_screen = true,
                                 .takes_mouse = true,
                                 .is_tool = true};
    self->tool = tool_new(is_editor, land_radius(session->player, is_editor),
                          session->hall->config->building.reach);
    session_set_panel(session, &self->panel);
}

bool town_tool_build(struct session *session, char *arguments)
{
    if (session->lines != NULL) {
        return lines_build(session, arguments);
    }
    if (arguments[0] == '\0') {
        town_tool_open(session, false);
    }
    return arguments[0] == '\0';
}

static bool is_in_city(struct session *session)
{
    if (session->player->whereabouts != PLAYER_IN_TOWN) {
        session_say(session, TONE_WARNING, "command.needs_town", NULL);
    }
    return session->player->whereabouts == PLAYER_IN_TOWN;
}

bool town_tool_edit(struct session *session, char *arguments)
{
    bool saves = strcasecmp(arguments, "save") == 0;
    if (!saves && arguments[0] != '\0') {
        return false;
    }
    if (!is_in_city(session)) {
        return true;
    }
    if (saves) {
        tell_refusal(session, land_save(session->hall->realm->land, session->player, on_answer));
    } else {
        town_tool_open(session, true);
    }
    return true;
}

bool town_tool_rollback(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    if (name[0] == '\0' || arguments[0] != '\0') {
        return false;
    }
    if (is_in_city(session)) {
        tell_refusal(session,
                     land_roll_back(session->hall->realm->land, session->player, name, on_answer));
    }
    return true;
}
