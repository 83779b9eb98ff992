/* The known part of the floor round the hero, in plain characters, for those who ask for it. */
#include "prose_parts.h"
#include "roguehold/domain/dungeon/sight.h"

static char glyph_at(const void *context, struct point at)
{
    static const char features[FEATURE_KIND_COUNT] = {
        [FEATURE_SAFE_PLACE] = '_', [FEATURE_TRAP] = '^', [FEATURE_SEAL] = '#'};
    const struct dungeon_scene *scene = context;
    const struct sight *sight = scene->sight;
    const struct seen_feature *feature = sight_feature_at(sight, at);
    if (point_equal(at, sight->hero.at)) {
        return '@';
    }
    if (sight_monster_at(sight, at) != NULL || sight_adventurer_at(sight, at) != NULL) {
        return sight_monster_at(sight, at) != NULL ? 'M' : 'A';
    }
    if (grid_is_marked(&sight->grid, at)) {
        return 'x';
    }
    if (feature != NULL) {
        return (char)(features[feature->kind] != '\0' ? features[feature->kind] : '&');
    }
    return (char)(sight_item_at(sight, at) != NULL ? '*'
                                                   : TILE_ALPHABET[grid_tile(&sight->grid, at)]);
}

void prose_dungeon_map(struct prose *prose, const struct dungeon_scene *scene, int columns)
{
    const struct sight *sight = scene->sight;
    struct rect known = {0};
    for (int i = 0; i < sight->area.w * sight->area.h; i++) {
        struct point at = rect_cell(sight->area, i);
        if (grid_tile(&sight->grid, at) != TILE_ROCK) {
            known = rect_union(known, (struct rect){at.x, at.y, 1, 1});
        }
    }
    int width = int_min(known.w, columns);
    known.x = int_clamp(sight->hero.at.x - width / 2, known.x, known.x + known.w - width);
    known.w = width;
    prose_picture(prose, known, glyph_at, scene);
    prose_say(prose, TONE_PLAIN, "lines.legend.dungeon", NULL);
}
