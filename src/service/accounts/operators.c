#include "roguehold/service/accounts/operators.h"

#include <string.h>

#include "roguehold/base/log.h"
#include "roguehold/domain/name_list.h"

void operators_appoint(struct database *database, const char *list)
{
    account_store_dismiss_operators(database);
    struct name name;
    while (name_list_next(&list, &name)) {
        struct account account = account_store_by_name(database, name.text);
        if (account.password_hash[0] != '\0') {
            account_store_make_operator(database, account.id);
            log_info("operator name=%s", account.name.text);
        } else {
            log_warn("accounts.operators names no registered account, and holds the name: take it "
                     "off the list, register it, and list it again name=%s",
                     log_quote(name.text).text);
        }
    }
}

bool operators_list_has(const char *list, const char *name)
{
    struct name_key key = name_key_of(name);
    struct name listed;
    while (name_list_next(&list, &listed)) {
        if (strcmp(name_key_of(listed.text).text, key.text) == 0) {
            return true;
        }
    }
    return false;
}
