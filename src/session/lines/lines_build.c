/* Building in line mode: a work just ahead of the player is priced, and done on a yes. */

#include "lines_places.h"
#include "roguehold/base/memory.h"
#include "roguehold/view/land/toolbar.h"
#include "session/commands/commands.h"
#include "session/town/town_land.h"

struct order_panel {
    struct panel panel;
    struct tool tool;
};

static struct tool *tool_of(const struct session *session)
{
    return &CONTAINER_OF(session->panel, struct order_panel, panel)->tool;
}

/* Says what it would cost, or why it cannot be done. */
static bool quote(struct session *session, const struct tool *tool, bool tells_price)
{
    const struct player *player = session->player;
    struct work work = tool_work(tool);
    struct land_quote quote = land_quote(session->hall->realm->land, player, &work);
    city_free(quote.trial.after);
    input_charge_search(session);
    const struct toolbar bar = {tool,
                                quote.trial.verdict,
                                quote.trial.cells,
                                quote.cost,
                                estate_materials(player->players->lore, &player->estate),
                                ""};
    bool is_allowed = bar.verdict == WORK_ALLOWED;
    if (!is_allowed || tells_price) {
        struct phrase where = naming_where(session->words, tool->holder.at, rect_centre(work.area));
        prose_say(lines_prose(session), is_allowed ? TONE_PLAIN : TONE_WARNING, "lines.build.quote",
                  ARGS(ARG_TEXT("where", where.text),
                       ARG_TEXT("status", toolbar_status(&bar, session->words).text)));
    }
    return is_allowed;
}

static void speak(struct session *session, struct prose *prose)
{
    lines_ask(session, catalog_say(prose->words, "lines.build.question", NULL).text, false);
}

/* The land may have changed since the question, and so may the player's place on it. */
static bool answer(struct session *session, char *line)
{
    struct tool tool = *tool_of(session);
    bool agrees = lines_word_is(session, line, "yes");
    session_set_panel(session, NULL);
    if (!agrees) {
        session_say(session, TONE_PLAIN, "lines.build.left", NULL);
    } else if (session_may_act(session) && quote(session, &tool, false)) {
        town_tool_apply(session, &tool);
    }
    return agrees || lines_word_is(session, line, "no");
}

static bool read_kind(const struct session *session, const char *word, struct tool *tool)
{
    for (enum work_kind kind = WORK_HILL; kind <= WORK_POND; kind++) {
        if (lines_word_is(session, word, work_kind_name(kind))) {
            tool->kind = kind;
            return true;
        }
    }
    return false;
}

/* A rectangle lies just ahead of the player, and is centred on their line of sight. */
static void lay_rectangle(struct tool *tool, struct point size)
{
    struct point ahead = point_step(tool->holder.at, tool->holder.facing);
    struct point step = point_step((struct point){0, 0}, tool->holder.facing);
    tool->corner.x = ahead.x - (step.x == 0 ? size.x / 2 : step.x < 0 ? size.x - 1 : 0);
    tool->corner.y = ahead.y - (step.y == 0 ? size.y / 2 : step.y < 0 ? size.y - 1 : 0);
    tool->cursor = (struct point){tool->corner.x + size.x - 1, tool->corner.y + size.y - 1};
    tool->has_corner = true;
}

/* In any order: a kind, a direction, and one number for a radius or two for a rectangle. */
static bool read_order(const struct session *session, char *arguments, struct tool *tool)
{
    struct stance stance = session->player->presence.figure.stance;
    int numbers[2];
    int count = 0;
    bool has_kind = false;
    while (arguments[0] != '\0') {
        const char *word = commands_take_word(&arguments);
        if (read_kind(session, word, tool)) {
            has_kind = true;
        } else if (count < COUNT_OF(numbers) &&
                   commands_read_number(word, 0, 2 * WORK_RADIUS_MOST + 1, &numbers[count])) {
            count++;
        } else if (!lines_places_direction(session, word, &stance.facing)) {
            return false;
        }
    }
    tool->radius = count == 1 ? int_min(numbers[0], WORK_RADIUS_MOST) : tool->radius;
    tool_follow(tool, stance);
    if (count == 2) {
        lay_rectangle(tool, (struct point){int_max(1, numbers[0]), int_max(1, numbers[1])});
    }
    return has_kind;
}

bool lines_build(struct session *session, char *arguments)
{
    struct tool tool =
        tool_new(false, land_radius(session->player, false), session->hall->config->building.reach);
    if (!read_order(session, arguments, &tool)) {
        session_say(session, TONE_NOTICE, "lines.build.how", NULL);
    } else if (quote(session, &tool, true)) {
        struct order_panel *self = memory_new(sizeof *self);
        *self = (struct order_panel){{.speak = speak, .answer = answer}, tool};
        session_set_panel(session, &self->panel);
    }
    return true;
}
