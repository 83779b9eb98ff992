/* What has been built, and the cities that are open to each player, in the database. */
#ifndef ROGUEHOLD_DATA_STORES_LAND_STORE_H
#define ROGUEHOLD_DATA_STORES_LAND_STORE_H

#include <jansson.h>

#include "roguehold/data/database.h"
#include "roguehold/domain/city/work.h"

void land_store_put_work(struct database *database, const char *city, const struct work *work);

/* Visits in order the works that the city's file does not have in it. One that cannot be read,
 * such as a kind of object that is gone, is logged and left out. */
void land_store_each_work(struct database *database, const struct city *city,
                          void (*visit)(void *context, const struct work *work), void *context);

/* The city's greatest stamp; 0 if nothing was ever built there. */
int64_t land_store_last_stamp(struct database *database, const char *city);

/* Deletes an account's works in a city that are stamped later than `after`. */
void land_store_remove_works(struct database *database, const char *city, int64_t account,
                             int64_t after);

void land_store_open_city(struct database *database, int64_t account, const char *city);

/* A bit for each city that the account has reached, by its index in the atlas. */
uint32_t land_store_open_cities(struct database *database, int64_t account,
                                const struct city_atlas *atlas);

/* For a player's export, as stored: their works, the oldest first, and the cities' ids. */
json_t *land_store_export_works(struct database *database, int64_t account);
json_t *land_store_export_open_cities(struct database *database, int64_t account);

#endif
