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
        plot_sheet_release(&studio->sheets[i]);
    }
    plot_sheet_release(&studio->preview_sheet);
    raster_release(&studio->raster);
    free(studio->taken);
    free(studio);
}

static struct plot_sheet *find_sheet(struct town_studio *studio, const struct city *city,
                                     struct profile profile)
{
    for (int i = 0; i < SHEETS_MOST; i++) {
        struct plot_sheet *sheet = &studio->sheets[i];
        if (sheet->city == city && sheet->profile.depth == profile.depth &&
            sheet->profile.unicode == profile.unicode) {
            return sheet;
        }
    }
    struct plot_sheet *oldest = &studio->sheets[studio->oldest_sheet];
    studio->oldest_sheet = (studio->oldest_sheet + 1) % SHEETS_MOST;
    oldest->city = NULL;
    return oldest;
}

/* A preview's city is a copy that lasts one frame, so nothing about it is worth keeping. */
struct plot_sheet *town_studio_sheet(struct town_studio *studio, const struct scene *scene,
                                     struct profile profile)
{
    const struct city *city = scene->city;
    struct plot_sheet *sheet =
        scene->preview.is_shown ? &studio->preview_sheet : find_sheet(studio, city, profile);
    if (scene->preview.is_shown || sheet->city == NULL || sheet->version != city->version) {
        plot_sheet_reset(sheet, studio->theme, city, profile);
    }
    return sheet;
}
