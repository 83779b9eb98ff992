/*
 * Operators are the registered accounts that accounts.operators names when the server starts, and
 * those that an operator's command has appointed.
 *
 * A listed name cannot be registered: whoever got in first would be an operator after the next
 * start. So the account is registered first, and listed afterwards.
 */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_OPERATORS_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_OPERATORS_H

#include "roguehold/data/stores/account_store.h"

/* `list` is names, parted by commas or white space. Warns of those that are not registered. */
void operators_appoint(struct database *database, const char *list);

bool operators_list_has(const char *list, const char *name);

#endif
