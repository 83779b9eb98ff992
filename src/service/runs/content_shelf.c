#include "roguehold/service/runs/content_shelf.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

struct copy {
    const struct content *content;
    int borrowers;
};

const struct content *content_shelf_borrow(struct content_shelf *shelf,
                                           const struct content *content)
{
    struct copy *copy = map_get(&shelf->by_hash, content->hash, strlen(content->hash));
    if (copy == NULL) {
        copy = memory_new(sizeof *copy);
        copy->content = content_share(content);
        map_put(&shelf->by_hash, content->hash, strlen(content->hash), copy);
    }
    copy->borrowers++;
    return copy->content;
}

void content_shelf_give_back(struct content_shelf *shelf, const struct content *content)
{
    struct copy *copy = map_get(&shelf->by_hash, content->hash, strlen(content->hash));
    if (--copy->borrowers == 0) {
        map_remove(&shelf->by_hash, content->hash, strlen(content->hash));
        content_free(copy->content);
        free(copy);
    }
}

void content_shelf_release(struct content_shelf *shelf)
{
    map_release(&shelf->by_hash, NULL);
}
