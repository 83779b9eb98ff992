#include "support/townscape.h"

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/content/city_file.h"
#include "roguehold/data/content/lore_file.h"
#include "roguehold/domain/city/camera.h"
#include "support/testing.h"

enum {
    START_MS = 1000000
};

static void leave(struct townscape *town)
{
    if (town->life != NULL) {
        life_free(town->life);
        town->life = NULL;
    }
    if (town->city != NULL) {
        crowd_free(town->crowd);
        town_studio_free(town->view.studio);
        city_free(town->city);
    }
}

static void enter(struct townscape *town, struct city *city)
{
    leave(town);
    town->city = city;
    town->crowd = crowd_new(city);
    town->count = 0;
    town->effects.posted = 0;
    town->eye = (struct town_eye){0};
    town->view.studio = town_studio_new(&town->theme, &town->config.view);
    town->scene = (struct scene){.city = city,
                                 .crowd = town->crowd,
                                 .now_ms = START_MS,
                                 .effects = &town->effects,
                                 .health = 30,
                                 .max_health = 30};
    town->scene.self = townscape_add(town, "Self", 0, 0, NORTH);
}

int townscape_open(void **state)
{
    struct townscape *town = *state = memory_new(sizeof *town);
    void *stage;
    stage_open(&stage);
    town->stage = stage;
    config_start(&town->config);
    struct fault fault;
    town->lore = lore_file_load("etc", town->stage->canvas.words, &fault);
    if (town->lore == NULL || !city_file_load_all("etc/cities", &town->atlas, &fault) ||
        !town_theme_bind(&town->theme, &town->stage->palette, &fault)) {
        fail_msg("%s", fault.text);
    }
    town->view = (struct town_view){.eye = &town->eye,
                                    .scene = &town->scene,
                                    .chat = &town->chat,
                                    .preferences = preferences_usual(),
                                    .online = 7};
    townscape_use(town, VIEWPOINT_TOP, COLOURS_24_BIT, true);
    enter(town, city_copy(town->atlas.cities[town->atlas.start]));
    return 0;
}

int townscape_close(void **state)
{
    struct townscape *town = *state;
    leave(town);
    buffer_release(&town->sent);
    screen_release(&town->screen);
    feed_release(&town->chat);
    lore_free(town->lore);
    city_atlas_release(&town->atlas);
    config_release(&town->config);
    stage_close(&(void *){town->stage});
    free(town);
    return 0;
}

void townscape_visit(struct townscape *town, const char *city)
{
    for (int i = 0; i < town->atlas.count; i++) {
        if (strcmp(town->atlas.cities[i]->id, city) == 0) {
            enter(town, city_copy(town->atlas.cities[i]));
            return;
        }
    }
    fail_msg("there is no city %s", city);
}

void townscape_visit_plain(struct townscape *town, int height)
{
    struct city *city = city_new(CITY_SIDE_LEAST, CITY_SIDE_LEAST);
    text_copy(city->id, sizeof city->id, town->atlas.cities[town->atlas.start]->id);
    city->spawn.at = rect_centre(city_bounds(city));
    for (int i = 0; i < city->width * city->height; i++) {
        city->tiles[i].height = (uint8_t)height;
    }
    city_survey(city);
    enter(town, city);
}

static void ignore(void *context, struct visitor *visitor, const struct deed *deed)
{
    (void)context;
    (void)visitor;
    (void)deed;
}

void townscape_settle(struct townscape *town)
{
    town->life = life_new(&(struct life_setting){
        .lore = town->lore, .city = town->city, .crowd = town->crowd, .witness.see = ignore});
    town->scene.life = town->life;
}

struct point townscape_cell(const struct townscape *town, int dx, int dy)
{
    return (struct point){town->city->spawn.at.x + dx, town->city->spawn.at.y + dy};
}

struct city_tile *townscape_tile(struct townscape *town, int dx, int dy)
{
    return &town->city->tiles[city_index(town->city, townscape_cell(town, dx, dy))];
}

void townscape_resurvey(struct townscape *town)
{
    city_resurvey(town->city, city_bounds(town->city));
}

struct figure *townscape_add(struct townscape *town, const char *name, int dx, int dy,
                             enum direction facing)
{
    assert_true(town->count < COUNT_OF(town->figures));
    struct figure *figure = &town->figures[town->count++];
    *figure = (struct figure){.stance = {townscape_cell(town, dx, dy), facing}};
    text_copy(figure->name, sizeof figure->name, name);
    crowd_add(town->crowd, figure);
    return figure;
}

void townscape_step(struct townscape *town, struct figure *figure, enum direction direction)
{
    struct point from = figure->stance.at;
    crowd_move(town->crowd, figure, (struct stance){point_step(from, direction), direction});
    figure->from = from;
    figure->moved_ms = town->scene.now_ms;
    effects_post(&town->effects, (struct city_effect){EFFECT_STEP, from, 0, town->scene.now_ms});
    if (figure == town->scene.self) {
        town->view.touched_ms = town->scene.now_ms;
        town->scene.window = camera_follow(town->city, town->scene.window, figure->stance.at,
                                           town->config.town.dead_zone_percent);
    }
}

void townscape_place(struct townscape *town, struct point at)
{
    crowd_move(town->crowd, &town->figures[0], (struct stance){at, NORTH});
    town->scene.window = (struct rect){0};
    town->eye.camera = (struct iso_camera){0};
}

void townscape_use(struct townscape *town, enum viewpoint view, enum colour_depth depth,
                   bool unicode)
{
    town->view.preferences.view = view;
    town->view.profile = (struct profile){depth, unicode, true};
    town->stage->canvas.unicode = unicode;
    town->screen.most_bytes = (size_t)town->config.terminal.frame_kb * 1024;
    town->screen.pens = &town->pens;
    screen_set_profile(&town->screen, town->view.profile);
}

void townscape_draw(struct townscape *town, int width, int height)
{
    struct rect window = town_view_layout(width, height).window;
    if (window.w != town->scene.window.w || window.h != town->scene.window.h) {
        town->scene.window = camera_centre(town->city, window, town->scene.self->stance.at);
    }
    canvas_begin(&town->stage->canvas, width, height);
    town->outcome = town_view_draw(&town->view, &town->stage->canvas);
}

size_t townscape_send(struct townscape *town)
{
    buffer_clear(&town->sent);
    screen_render(&town->screen, &town->stage->grid, &town->sent);
    return town->sent.length;
}
