#include "roguehold/domain/life/lore.h"

#include <string.h>

const struct good *lore_good(const struct lore *lore, const char *id)
{
    for (int i = 0; i < lore->good_count; i++) {
        if (strcmp(lore->goods[i].id, id) == 0) {
            return &lore->goods[i];
        }
    }
    return NULL;
}

const struct title_rank *lore_title(const struct lore *lore, int renown)
{
    int rank = 0;
    while (rank + 1 < lore->title_count && lore->titles[rank + 1].renown <= renown) {
        rank++;
    }
    return &lore->titles[rank];
}

bool lore_lives_in(const struct homeland *homeland, const char *city)
{
    for (int i = 0; i < homeland->count; i++) {
        if (strcmp(homeland->cities[i], city) == 0) {
            return true;
        }
    }
    return homeland->count == 0;
}

void lore_free(struct lore *lore)
{
    if (lore == NULL) {
        return;
    }
    for (int i = 0; i < lore->dialogue_count; i++) {
        free(lore->dialogues[i]);
    }
    free(lore);
}
