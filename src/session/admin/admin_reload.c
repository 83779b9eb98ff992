/* reload */
#include "admin_table.h"
#include "roguehold/session/reload.h"

static void say_list(struct admin_call *call, const char *key, const char *list)
{
    struct buffer line = {0}; /* a list may be longer than a phrase */
    buffer_add_format(&line, "%s %s", catalog_say(call->words, key, NULL).text, list);
    admin_print(call, buffer_string(&line));
    buffer_release(&line);
}

static void tell(struct admin_call *call, const struct reload_report *report)
{
    if (report->changed[0] != '\0') {
        say_list(call, "reload.changed", report->changed);
    } else {
        admin_say(call, "reload.same", NULL);
    }
    if (report->needs_restart[0] != '\0') {
        say_list(call, "reload.needs_restart", report->needs_restart);
    }
    if (report->warnings > 0) {
        admin_say(
            call, "reload.warnings",
            ARGS(ARG_NUMBER("count", report->warnings), ARG_TEXT("first", report->first_warning)));
    }
}

static void on_reloaded(void *context, const struct reload_report *report)
{
    struct admin_call *call = context;
    if (report->refusal != NULL) {
        admin_fail(call, "reload.refused", ARGS(ARG_TEXT("cause", report->refusal)));
    } else {
        tell(call, report);
    }
    admin_go_on(call);
}

static bool prepare(struct admin_call *call)
{
    if (call->arguments[0] != '\0') {
        return false;
    }
    admin_hold(call);
    reload_ask(call->hall, on_reloaded, call);
    return true;
}

const struct admin_steps admin_reload = {ADMIN_NEEDS_SERVER, 0, .prepare = prepare};
