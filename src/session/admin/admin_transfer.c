/* export NAME, and import FILE [--as NAME | --into NAME] [--no-estate] */
#include <stdlib.h>
#include <string.h>

#include "admin_desk.h"
#include "admin_table.h"
#include "roguehold/base/text.h"
#include "roguehold/data/backup/import.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/runs/journal.h"
#include "roguehold/domain/life/estate.h"
#include "roguehold/domain/name_list.h"
#include "roguehold/service/accounts/exports.h"
#include "roguehold/service/accounts/operators.h"

struct transfer {
    const struct content *content;

    /* An import's. The texts are in the call's input. */
    const char *file, *text;
    struct import *import;
    struct import_plan plan;
    struct resume_code code;
    struct import_report report;

    /* For the parts after the first. A job may be run again, so it leaves the report alone. */
    struct admin_call *call;
    struct job job;
    int next_run;
};

static void find_content(struct admin_call *call)
{
    struct transfer *self = call->state;
    struct fault fault;
    if (call->hall != NULL) {
        self->content = content_share(call->hall->content);
        return;
    }
    self->content = content_load(call->config->content_dir, &fault);
    if (self->content == NULL) {
        admin_fail_with(call, &fault);
    }
}

static void release(struct admin_call *call)
{
    struct transfer *self = call->state;
    import_free(self->import);
    content_free(self->content);
}

static bool prepare_export(struct admin_call *call)
{
    if (call->arguments[0] == '\0' || strchr(call->arguments, ' ') != NULL) {
        return false;
    }
    find_content(call);
    if (call->hall != NULL) {
        exports_save_runs(call->hall->realm, call->arguments);
    }
    return true;
}

/* If the last stop was a crash, the latest moves are still in the journal. */
static void print_export(struct admin_call *call, struct database *database)
{
    const struct transfer *self = call->state;
    int64_t account = admin_find_account(call, database, call->arguments).id;
    if (account == 0) {
        return;
    }
    if (call->hall == NULL) {
        journal_recover(database);
    }
    char *text = export_print(database, account, self->content, EXPORT_COMPLETE);
    if (text != NULL) {
        admin_print(call, text);
    } else {
        admin_fail(call, "transfer.not_text", NULL);
    }
    free(text);
}

const struct admin_steps admin_export = {ADMIN_LOOKS | ADMIN_SHELL_ONLY, sizeof(struct transfer),
                                         .prepare = prepare_export, .work = print_export,
                                         .release = release};

static void add_line(struct buffer *input, const char *text)
{
    struct path clean;
    text_clean(clean.text, sizeof clean.text, text);
    buffer_add_format(input, "%s\n", clean.text);
}

/* Sends four lines (the option, its name, the flag, and the file's name), and then the file. */
static enum admin_status send_file(struct admin_client *client)
{
    const char *file = NULL;
    const char *option = "";
    const char *name = "";
    const char *flag = "";
    bool is_misused = false;
    for (int i = 0; i < client->argc; i++) {
        const char *word = client->argv[i];
        if ((strcmp(word, "--as") == 0 || strcmp(word, "--into") == 0) && option[0] == '\0' &&
            i + 1 < client->argc) {
            option = word;
            name = client->argv[++i];
        } else if (strcmp(word, "--no-estate") == 0) {
            flag = word;
        } else {
            is_misused |= file != NULL || (word[0] == '-' && word[1] != '\0');
            file = word;
        }
    }
    if (is_misused || file == NULL) {
        fputs("roguehold: usage: import FILE [--as NAME | --into NAME] [--no-estate]\n", stderr);
        return ADMIN_USAGE;
    }
    file = strcmp(file, "-") == 0 ? "/dev/stdin" : file;
    add_line(&client->input, option);
    add_line(&client->input, name);
    add_line(&client->input, flag);
    add_line(&client->input, file);
    struct fault fault;
    if (!document_read(file, &client->input, &fault)) {
        fprintf(stderr, "roguehold: %s\n", fault.text);
        return ADMIN_FAILED;
    }
    return ADMIN_DONE;
}

/* A name that accounts.operators lists would make an operator of whoever had it at the next start.
 */
static void choose_name(struct admin_call *call, const char *wanted)
{
    struct transfer *self = call->state;
    struct name *name = &self->plan.name;
    if (name_read(name, wanted, 1, NAME_MOST_CHARACTERS) != NAME_FINE) {
        admin_fail(call, "transfer.bad_name", ARGS(ARG_TEXT("name", wanted)));
    } else if (!self->plan.merges && operators_list_has(call->config->accounts.operators, wanted)) {
        admin_fail(call, "transfer.held_name", ARGS(ARG_TEXT("name", name->text)));
    }
}

/* A reserved name is the operator's to give, with --as, and not a file's to take. */
static void take_own_name(struct admin_call *call, const char *name)
{
    choose_name(call, name);
    if (call->status == ADMIN_DONE &&
        name_list_resembles(call->config->accounts.reserved_names, name)) {
        admin_fail(call, "transfer.held_name", ARGS(ARG_TEXT("name", name)));
    }
}

