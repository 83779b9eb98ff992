#include "roguehold/base/palette.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

bool palette_add(struct palette *palette, const char *name, struct ink ink)
{
    if (palette_find(palette, name) != NULL) {
        return false;
    }
    struct ink *copy = memory_new(sizeof *copy);
    *copy = ink;
    map_put(&palette->inks, name, strlen(name), copy);
    return true;
}

const struct ink *palette_find(const struct palette *palette, const char *name)
{
    return map_get(&palette->inks, name, strlen(name));
}

void palette_release(struct palette *palette)
{
    map_release(&palette->inks, free);
    free(palette->origin);
    *palette = (struct palette){0};
}
