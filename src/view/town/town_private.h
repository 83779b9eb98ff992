/* What the parts of the town screen share while they draw one frame. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_PRIVATE_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_PRIVATE_H

#include "iso/raster.h"
#include "plot.h"
#include "roguehold/domain/life/being.h"
#include "roguehold/view/town/town_view.h"

enum {
    CAST_MOST = 400, /* drawn in one frame, besides the viewer */
    SHEETS_MOST = 48,
    SPARKS_MOST = 24,
    HOVER_PERCENT = 35,
    MARK_PERCENT = 40,
    REFUSED_PERCENT = 60, /* with less, red over grass comes out olive */
};

/* A player, or one of the city's own beings and things, in sight. */
struct actor {
    const struct figure *figure; /* one of these two is NULL */
    const struct being *being;
    struct point at;
    struct rect place; /* on the screen; empty if it is under a roof */
};

struct town_studio {
    const struct town_theme *theme;
    const struct pace *pace;
    struct plot_sheet *sheets[SHEETS_MOST];
    int oldest_sheet;
    struct raster raster;
    struct actor cast[CAST_MOST + 1];
    uint8_t *taken; /* for each cell of the screen: whether a label must keep off it */
    size_t taken_capacity;
};

/* How the isometric picture lies on the screen. */
struct lens {
    int unit;            /* a tile is four of these wide and two tall; a step of height is one */
    int scale;           /* half blocks to a pixel's side */
    struct point corner; /* the raster's first pixel, in a picture of the whole city */
    bool is_far;         /* everything is half the size that `unit` gives: a tile is one pixel */
};

struct town_frame {
    const struct town_view *view;
    const struct canvas *canvas; /* NULL while picking */
    const struct town_theme *theme;
    const struct pace *pace;
    const struct scene *scene;
    struct plot_sheet *sheet;
    struct rect area; /* the map's place on the screen */
    bool is_iso;
    struct lens lens;
    int64_t now_ms;

    struct actor *cast;
    int cast_count;
    struct rect self_place;
    bool has_hover;
    struct point hover;
    bool has_ambience; /* water or fire is in sight */
    struct town_outcome outcome;
};

/* The particles of one effect. */
struct spark {
    const struct city_effect *effect;
    int percent; /* of its life */
};

/* A colour to mix into a cell of the map, to point it out. */
struct mark {
    uint32_t colour;
    int percent; /* 0 for none */
};

static inline void town_want_frame(struct town_frame *frame, int64_t at_ms)
{
    if (at_ms < frame->outcome.next_ms) {
        frame->outcome.next_ms = at_ms;
    }
}

static inline uint32_t town_colour(const struct town_frame *frame, enum town_ink ink)
{
    return frame->theme->inks[ink].style.fg;
}

static inline uint32_t town_figure_colour(const struct town_frame *frame,
                                          const struct figure *figure)
{
    return town_theme_colour(frame->theme, figure->colour, figure->name)->colour;
}

/* town_studio.c */
struct plot_sheet *town_studio_sheet(struct town_studio *studio, const struct scene *scene,
                                     struct profile profile, bool is_iso);

/* town_cast.c: adds whoever and whatever is on a cell, the foremost last. */
void town_cast_add(struct town_frame *frame, struct point at);
void town_cast_add_row(struct town_frame *frame, struct rect row); /* of cells on the map */

/* A being's glyph and colour from above. */
const struct ink *town_cast_ink(const struct town_frame *frame, const struct being *being);

/* How much of a bar to fill: all of it only for an unhurt beast, and never none. */
int town_cast_health(const struct being *beast, int length);

/* town_marks.c: the tile under the mouse, the goal of a walk, and a tool's preview. */
bool town_marks_any(const struct town_frame *frame);
struct mark town_marks_at(const struct town_frame *frame, struct point at);

/* town_sparks.c: finds the effects that show within `cells`, and returns how many. */
int town_sparks_find(struct town_frame *frame, struct rect cells, struct spark sparks[SPARKS_MOST]);

/* town_map.c: the view from above. town_map_place() is the left of a cell's two columns. */
void town_map_draw(struct town_frame *frame);
struct point town_map_place(const struct town_frame *frame, struct point at);
bool town_map_pick(const struct town_frame *frame, struct point on_screen, struct point *cell);

/* iso.c: the same three for the isometric view. iso_place() is above what stands on the cell. */
void iso_draw(struct town_frame *frame);
struct point iso_place(const struct town_frame *frame, struct point at);
bool iso_pick(struct town_frame *frame, struct point on_screen, struct point *cell);

/* town_labels.c: the words over the map, which keep off `reserved`. */
void town_labels_draw(const struct town_frame *frame, struct rect reserved);

/* minimap.c */
struct rect minimap_place(const struct town_frame *frame);
void minimap_draw(const struct town_frame *frame);

/* The cell for which a cell of the minimap stands. False off it. */
bool minimap_pick(const struct town_frame *frame, struct point on_screen, struct point *cell);

/* town_hud.c */
void town_hud_draw(const struct town_view *view, const struct canvas *canvas);
void town_hud_draw_rule(const struct town_hero *hero, const struct canvas *canvas, int y);

#endif
