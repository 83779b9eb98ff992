#include <string.h>

#include "roguehold/base/memory.h"
#include "town_private.h"

struct town_studio *town_studio_new(const struct town_theme *theme, const struct pace *pace)
{
    struct town_studio *studio = memory_new(sizeof *studio);
    studio->theme = theme;
    studio->pace = pace;
    return studio;
}

void town_studio_free(struct town_studio *studio)
{
    for (int i = 0; i < SHEETS_MOST; i++) {
        plot_sheet_free(studio->sheets[i]);
    }
    raster_release(&studio->raster);
    free(studio->taken);
    free(studio);
}

static bool is_same(const struct plot_key *a, const struct plot_key *b)
{
    return a->is_preview == b->is_preview && a->is_iso == b->is_iso && a->unicode == b->unicode &&
           a->depth == b->depth && strcmp(a->city, b->city) == 0;
}

static struct plot_sheet *find_sheet(struct town_studio *studio, const struct plot_key *key)
{
    for (int i = 0; i < SHEETS_MOST && studio->sheets[i] != NULL; i++) {
        if (is_same(&studio->sheets[i]->key, key)) {
            return studio->sheets[i];
        }
    }
    struct plot_sheet **oldest = &studio->sheets[studio->oldest_sheet];
    studio->oldest_sheet = (studio->oldest_sheet + 1) % SHEETS_MOST;
    plot_sheet_free(*oldest);
    *oldest = plot_sheet_new(studio->theme, key);
    return *oldest;
}

struct plot_sheet *town_studio_sheet(struct town_studio *studio, const struct scene *scene,
                                     struct profile profile, bool is_iso)
{
    struct plot_key key = {.is_preview = scene->preview.is_shown,
                           .is_iso = is_iso,
                           .unicode = profile.unicode,
                           .depth = profile.depth};
    memcpy(key.city, scene->city->id, sizeof key.city);
    struct plot_sheet *sheet = find_sheet(studio, &key);
    plot_sheet_use(sheet, scene->city);
    return sheet;
}
