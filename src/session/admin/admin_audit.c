/* audit [COUNT] [WORD] */
#include <string.h>

#include "admin_table.h"
#include "roguehold/base/duration.h"

enum {
    USUAL_ENTRIES = 20,
    MOST_ENTRIES = 10000,
};

static bool prepare(struct admin_call *call)
{
    int *count = call->state;
    *count = USUAL_ENTRIES;
    bool is_counted = call->arguments[0] >= '0' && call->arguments[0] <= '9' &&
                      strspn(call->arguments, "0123456789") == strcspn(call->arguments, " ");
    return !is_counted ||
           commands_read_number(commands_take_word(&call->arguments), 1, MOST_ENTRIES, count);
}

static void tell(void *context, const struct audit_entry *entry)
{
    struct buffer line = {0};
    buffer_add_format(&line, "%s%s%s", entry->command, entry->detail[0] != '\0' ? " " : "",
                      entry->detail);
    admin_say(context, entry->is_done ? "admin.audit.done" : "admin.audit.refused",
              ARGS(ARG_TEXT("date", duration_date(entry->made_at).text),
                   ARG_TEXT("actor", entry->actor), ARG_TEXT("line", buffer_string(&line))));
    buffer_release(&line);
}

static void list(struct admin_call *call, struct database *database)
{
    const int *count = call->state;
    audit_store_each(database, call->arguments, *count, tell, call);
    if (call->output.length == 0) {
        admin_say(call, "admin.audit.none", NULL);
    }
}

const struct admin_steps admin_audit = {ADMIN_LOOKS, sizeof(int), .prepare = prepare, .work = list};
