/* A replay on a full screen: the ordinary dungeon view, over a timeline and a row of keys. */
#ifndef ROGUEHOLD_VIEW_RECORDS_REPLAY_VIEW_H
#define ROGUEHOLD_VIEW_RECORDS_REPLAY_VIEW_H

#include "roguehold/domain/record.h"
#include "roguehold/view/dungeon/dungeon_view.h"

/* Each step of speed doubles it, and 0 is normal. */
enum {
    REPLAY_SLOWEST = -2,
    REPLAY_FASTEST = 5
};

struct replay_controls {
    bool is_paused;
    int speed;
    int typed_floor;   /* the digits so far of a floor to go to, or 0 */
    int missing_floor; /* one that was just asked for and that the hero never saw, or 0 */
};

struct replay_scene {
    const struct record *record;
    int frame;
    const struct replay_controls *controls; /* NULL in a recording, which nobody steers */
};

void replay_view_draw(struct dungeon_view *view, const struct dungeon_scene *scene,
                      const struct replay_scene *replay, const struct canvas *canvas);

/* "Run 12: Ada, Campaign, slain by an ogre". */
struct phrase replay_view_title(const struct catalog *words, const struct score *score);

/* "x4" or "1/2". */
struct phrase replay_view_speed(const struct catalog *words, int speed);

#endif
