/* A player's page. It reads tables of totals, so it costs no more for one who has played much. */
#ifndef ROGUEHOLD_DATA_STORES_CAREER_STORE_H
#define ROGUEHOLD_DATA_STORES_CAREER_STORE_H

#include "roguehold/data/database.h"
#include "roguehold/domain/career.h"

/* By a name in any case. With a NULL `lore` it has no title and no renown. */
void career_store_read(struct database *database, const char *name, const struct lore *lore,
                       struct board_days days, struct career *career);

#endif
