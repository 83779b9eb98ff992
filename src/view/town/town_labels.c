/*
 * Words on the map. A label is drawn whole or not at all, and never over another label or the
 * viewer. Only a toast may cover other people. The most important labels take their places first.
 */
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "town_private.h"

enum {
    NAMES_MOST = 24, /* in a crowd, the nearest people are named */
    NEAR_STEPS = 4,  /* the city's own beings are named only this near, or under the mouse */
    BAR_COLUMNS = 4,
    TAKEN_BY_ACTOR = 1,
    TAKEN_BY_LABEL = 2,
};

/* Whoever has a name to show, the nearest first. */
struct neighbours {
    const struct actor *actors[NAMES_MOST];
    int distances[NAMES_MOST];
    int count;
};

static uint8_t *taken_row(const struct town_frame *frame, int y)
{
    return frame->view->studio->taken + (ptrdiff_t)y * frame->canvas->grid->width;
}

static void take(const struct town_frame *frame, struct rect place, uint8_t by)
{
    place = rect_overlap(place, frame->area);
    for (int y = place.y; place.w > 0 && y < place.y + place.h; y++) {
        memset(taken_row(frame, y) + place.x, by, (size_t)place.w);
    }
}

static void start_taking(const struct town_frame *frame)
{
    struct town_studio *studio = frame->view->studio;
    size_t count = (size_t)frame->canvas->grid->width * (size_t)frame->canvas->grid->height;
    if (count > studio->taken_capacity) {
        studio->taken = memory_resize(studio->taken, count, 1);
        studio->taken_capacity = count;
    }
    memset(studio->taken, 0, count);
    for (int i = 0; i < frame->cast_count; i++) {
        take(frame, frame->cast[i].place, TAKEN_BY_ACTOR);
    }
}

/* Labels keep a column apart, so that two names never read as one. */
static bool has_room(const struct town_frame *frame, struct rect place)
{
    struct rect inside = rect_overlap(place, frame->area);
    if (inside.w != place.w || inside.h != 1) {
        return false;
    }
    const uint8_t *taken = taken_row(frame, place.y);
    struct rect padded =
        rect_overlap((struct rect){place.x - 1, place.y, place.w + 2, 1}, frame->area);
    for (int x = padded.x; x < padded.x + padded.w; x++) {
        if (taken[x] == TAKEN_BY_LABEL ||
            (taken[x] != 0 && x >= place.x && x < place.x + place.w)) {
            return false;
        }
    }
    return true;
}

static void write_label(const struct town_frame *frame, struct rect place, int margin,
                        struct style style, const char *text)
{
    if (margin > 0) {
        grid_fill(frame->canvas->grid, place, ' ', style);
    }
    canvas_text(frame->canvas, place.x + margin, place.y, place.w - 2 * margin, style, text);
    take(frame, place, TAKEN_BY_LABEL);
}

/* A row centred on the left edge of the column `middle`, slid in from the sides. */
static struct rect row_about(const struct town_frame *frame, int middle, int y, int width)
{
    struct rect area = frame->area;
    int x = int_clamp(middle - (width + 1) / 2, area.x, area.x + area.w - width);
    return (struct rect){x, y, width, 1};
}

/* Above the head, or else below the feet. A speech, which has a margin, may float higher. */
static void label_actor(const struct town_frame *frame, const struct actor *actor, int margin,
                        struct style style, const char *text)
{
    struct rect body = actor->place;
    const int rows[] = {body.y - 1, body.y + body.h, body.y - 2, body.y - 3};
    int tries = margin > 0 ? COUNT_OF(rows) : 2;
    int width = text_width(text) + 2 * margin;
    for (int i = 0; i < tries; i++) {
        struct rect place = row_about(frame, body.x + body.w / 2, rows[i], width);
        if (has_room(frame, place)) {
            write_label(frame, place, margin, style, text);
            return;
        }
    }
}

/* At the bottom left, next to the chat, unless that is where the viewer or the minimap is. */
static void draw_toasts(const struct town_frame *frame, struct rect reserved)
{
    static const char *const KEYS[TOAST_KINDS][2] = {
        [TOAST_ARRIVAL] = {"town.arrival", "town.arrivals"},
        [TOAST_DEPARTURE] = {"town.departure", "town.departures"},
    };
    struct rect area = frame->area;
    bool at_top = reserved.x == area.x ||
                  frame->self_place.y + frame->self_place.h > area.y + area.h - TOAST_KINDS;
    for (int kind = 0, shown = 0; kind < TOAST_KINDS; kind++) {
        struct scene_toast toast = frame->scene->toasts[kind];
        if (toast.people == 0) {
            continue;
        }
        struct phrase text =
            catalog_say(frame->canvas->words, KEYS[kind][toast.people > 1],
                        ARGS(ARG_TEXT("name", toast.name), ARG_NUMBER("others", toast.people - 1)));
        int width = int_min(text_width(text.text) + 2, area.w - (at_top ? 0 : reserved.w));
        int y = at_top ? area.y + shown : area.y + area.h - 1 - shown;
        write_label(frame, (struct rect){area.x, y, width, 1}, 1,
                    frame->theme->inks[TOWN_INK_TOAST].style, text.text);
        shown++;
    }
}

