#include "roguehold/term/patch.h"

#include "roguehold/base/memory.h"

static bool has_size(int width, int height, struct point size)
{
    return width == size.x && height == size.y;
}

void patch_begin(struct cell_grid *grid, struct screen *screen, struct point size,
                 uint32_t background)
{
    bool is_patch = screen->is_stamped && has_size(screen->width, screen->height, size);
    /* Rows of another length could begin with half a wide character. */
    if (is_patch && has_size(grid->width, grid->height, size)) {
        grid_reuse(grid, background);
    } else {
        grid_reset(grid, size.x, size.y, background);
    }
    if (!is_patch) {
        screen->stamps =
            memory_resize(screen->stamps, (size_t)grid->height, sizeof *screen->stamps);
    }
    grid->patch.stamps = screen->stamps;
    grid->patch.shown = is_patch ? screen->shown : NULL;
}

/* The comparison will want these cells, which have long left the processor's cache. */
static void renew(struct cell_grid *grid, struct rect strip)
{
    memory_prefetch(grid->patch.shown + (ptrdiff_t)strip.y * grid->width + strip.x,
                    (size_t)strip.w * sizeof *grid->cells);
    grid_erase(grid, strip);
    grid->patch.strips[grid->patch.count++] = strip;
}

bool patch_renews(struct cell_grid *grid, enum lane lane, struct rect area, uint64_t stamp)
{
    if (grid->patch.stamps == NULL) {
        return true;
    }
    bool is_stale = !grid_is_patch(grid);
    for (int i = 0; i < area.h; i++) {
        uint64_t *held = &grid->patch.stamps[area.y + i].lanes[lane];
        is_stale = is_stale || *held != stamp + (uint64_t)i;
        *held = stamp + (uint64_t)i;
    }
    for (int i = 0; is_stale && grid_is_patch(grid) && i < area.h; i++) {
        renew(grid, (struct rect){area.x, area.y + i, area.w, 1});
    }
    return is_stale;
}
