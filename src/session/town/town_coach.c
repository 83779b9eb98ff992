/* The coach: the board at its stop, and the command. */
#include <strings.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/service/world/coach.h"
#include "roguehold/view/land/timetable.h"
#include "session/commands/commands.h"
#include "session/lines/lines.h"
#include "session/panels/panels.h"
#include "town_land.h"

struct coach_panel {
    struct panel panel;
    struct timetable table; /* its rows are in the atlas's order */
};

static struct timetable *table_of(const struct session *session)
{
    return &CONTAINER_OF(session->panel, struct coach_panel, panel)->table;
}

static void ride(struct session *session, int city)
{
    static const char *const MESSAGES[] = {
        [COACH_RODE] = "coach.rode",
        [COACH_ALREADY_THERE] = "coach.already_there",
        [COACH_CLOSED] = "coach.closed",
        [COACH_IN_WILDS] = "coach.in_wilds",
    };
    struct player *player = session->player;
    session_set_panel(session, NULL);
    talk_listen(session);
    input_charge(session);
    if (!world_is_inside(&player->presence) || session->hall->is_paused) {
        return;
    }
    enum coach_verdict verdict = coach_ride(player, city);
    session_say(session, verdict == COACH_RODE ? TONE_NOTICE : TONE_WARNING, MESSAGES[verdict],
                ARGS(ARG_NOUN("city", "city", player->players->atlas->cities[city]->id)));
}

static bool coach_key(struct session *session, struct key key)
{
    struct timetable *table = table_of(session);
    const struct link_terminal *terminal = link_terminal(session->link);
    int row = table->chosen;
    if (key_is_mouse(key)) {
        row =
            timetable_row_at(table, (struct rect){0, 0, terminal->columns, terminal->rows}, key.at);
    } else {
        row = (row + table->count + panel_page_turn(key)) % table->count;
    }
    if (row >= 0 && (key.code == KEY_ENTER || key.code == KEY_MOUSE_PRESS)) {
        ride(session, row);
        return true;
    }
    if (row >= 0 && row != table->chosen) {
        table->chosen = row;
        return true;
    }
    return panel_close_key(session, key);
}

static void coach_draw(struct session *session, const struct canvas *canvas)
{
    timetable_draw(table_of(session), canvas);
}

static void coach_speak(struct session *session, struct prose *prose)
{
    const struct timetable *table = table_of(session);
    for (int i = 0; i < table->count; i++) {
        const struct timetable_row *row = &table->rows[i];
        const char *state = row->is_here ? "here" : row->is_open ? "open" : "closed";
        prose_numbered(prose, i + 1,
                       catalog_say(prose->words, "lines.coach.row",
                                   ARGS(ARG_NOUN("city", "city", row->city),
                                        ARG_NOUN("state", "coach.state", state)))
                           .text);
    }
    prose_say(prose, TONE_NOTICE, "lines.coach.how", NULL);
}

static bool coach_hear(struct session *session, char *line)
{
    int number = 0;
    bool is_row = commands_read_number(line, 1, table_of(session)->count, &number);
    if (is_row) {
        ride(session, number - 1);
    }
    return is_row;
}

bool town_coach_is_ahead(const struct session *session)
{
    const struct presence *presence = &session->player->presence;
    struct point ahead = point_step(presence->figure.stance.at, presence->figure.stance.facing);
    return city_tile_at(presence->city, ahead).object == OBJECT_COACH;
}

void town_coach_open(struct session *session)
{
    const struct player *player = session->player;
    const struct city_atlas *atlas = player->players->atlas;
    struct coach_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){.key = coach_key,
                                 .draw = coach_draw,
                                 .takes_mouse = true,
                                 .speak = coach_speak,
                                 .answer = coach_hear};
    self->table.count = atlas->count;
    self->table.chosen = city_atlas_find(atlas, player->presence.city->id);
    for (int i = atlas->count - 1; i >= 0; i--) {
        struct timetable_row *row = &self->table.rows[i];
        *row =
            (struct timetable_row){atlas->cities[i]->id, atlas->cities[i] == player->presence.city,
                                   coach_is_open(player, i)};
        if (row->is_open && !row->is_here) {
            self->table.chosen = i;
        }
    }
    session_set_panel(session, &self->panel);
}

/* By its id, or by its name in the player's language; -1 if there is none. */
static int find_city(const struct session *session, const char *typed)
{
    const struct city_atlas *atlas = session->player->players->atlas;
    for (int i = 0; i < atlas->count; i++) {
        const char *id = atlas->cities[i]->id;
        if (strcasecmp(typed, id) == 0 ||
            text_is_alike(typed, catalog_say_in(session->words, "city", id, NULL).text)) {
            return i;
        }
    }
    return -1;
}

bool town_coach_command(struct session *session, char *arguments)
{
    int city = find_city(session, arguments);
    if (arguments[0] == '\0') {
        town_coach_open(session);
    } else if (city < 0) {
        session_say(session, TONE_WARNING, "coach.unknown", ARGS(ARG_TEXT("typed", arguments)));
    } else {
        ride(session, city);
    }
    return true;
}
