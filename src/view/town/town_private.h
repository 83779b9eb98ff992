/* What the parts of the town screen share while they draw one frame. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_PRIVATE_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_PRIVATE_H

#include "roguehold/view/town/town_view.h"

struct town_frame {
    const struct canvas *canvas;
    const struct town_theme *theme;
    const struct scene *scene;
    struct rect area; /* the map's place on the screen */
};

/* The screen's cell for the left column of a cell of the map. */
static inline struct point town_to_screen(const struct town_frame *frame, struct point at)
{
    struct rect window = frame->scene->window;
    return (struct point){frame->area.x + (at.x - window.x) * TOWN_TILE_COLUMNS,
                          frame->area.y + at.y - window.y};
}

/* The reverse, for either column. The point must be in the map's area. */
static inline struct point town_to_map(const struct town_frame *frame, struct point on_screen)
{
    struct rect window = frame->scene->window;
    return (struct point){window.x + (on_screen.x - frame->area.x) / TOWN_TILE_COLUMNS,
                          window.y + on_screen.y - frame->area.y};
}

static inline uint32_t town_figure_colour(const struct town_frame *frame,
                                          const struct figure *figure)
{
    return town_theme_colour(frame->theme, figure->colour, figure->name)->colour;
}

/* Ground, objects and people. */
void town_map_draw(const struct town_frame *frame);

/* The words over them: toasts, landmarks and names. */
void town_labels_draw(const struct town_frame *frame);

#endif
