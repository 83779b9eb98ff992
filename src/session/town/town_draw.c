#include "town_draw.h"

#include "roguehold/view/land/toolbar.h"
#include "town_life.h"

/* A toolbar's last row takes the place of the town's own row of keys. */
static int bar_rows(const struct session *session)
{
    return session->panel != NULL && session->panel->is_tool ? TOOLBAR_ROWS - 1 : 0;
}

static struct town_view view_of(struct session *session, const struct scene *scene)
{
    return (struct town_view){
        .studio = session->hall->studio,
        .eye = &session->eye,
        .scene = scene,
        .profile = session->screen.profile,
        .preferences = session->player->character.preferences,
        .touched_ms = session->active_ms,
        .chat = &session->chat,
        .chat_scroll = session->chat_scroll,
        .is_typing = session->prompt != NULL,
        .is_talking = panel_is_dialogue(session->panel),
        .bar_rows = bar_rows(session),
        .online = session->hall->realm->players.online,
        .gauges = session->gauges.shown,
        .is_debugging = session->gauges.is_debugging,
    };
}

bool town_draw_is_iso(const struct session *session)
{
    return session->player->character.preferences.view == VIEWPOINT_ISO &&
           town_draw_can_iso(session);
}

void town_draw_scene(struct session *session, const struct canvas *canvas,
                     const struct scene *scene)
{
    struct player *player = session->player;
    session->eye.has_pointer = session->eye.has_pointer && town_mouse_is_wanted(session);
    struct town_view view = view_of(session, scene);
    struct town_hero hero;
    if (player_has_living_hero(player)) {
        const struct run *run = &player->delve->state.run;
        hero = (struct town_hero){player->character.mode,
                                  run->depth,
                                  run->hero.health,
                                  run->hero.stats[STAT_MAX_HEALTH],
                                  player_hero_is_in_town(player),
                                  run->hero.purse};
        view.hero = &hero;
    }
    struct town_outcome outcome = town_view_draw(&view, canvas);
    session->chat_scroll = outcome.chat_scroll;
    if (town_draw_is_iso(session)) {
        world_watch(&player->presence, outcome.watched);
    }
    if (outcome.next_ms != TOWN_STILL) {
        animation_want(session, outcome.next_ms);
    }
}

/* From above the world keeps the camera. The isometric view has its own, and says what it sees. */
struct scene town_draw_look(struct session *session)
{
    struct presence *presence = &session->player->presence;
    if (!town_draw_is_iso(session)) {
        const struct link_terminal *terminal = link_terminal(session->link);
        struct rect window = town_view_layout(terminal->columns, terminal->rows).window;
        /* A toolbar only crops the map, so as not to pan it, unless that would hide the viewer. */
        int rows_south = presence->city->height - 1 - presence->figure.stance.at.y;
        int lost = rows_south < bar_rows(session) ? bar_rows(session) : 0;
        world_set_window(presence, window.w, int_max(1, window.h - lost));
    }
    return world_scene(presence);
}

void town_draw(struct session *session, const struct canvas *canvas)
{
    struct scene scene = town_draw_look(session);
    town_draw_scene(session, canvas, &scene);
}

/* Without a tool's preview: land that rose under the pointer would move the tool off it. */
bool town_draw_pick(struct session *session, struct point on_screen, struct point *cell)
{
    struct scene scene = world_peek(&session->player->presence);
    struct town_view view = view_of(session, &scene);
    return town_view_pick(&view, on_screen, cell);
}

void town_draw_hover(struct session *session, struct point on_screen)
{
    session->eye.has_pointer = true;
    session->eye.pointer = on_screen;
}

bool town_draw_can_iso(const struct session *session)
{
    return town_view_can_iso(session->screen.profile);
}