static bool prepare_import(struct admin_call *call)
{
    struct transfer *self = call->state;
    char *rest = (char *)call->input.bytes;
    const char *option = strsep(&rest, "\n");
    const char *name = strsep(&rest, "\n");
    const char *flag = strsep(&rest, "\n");
    self->file = strsep(&rest, "\n");
    self->text = rest;
    if (rest == NULL) {
        return false;
    }
    self->plan.merges = strcmp(option, "--into") == 0;
    self->plan.drops_estate = flag[0] != '\0';
    self->plan.is_in_parts = call->hall != NULL;
    self->code = secret_new_code();
    self->plan.resume_hash = secret_hash_code(self->code.text);
    find_content(call);
    if (option[0] != '\0') {
        choose_name(call, name);
    }
    /* What is in memory of one who is online would be saved over what the import adds. */
    if (self->plan.merges && call->hall != NULL &&
        players_find(&call->hall->realm->players, name) != NULL) {
        admin_fail(call, "transfer.online", ARGS(ARG_TEXT("name", name)));
    }
    return true;
}

static void read_import(struct admin_call *call)
{
    struct transfer *self = call->state;
    struct fault fault;
    json_t *root = document_parse_json(self->file, self->text, &fault);
    self->import = root != NULL ? import_read(self->file, root, self->content, &fault) : NULL;
    json_decref(root);
    if (self->import == NULL) {
        admin_fail(call, "transfer.refused", ARGS(ARG_TEXT("cause", fault.text)));
    } else if (self->plan.name.text[0] == '\0') {
        take_own_name(call, import_name(self->import));
    }
}

/* Nothing can vouch for it, so the operator is shown what it grants. */
static void tell_estate(struct admin_call *call, const struct estate *estate)
{
    int goods = 0;
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        goods += estate->satchel[slot].count;
    }
    admin_say(call, "import.trusted",
              ARGS(ARG_NUMBER("renown", estate->renown), ARG_NUMBER("materials", estate->materials),
                   ARG_NUMBER("goods", goods)));
}

static void tell_report(struct admin_call *call, const struct import_report *report)
{
    const struct transfer *self = call->state;
    const char *name = report->account.name.text;
    admin_say(call, "transfer.imported",
              ARGS(ARG_TEXT("name", name), ARG_NUMBER("runs", report->runs),
                   ARG_NUMBER("heroes", report->heroes), ARG_NUMBER("keys", report->keys)));
    if (report->estate != NULL) {
        tell_estate(call, report->estate);
    }
    const struct {
        const char *key;
        int count;
    } notes[] = {
        {"transfer.known", report->known_runs},    {"transfer.stateless", report->stateless},
        {"transfer.held_keys", report->held_keys}, {"transfer.estate", report->keeps_estate},
        {"transfer.code", report->needs_code},
    };
    for (int i = 0; i < COUNT_OF(notes); i++) {
        if (notes[i].count > 0) {
            admin_say(call, notes[i].key,
                      ARGS(ARG_NUMBER("count", notes[i].count), ARG_TEXT("name", name),
                           ARG_TEXT("code", self->code.text)));
        }
    }
}

static void store_import(struct admin_call *call, struct database *database)
{
    struct transfer *self = call->state;
    struct fault fault;
    if (import_store(database, self->import, &self->plan, call->config, &self->report, &fault)) {
        tell_report(call, &self->report);
    } else {
        admin_fail(call, "transfer.refused", ARGS(ARG_TEXT("cause", fault.text)));
    }
}

static void store_part(struct job *job, struct database *database)
{
    struct transfer *self = CONTAINER_OF(job, struct transfer, job);
    self->next_run =
        import_store_more(database, self->import, self->report.account.id, self->report.next_run);
}

static void store_rest(struct admin_call *call);

static void on_part_stored(struct job *job)
{
    struct transfer *self = CONTAINER_OF(job, struct transfer, job);
    self->report.next_run = job->failed ? -1 : self->next_run;
    store_rest(self->call);
    if (self->report.next_run <= 0) {
        admin_go_on(self->call);
    }
}

/* A commit for each part lets the players' moves in between. */
static void store_rest(struct admin_call *call)
{
    struct transfer *self = call->state;
    if (self->report.next_run < 0) {
        admin_fail(call, "import.cut_short",
                   ARGS(ARG_TEXT("name", self->report.account.name.text)));
    } else if (self->report.next_run > 0) {
        self->call = call;
        self->job = (struct job){.work = store_part, .done = on_part_stored};
        admin_hold(call);
        store_write_now(call->hall->realm->store, &self->job);
    }
}

const struct admin_steps admin_import = {ADMIN_SHELL_ONLY | ADMIN_CREATES,
                                         sizeof(struct transfer),
                                         .client = send_file,
                                         .prepare = prepare_import,
                                         .labour = read_import,
                                         .work = store_import,
                                         .apply = store_rest,
                                         .release = release};
