#include "parts.h"
#include "roguehold/view/ui/widgets.h"

enum {
    BANNER_WIDTH = 45,
    BANNER_HEIGHT = 3,
};

static const struct seen_monster *boss_in_sight(const struct dungeon_scene *scene)
{
    for (int i = 0; i < scene->sight->monster_count; i++) {
        if (scene->rules->monsters[scene->sight->monsters[i].type].move_count > 0) {
            return &scene->sight->monsters[i];
        }
    }
    return NULL;
}

/* The hero's own glyph hides the mark under it, so the banner says whether there is one. */
static void draw_warning(const struct dungeon_scene *scene, const struct canvas *canvas,
                         struct rect row, const struct seen_monster *boss)
{
    const struct sight *sight = scene->sight;
    bool exposed = grid_is_marked(&sight->grid, sight->hero.at);
    const char *warning = sight->danger_turns == 0 ? "open" : exposed ? "exposed" : "clear";
    if (sight->danger_turns > 0 || boss->state == MONSTER_RESTING) {
        canvas_centred(canvas, row.x, row.y, row.w,
                       canvas_style(canvas, exposed ? INK_BAD : INK_GOOD),
                       catalog_say_in(canvas->words, "dungeon.boss", warning,
                                      ARGS(ARG_NUMBER("turns", sight->danger_turns)))
                           .text);
    }
}

bool banner_is_shown(const struct dungeon_scene *scene)
{
    return boss_in_sight(scene) != NULL;
}

void banner_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area)
{
    const struct seen_monster *boss = boss_in_sight(scene);
    if (boss == NULL) {
        return;
    }
    struct rect box = widget_centre(area, BANNER_WIDTH, scene->sight->area.h + 2 * BANNER_HEIGHT);
    struct phrase label =
        catalog_say(canvas->words, "dungeon.boss.health",
                    ARGS(ARG_NOUN("monster", "monster", scene->rules->monsters[boss->type].id),
                         ARG_NUMBER("health", boss->health), ARG_NUMBER("most", boss->max_health)));
    widget_bar(canvas, box.x, box.y, box.w, boss->health, boss->max_health,
               &scene->theme->inks[DUNGEON_INK_FOE], label.text);
    draw_warning(scene, canvas, (struct rect){area.x, box.y + 1, area.w, 1}, boss);
}
