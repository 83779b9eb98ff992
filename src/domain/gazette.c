#include "roguehold/domain/gazette.h"

#include "roguehold/base/util.h"

static bool is_greater(const struct gazette_item *one, const struct gazette_item *other)
{
    if (one->feat != other->feat) {
        return one->feat > other->feat;
    }
    return one->floor != other->floor ? one->floor > other->floor : one->treasure > other->treasure;
}

void gazette_add(struct gazette *gazette, const struct gazette_item *item, int most)
{
    struct gazette_item carried = *item;
    for (int i = 0; i < gazette->count; i++) {
        if (is_greater(&carried, &gazette->items[i])) {
            struct gazette_item displaced = gazette->items[i];
            gazette->items[i] = carried;
            carried = displaced;
        }
    }
    if (gazette->count < int_min(most, GAZETTE_ITEMS_MOST)) {
        gazette->items[gazette->count++] = carried;
    } else {
        gazette->folded[carried.feat]++;
    }
}

bool gazette_is_wanted(enum feat feat, enum chosen_news wish)
{
    return wish == CHOSEN_NEWS_ALL || (wish == CHOSEN_NEWS_NOTABLE && feat != FEAT_DEATH);
}
