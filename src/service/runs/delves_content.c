/* The dungeon content that a reload has replaced. */
#include <string.h>

#include "roguehold/service/runs/delves.h"

struct content *delves_take_content(struct delves *delves, struct content *current,
                                    struct content *fresh)
{
    struct content *known = map_remove(&delves->replaced_content, fresh->hash, strlen(fresh->hash));
    if (known != NULL) {
        content_free(fresh);
        fresh = known;
    }
    map_put(&delves->replaced_content, current->hash, strlen(current->hash), current);
    delves->content = fresh;
    return fresh;
}

static void forget_if_unplayed(void *context, const void *hash, void *content)
{
    struct delves *delves = context;
    if (map_get(&delves->played_content, hash, strlen(hash)) == NULL) {
        map_remove(&delves->replaced_content, hash, strlen(hash));
        content_free(content);
    }
}

void delves_forget_unplayed(struct delves *delves)
{
    map_each(&delves->replaced_content, forget_if_unplayed, delves);
}
