/* All that one viewer sees of a city. It borrows, so it is good until the world next changes. */
#ifndef ROGUEHOLD_DOMAIN_CITY_SCENE_H
#define ROGUEHOLD_DOMAIN_CITY_SCENE_H

#include "roguehold/domain/city/effect.h"
#include "roguehold/domain/city/toast.h"

struct life;

struct scene_toast {
    const char *name;
    int people; /* the one named included; 0 if there is nothing to show */
};

/* A building tool's or the editor's marks. The scene's city is then the map as it would become. */
struct scene_preview {
    bool is_shown;
    bool is_refused;
    struct point cursor;
    struct rect area;
    bool is_round; /* only the disc that fits in `area` */
};

static inline bool scene_preview_covers(const struct scene_preview *preview, struct point at)
{
    return preview->is_shown && (preview->is_round ? disc_contains(preview->area, at)
                                                   : rect_contains(preview->area, at));
}

struct scene {
    const struct city *city;
    const struct crowd *crowd;
    const struct life *life; /* townspeople, beasts and things; may be NULL */
    const struct figure *self;
    struct rect window; /* reaches past the edges of a map that is smaller than it */
    int64_t now_ms;
    const struct effects *effects;
    int district, districts; /* its number, from 1, and how many the city has had */
    bool has_goal;           /* the viewer is walking to a cell that was clicked */
    struct point goal;
    int health, max_health;
    struct scene_toast toasts[TOAST_KINDS];
    struct scene_preview preview;
};

#endif
