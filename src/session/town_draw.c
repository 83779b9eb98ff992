#include "town_draw.h"

#include "roguehold/view/town/town_view.h"

static struct town_layout layout_of(const struct session *session)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    return town_view_layout(terminal->columns, terminal->rows);
}

void town_draw_scene(struct session *session, const struct canvas *canvas,
                     const struct scene *scene)
{
    struct player *player = session->player;
    struct town_view view = {
        .theme = &session->hall->looks->town,
        .scene = scene,
        .chat = &session->chat,
        .chat_scroll = session->chat_scroll,
        .online = session->hall->realm->players.online,
    };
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
    session->chat_scroll = town_view_draw(&view, canvas);
}

void town_draw(struct session *session, const struct canvas *canvas)
{
    struct rect window = layout_of(session).window;
    world_set_window(&session->player->presence, window.w, window.h);
    struct scene scene = world_scene(&session->player->presence);
    town_draw_scene(session, canvas, &scene);
}

bool town_draw_pick(struct session *session, struct point on_screen, struct point *cell)
{
    const struct presence *presence = &session->player->presence;
    struct rect map = layout_of(session).map;
    *cell = (struct point){presence->window.x + (on_screen.x - map.x) / TOWN_TILE_COLUMNS,
                           presence->window.y + on_screen.y - map.y};
    return rect_contains(map, on_screen) && rect_contains(city_bounds(presence->city), *cell);
}

void town_draw_hover(struct session *session, struct point on_screen)
{
    session->eye.has_pointer = true;
    session->eye.pointer = on_screen;
}

bool town_draw_can_iso(const struct session *session)
{
    return session->screen.profile.unicode && session->screen.profile.depth != COLOURS_16;
}
