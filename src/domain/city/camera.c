#include "roguehold/domain/city/camera.h"

/* The camera works on each axis alone: a window of `span` cells on a map of `size`. */
static int centre_axis(int span, int size, int target)
{
    if (span >= size) {
        return (size - span) / 2;
    }
    return int_clamp(target - span / 2, 0, size - span);
}

static int follow_axis(int start, int span, int size, int target, int dead_zone_percent)
{
    int margin = span * (100 - dead_zone_percent) / 200;
    bool in_dead_zone = target >= start + margin && target < start + span - margin;
    return in_dead_zone ? start : centre_axis(span, size, target);
}

struct rect camera_centre(const struct city *city, struct rect window, struct point target)
{
    window.x = centre_axis(window.w, city->width, target.x);
    window.y = centre_axis(window.h, city->height, target.y);
    return window;
}

struct rect camera_follow(const struct city *city, struct rect window, struct point target,
                          int dead_zone_percent)
{
    window.x = follow_axis(window.x, window.w, city->width, target.x, dead_zone_percent);
    window.y = follow_axis(window.y, window.h, city->height, target.y, dead_zone_percent);
    return window;
}
