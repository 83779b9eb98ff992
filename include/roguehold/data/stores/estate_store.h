/* Players' estates in the database. */
#ifndef ROGUEHOLD_DATA_STORES_ESTATE_STORE_H
#define ROGUEHOLD_DATA_STORES_ESTATE_STORE_H

#include <jansson.h>

#include "roguehold/data/database.h"
#include "roguehold/domain/life/estate.h"

/* A newcomer's if the account has none yet. */
struct estate estate_store_get(struct database *database, int64_t account, const struct lore *lore,
                               int max_health);

/* Replaces the whole of it, so the latest write wins and repeating one does no harm. */
void estate_store_put(struct database *database, int64_t account, const struct estate *estate);

/* What is stored, for an export; JSON's null if nothing is. */
json_t *estate_store_export(struct database *database, int64_t account);

#endif
