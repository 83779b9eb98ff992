#include "roguehold/service/operators.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/log.h"

static bool next_name(const char **list, struct name *name)
{
    static const char separators[] = ", \t";
    *list += strspn(*list, separators);
    size_t length = strcspn(*list, separators);
    snprintf(name->text, sizeof name->text, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

void operators_appoint(struct database *database, const char *list)
{
    account_store_dismiss_operators(database);
    struct name name;
    while (next_name(&list, &name)) {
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
    while (next_name(&list, &listed)) {
        if (strcmp(name_key_of(listed.text).text, key.text) == 0) {
            return true;
        }
    }
    return false;
}
