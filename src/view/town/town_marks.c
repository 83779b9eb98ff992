/* The cells that are pointed out, in either view. */
#include "town_private.h"

bool town_marks_any(const struct town_frame *frame)
{
    return frame->has_hover || frame->scene->has_goal || frame->scene->preview.is_shown;
}

struct mark town_marks_at(const struct town_frame *frame, struct point at)
{
    const struct scene *scene = frame->scene;
    const struct scene_preview *preview = &scene->preview;
    if (preview->is_shown && point_equal(at, preview->cursor)) {
        return (struct mark){town_colour(frame, TOWN_INK_HOVER), 2 * HOVER_PERCENT};
    }
    if (scene_preview_covers(preview, at)) {
        return preview->is_refused
                   ? (struct mark){town_colour(frame, TOWN_INK_REFUSED), REFUSED_PERCENT}
                   : (struct mark){town_colour(frame, TOWN_INK_ALLOWED), MARK_PERCENT};
    }
    if (frame->has_hover && !preview->is_shown && point_equal(at, frame->hover)) {
        return (struct mark){town_colour(frame, TOWN_INK_HOVER), HOVER_PERCENT};
    }
    if (scene->has_goal && point_equal(at, scene->goal)) {
        return (struct mark){town_colour(frame, TOWN_INK_GOAL), MARK_PERCENT};
    }
    return (struct mark){0};
}