/* It may cover scenery but not a being, so in a tight pack it goes below. */
static void draw_health_bar(const struct town_frame *frame, const struct actor *actor)
{
    struct rect body = actor->place;
    struct rect place = row_about(frame, body.x + body.w / 2, body.y - 1, BAR_COLUMNS);
    if (!has_room(frame, place)) {
        place.y = body.y + body.h;
    }
    if (!has_room(frame, place)) {
        return;
    }
    int full = town_cast_health(actor->being, BAR_COLUMNS);
    for (int i = 0; i < BAR_COLUMNS; i++) {
        canvas_put(frame->canvas, place.x + i, place.y,
                   &frame->theme->inks[i < full ? TOWN_INK_BAR_FULL : TOWN_INK_BAR_LOST]);
    }
    take(frame, place, TAKEN_BY_LABEL);
}

/* The isometric view paints health bars into its picture. */
static void draw_greeting_and_bars(const struct town_frame *frame, const struct being *greeter)
{
    for (int i = 0; i < frame->cast_count; i++) {
        const struct actor *actor = &frame->cast[i];
        if (actor->being == NULL || actor->place.w == 0) {
            continue;
        }
        if (actor->being == greeter) {
            label_actor(frame, actor, 1, frame->theme->inks[TOWN_INK_GREETING].style,
                        catalog_say_in(frame->canvas->words, "greeting", greeter->id, NULL).text);
        } else if (actor->being->kind == BEING_BEAST && !frame->is_iso) {
            draw_health_bar(frame, actor);
        }
    }
}

static void draw_landmarks(const struct town_frame *frame)
{
    const struct city *city = frame->scene->city;
    for (int i = 0; i < city->landmark_count; i++) {
        const struct landmark *landmark = &city->landmarks[i];
        struct point spot =
            frame->is_iso ? iso_place(frame, landmark->at) : town_map_place(frame, landmark->at);
        if (!rect_contains(frame->area, spot)) {
            continue;
        }
        struct phrase name = catalog_say(frame->canvas->words, "town.landmark",
                                         ARGS(ARG_NOUN("landmark", "landmark", landmark->id)));
        struct rect place = row_about(frame, spot.x + 1, spot.y, text_width(name.text) + 2);
        if (has_room(frame, place)) {
            write_label(frame, place, 1, frame->theme->inks[TOWN_INK_LANDMARK].style, name.text);
        }
    }
}

/* An insertion sort that lets the farthest fall off the end. */
static void add_neighbour(struct neighbours *near, const struct actor *actor, int distance)
{
    int i = near->count;
    for (; i > 0 && near->distances[i - 1] > distance; i--) {
        if (i < NAMES_MOST) {
            near->actors[i] = near->actors[i - 1];
            near->distances[i] = near->distances[i - 1];
        }
    }
    if (i < NAMES_MOST) {
        near->actors[i] = actor;
        near->distances[i] = distance;
    }
    near->count = int_min(near->count + 1, NAMES_MOST);
}

static struct neighbours find_neighbours(const struct town_frame *frame,
                                         const struct being *greeter)
{
    struct neighbours near = {0};
    for (int i = 0; i < frame->cast_count; i++) {
        const struct actor *actor = &frame->cast[i];
        bool is_hovered = frame->has_hover && point_equal(actor->at, frame->hover);
        int distance = is_hovered ? 0 : point_distance(actor->at, frame->scene->self->stance.at);
        bool is_named = actor->being != NULL ? actor->being != greeter && distance <= NEAR_STEPS
                                             : actor->figure != frame->scene->self;
        if (is_named && rect_overlap(actor->place, frame->area).w > 0) {
            add_neighbour(&near, actor, distance);
        }
    }
    return near;
}

static void draw_names(const struct town_frame *frame, const struct being *greeter)
{
    struct neighbours near = find_neighbours(frame, greeter);
    for (int i = 0; i < near.count; i++) {
        const struct actor *actor = near.actors[i];
        struct style style = frame->theme->inks[TOWN_INK_NAME].style;
        if (actor->figure != NULL) {
            style.fg = town_figure_colour(frame, actor->figure);
            label_actor(frame, actor, 0, style, actor->figure->name);
        } else {
            const char *group = being_group(actor->being->kind);
            label_actor(frame, actor, 0, style,
                        catalog_say_in(frame->canvas->words, group, actor->being->id, NULL).text);
        }
    }
}

/* From above the viewer is an @ on their colour. A picture needs something to tell them by. */
static void draw_marker(const struct town_frame *frame)
{
    struct rect body = frame->self_place;
    struct rect place = {body.x + (body.w - 1) / 2, body.y - 1, 1, 1};
    if (body.w > 0) {
        canvas_put(frame->canvas, place.x, place.y, &frame->theme->inks[TOWN_INK_MARKER]);
        take(frame, place, TAKEN_BY_ACTOR);
    }
}

void town_labels_draw(const struct town_frame *frame, struct rect reserved)
{
    const struct scene *scene = frame->scene;
    const struct being *greeter = scene->life != NULL && !frame->view->is_talking
                                      ? life_greeter(scene->life, scene->self->stance.at)
                                      : NULL;
    start_taking(frame);
    take(frame, reserved, TAKEN_BY_ACTOR);
    if (frame->is_iso) {
        draw_marker(frame);
    }
    draw_toasts(frame, reserved);
    draw_greeting_and_bars(frame, greeter);
    draw_landmarks(frame);
    draw_names(frame, greeter);
}
