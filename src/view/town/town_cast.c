/* Who and what is in sight. */
#include "roguehold/base/memory.h"
#include "town_private.h"

static void add(struct town_frame *frame, struct actor actor)
{
    if (frame->cast_count < CAST_MOST || actor.figure == frame->scene->self) {
        frame->cast[frame->cast_count++] = actor;
    }
}

void town_cast_add(struct town_frame *frame, struct point at)
{
    const struct scene *scene = frame->scene;
    const struct being *being = scene->life != NULL ? life_at(scene->life, at) : NULL;
    if (being != NULL) {
        add(frame, (struct actor){.being = being, .at = at});
    }
    const struct figure *other = crowd_at(scene->crowd, at, scene->self);
    if (other != NULL) {
        memory_prefetch(other, sizeof *other); /* for its name and colour */
        add(frame, (struct actor){.figure = other, .at = at});
    }
    if (point_equal(at, scene->self->stance.at)) {
        add(frame, (struct actor){.figure = scene->self, .at = at});
    }
}

/* Most cells are empty, and a scan passes over them far faster than a look at each. */
void town_cast_add_row(struct town_frame *frame, struct rect row)
{
    const struct scene *scene = frame->scene;
    int end = row.x + row.w;
    for (int x = row.x; x < end; x++) {
        int figure = crowd_scan(scene->crowd, (struct rect){x, row.y, end - x, 1});
        x = scene->life != NULL ? life_scan(scene->life, (struct rect){x, row.y, figure - x, 1})
                                : figure;
        if (x < end) {
            town_cast_add(frame, (struct point){x, row.y});
        }
    }
}

const struct ink *town_cast_ink(const struct town_frame *frame, const struct being *being)
{
    bool is_alive = being->kind == BEING_BEAST || being->kind == BEING_PERSON;
    const struct ink *ink =
        town_theme_find(frame->theme, is_alive ? "town.being" : "town.thing", being->id);
    return ink != NULL ? ink : &frame->theme->inks[is_alive ? TOWN_INK_BEING : TOWN_INK_THING];
}

int town_cast_health(const struct being *beast, int length)
{
    if (beast->health >= beast->max_health) {
        return length;
    }
    return int_clamp(beast->health * length / beast->max_health, 1, length - 1);
}
