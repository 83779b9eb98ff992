/* What operators see and change of an account, beyond account_store.h. */
#ifndef ROGUEHOLD_DATA_STORES_DOSSIER_STORE_H
#define ROGUEHOLD_DATA_STORES_DOSSIER_STORE_H

#include "roguehold/data/stores/account_store.h"

struct dossier {
    int64_t created_at, seen_at;
    int keys;
};

struct dossier dossier_store_get(struct database *database, int64_t account);

/* Makes an operator who stays one whatever the config lists; or dismisses any operator. */
void dossier_store_appoint(struct database *database, int64_t account, bool is_operator);

/* Visits the registered accounts that are appointed, in the order of their names. */
typedef void dossier_visit(void *context, const char *name);
void dossier_store_each_appointed(struct database *database, dossier_visit *visit, void *context);

/* As account_store_put(), but the account is not taken to have been seen. */
bool dossier_store_amend(struct database *database, const struct account *account);

void dossier_store_unlink_keys(struct database *database, int64_t account);

/* Fills in the account's runs with the most treasure, best first. Returns how many. */
int dossier_store_best_runs(struct database *database, int64_t account, int64_t *runs, int most);

#endif
