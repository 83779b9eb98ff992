#include "census.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"

static struct census_count *count_at(const struct census *census, const struct link_peer *peer)
{
    return peer->trusted ? NULL : map_get(&census->by_address, &peer->key, sizeof peer->key);
}

static void change(struct census *census, const struct link_peer *peer, struct census_count by)
{
    census->all.connections += by.connections;
    census->all.strangers += by.strangers;
    if (peer->trusted) {
        return;
    }
    struct census_count *count = count_at(census, peer);
    if (count == NULL) {
        count = memory_new(sizeof *count);
        map_put(&census->by_address, &peer->key, sizeof peer->key, count);
    }
    count->connections += by.connections;
    count->strangers += by.strangers;
    if (count->connections == 0) {
        free(map_remove(&census->by_address, &peer->key, sizeof peer->key));
    }
}

bool census_admit(struct census *census, const struct doors_limits *limits,
                  const struct link_peer *peer, enum doors_notice *refusal)
{
    const struct census_count *here = count_at(census, peer);
    if (census->all.connections >= limits->connections) {
        *refusal = DOORS_FULL;
    } else if (here != NULL && here->connections >= limits->connections_per_address) {
        *refusal = DOORS_ADDRESS_FULL;
    } else if (here != NULL && here->strangers >= limits->strangers_per_address) {
        *refusal = DOORS_ADDRESS_STRANGERS_FULL;
    } else if (census->all.strangers >= limits->strangers) {
        *refusal = DOORS_STRANGERS_FULL;
    } else {
        change(census, peer, (struct census_count){.connections = 1, .strangers = 1});
        return true;
    }
    return false;
}

void census_log_in(struct census *census, const struct link_peer *peer)
{
    change(census, peer, (struct census_count){.strangers = -1});
}

void census_leave(struct census *census, const struct link_peer *peer, bool was_logged_in)
{
    change(census, peer,
           (struct census_count){.connections = -1, .strangers = was_logged_in ? 0 : -1});
}

void census_release(struct census *census)
{
    map_release(&census->by_address, free);
}
