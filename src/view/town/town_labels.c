/*
 * Words on the map. A label is drawn whole or not at all, and never over another label or the
 * viewer. Only a toast may cover other people. The most important labels take their places first.
 */
#include "roguehold/base/text.h"
#include "town_private.h"

enum {
    NAMES_MOST = 32, /* in a crowd, the nearest people are named */
    LABELS_MOST = TOAST_KINDS + CITY_LANDMARKS + NAMES_MOST,
};

struct labels {
    const struct town_frame *frame;
    struct rect placed[LABELS_MOST];
    int count;
};

/* Other people in the window, the nearest first. */
struct neighbours {
    struct point centre;
    const struct figure *figures[NAMES_MOST];
    int count;
};

static bool overlaps(struct rect a, struct rect b)
{
    struct rect shared = rect_overlap(a, b);
    return shared.w > 0 && shared.h > 0;
}

static bool covers_anyone(const struct town_frame *frame, struct rect place)
{
    for (int x = place.x; x < place.x + place.w; x++) {
        struct point at = town_to_map(frame, (struct point){x, place.y});
        if (crowd_at(frame->scene->crowd, at, NULL) != NULL) {
            return true;
        }
    }
    return false;
}

/* Labels keep a column apart, so that two names never read as one. */
static bool has_room(const struct labels *labels, struct rect place)
{
    struct rect padded = {place.x - 1, place.y, place.w + 2, 1};
    for (int i = 0; i < labels->count; i++) {
        if (overlaps(padded, labels->placed[i])) {
            return false;
        }
    }
    struct rect inside = rect_overlap(place, labels->frame->area);
    return inside.w == place.w && inside.h == 1 && !covers_anyone(labels->frame, place);
}

static void write_label(struct labels *labels, struct rect place, struct style style,
                        const char *text)
{
    const struct canvas *canvas = labels->frame->canvas;
    grid_fill(canvas->grid, place, ' ', style);
    canvas_centred(canvas, place.x, place.y, place.w, style, text);
    labels->placed[labels->count++] = place;
}

/* Centres a label on a cell of the map, sliding it in from the sides. False if there is no room. */
static bool try_label(struct labels *labels, struct point at, int width, struct style style,
                      const char *text)
{
    struct rect area = labels->frame->area;
    struct point spot = town_to_screen(labels->frame, at);
    int x = int_clamp(spot.x + 1 - (width + 1) / 2, area.x, area.x + area.w - width);
    struct rect place = {x, spot.y, width, 1};
    if (!has_room(labels, place)) {
        return false;
    }
    write_label(labels, place, style, text);
    return true;
}

/* In the bottom right corner, next to the chat, unless that is where the viewer is. */
static void draw_toasts(struct labels *labels)
{
    static const char *const KEYS[TOAST_KINDS][2] = {
        [TOAST_ARRIVAL] = {"town.arrival", "town.arrivals"},
        [TOAST_DEPARTURE] = {"town.departure", "town.departures"},
    };
    const struct town_frame *frame = labels->frame;
    struct rect area = frame->area;
    bool at_top =
        town_to_screen(frame, frame->scene->self->stance.at).y >= area.y + area.h - TOAST_KINDS;
    int shown = 0;
    for (int kind = 0; kind < TOAST_KINDS; kind++) {
        struct scene_toast toast = frame->scene->toasts[kind];
        if (toast.people == 0) {
            continue;
        }
        struct phrase text =
            catalog_say(frame->canvas->words, KEYS[kind][toast.people > 1],
                        ARGS(ARG_TEXT("name", toast.name), ARG_NUMBER("others", toast.people - 1)));
        int width = int_min(text_width(text.text) + 2, area.w);
        int y = at_top ? area.y + shown : area.y + area.h - 1 - shown;
        write_label(labels, (struct rect){area.x + area.w - width, y, width, 1},
                    frame->theme->inks[TOWN_INK_TOAST].style, text.text);
        shown++;
    }
}

static void draw_landmarks(struct labels *labels)
{
    const struct town_frame *frame = labels->frame;
    const struct city *city = frame->scene->city;
    for (int i = 0; i < city->landmark_count; i++) {
        const struct landmark *landmark = &city->landmarks[i];
        if (rect_contains(frame->scene->window, landmark->at)) {
            struct phrase name = catalog_say(frame->canvas->words, "town.landmark",
                                             ARGS(ARG_NOUN("landmark", "landmark", landmark->id)));
            try_label(labels, landmark->at, text_width(name.text) + 2,
                      frame->theme->inks[TOWN_INK_LANDMARK].style, name.text);
        }
    }
}

/* An insertion sort that lets the farthest fall off the end. */
static void add_neighbour(struct neighbours *near, const struct figure *figure)
{
    int distance = point_distance(near->centre, figure->stance.at);
    int i = near->count;
    for (; i > 0 && point_distance(near->centre, near->figures[i - 1]->stance.at) > distance; i--) {
        if (i < NAMES_MOST) {
            near->figures[i] = near->figures[i - 1];
        }
    }
    if (i < NAMES_MOST) {
        near->figures[i] = figure;
    }
    near->count = int_min(near->count + 1, NAMES_MOST);
}

static struct neighbours find_neighbours(const struct scene *scene)
{
    struct neighbours near = {.centre = scene->self->stance.at};
    struct rect window = scene->window;
    for (int y = window.y; y < window.y + window.h; y++) {
        for (int x = window.x; x < window.x + window.w; x++) {
            const struct figure *other = crowd_at(scene->crowd, (struct point){x, y}, scene->self);
            if (other != NULL) {
                add_neighbour(&near, other);
            }
        }
    }
    return near;
}

/* Above the head, or else below the feet. */
static void draw_names(struct labels *labels)
{
    const struct town_frame *frame = labels->frame;
    struct neighbours near = find_neighbours(frame->scene);
    for (int i = 0; i < near.count; i++) {
        const struct figure *figure = near.figures[i];
        struct style style = frame->theme->inks[TOWN_INK_NAME].style;
        style.fg = town_figure_colour(frame, figure);
        int width = text_width(figure->name);
        if (!try_label(labels, point_step(figure->stance.at, NORTH), width, style, figure->name)) {
            try_label(labels, point_step(figure->stance.at, SOUTH), width, style, figure->name);
        }
    }
}

void town_labels_draw(const struct town_frame *frame)
{
    struct labels labels = {.frame = frame};
    draw_toasts(&labels);
    draw_landmarks(&labels);
    draw_names(&labels);
}
