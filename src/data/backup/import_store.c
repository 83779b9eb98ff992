/* Stores an import. Every reason to refuse is looked for before the first write. */
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "import_private.h"
#include "roguehold/data/stores/estate_store.h"
#include "roguehold/data/stores/land_store.h"

enum {
    /* A password's hash says what checking it costs, and anyone may ask for that check. */
    HASH_MEMORY_KB_MOST = 256 * 1024,
    HASH_PASSES_MOST = 20,
};

/* The same for a player's progress however the file was saved, and whoever exported it. */
static struct digest digest_of_import(const struct import *import)
{
    struct buffer text = {0};
    buffer_add_format(&text, "%s %" PRId64 " %d", name_key_of(import->account.name.text).text,
                      import->created_at, import->estate.renown);
    for (int i = 0; i < import->run_count; i++) {
        buffer_add_format(&text, " r%" PRIu64, import->runs[i].seed);
    }
    for (int i = 0; i < import->hero_count; i++) {
        const struct run *run = &import->heroes[i].state.run;
        buffer_add_format(&text, " h%" PRIu64 ":%d", run->seed, run->statistics.turns);
    }
    struct digest digest = digest_of(buffer_string(&text));
    buffer_release(&text);
    return digest;
}

static bool is_new(struct database *database, const struct digest *digest, struct fault *fault)
{
    int64_t holder = database_number(database, "SELECT account_id FROM imports WHERE digest = ?",
                                     SQL_VALUES(SQL_TEXT(digest->text)));
    return holder == 0 || fault_set(fault, "this file has been imported already, as %s",
                                    account_store_by_id(database, holder).name.text);
}

static long hash_cost(const char *hash, const char *label)
{
    const char *found = strstr(hash, label);
    return found != NULL ? strtol(found + strlen(label), NULL, 10) : 0;
}

static bool is_bearable(const char *hash, const struct config *config, struct fault *fault)
{
    if (hash[0] == '\0') {
        return true;
    }
    if (crypto_pwhash_argon2id_str_needs_rehash(hash, 1, 1) < 0) {
        return fault_set(fault, "login.password_hash: this is not an Argon2id hash; empty it, and "
                                "the player is given a resume code");
    }
    return (hash_cost(hash, "$m=") <=
                int_max(HASH_MEMORY_KB_MOST, config->accounts.hash_memory_kb) &&
            hash_cost(hash, ",t=") <= HASH_PASSES_MOST && hash_cost(hash, ",p=") == 1) ||
           fault_set(fault, "login.password_hash: checking it would cost too much; empty it, and "
                            "the player is given a resume code");
}

static bool find_account(struct database *database, const struct import *import,
                         const struct import_plan *plan, struct account *account,
                         struct fault *fault)
{
    struct name name = plan->name.text[0] != '\0' ? plan->name : import->account.name;
    *account = account_store_by_name(database, name.text);
    if (plan->merges) {
        return account->id != 0 || fault_set(fault, "there is no player named %s", name.text);
    }
    if (account->id != 0) {
        return fault_set(fault,
                         "the name %s is taken; add --as NAME for another name, or --into %s if "
                         "that is the same player",
                         account->name.text, account->name.text);
    }
    *account = import->account;
    account->name = name;
    return true;
}

static void store_keys(struct database *database, const struct import *import, int most,
                       struct import_report *report)
{
    for (int i = 0; i < import->key_count; i++) {
        if (report->keys < most &&
            account_store_by_key(database, import->keys[i].fingerprint).id == 0) {
            key_store_add(database, report->account.id, &import->keys[i]);
            report->keys++;
        } else {
            report->held_keys++;
        }
    }
}

static void store_account(struct database *database, const struct import *import,
                          const struct import_plan *plan, struct import_report *report)
{
    struct account *account = &report->account;
    if (account->password_hash[0] != '\0') {
        account->resume_hash = (struct digest){""};
    } else if (account->resume_hash.text[0] == '\0' ||
               account_store_by_resume_hash(database, account->resume_hash.text).id != 0) {
        account->resume_hash = plan->resume_hash;
        report->needs_code = true;
    }
    account->id = account_store_put(database, account, import->now);
    database_run(database, "UPDATE accounts SET created_at = ?2 WHERE id = ?1 AND ?2 != 0",
                 SQL_VALUES(SQL_NUMBER(account->id), SQL_NUMBER(import->created_at)));

    /* A player resumes beside the hero last delved with, if that one came too. */
    struct character character = import->character;
    bool has_hero = false;
    for (int i = 0; i < import->hero_count; i++) {
        has_hero |=
            !import->heroes[i].state.by_bot && strcmp(import->heroes[i].mode, character.mode) == 0;
    }
    if (!has_hero) {
        character.mode[0] = '\0';
        character.delving = false;
    }
    account_store_put_character(database, account->id, &character);
    key_store_put_keymap(database, account->id, import->keymap);
}

static void store_progress(struct database *database, const struct import *import,
                           const struct import_plan *plan, struct import_report *report)
{
    int64_t account = report->account.id;
    bool brings_estate = import->has_estate && !plan->drops_estate;
    report->keeps_estate =
        brings_estate && database_number(database, "SELECT 1 FROM estates WHERE account_id = ?",
                                         SQL_VALUES(SQL_NUMBER(account))) != 0;
    if (brings_estate && !report->keeps_estate) {
        estate_store_put(database, account, &import->estate);
        report->estate = &import->estate;
    }
    for (int i = 0; !plan->drops_estate && i < import->city_count; i++) {
        land_store_open_city(database, account, import->cities[i]);
    }
}

static int store_part(struct database *database, const struct import *import,
                      const struct account *account, int first, int count)
{
    int next_run = import_store_runs(database, import, account, first, count);
    if (next_run == 0) {
        database_run(database, "INSERT OR IGNORE INTO imports VALUES (?, ?)",
                     SQL_VALUES(SQL_TEXT(digest_of_import(import).text), SQL_NUMBER(account->id)));
    }
    return next_run;
}

bool import_store(struct database *database, struct import *import, const struct import_plan *plan,
                  const struct config *config, struct import_report *report, struct fault *fault)
{
    *report = (struct import_report){.stateless = import->stateless};
    struct digest digest = digest_of_import(import);
    if (!is_new(database, &digest, fault) ||
        !find_account(database, import, plan, &report->account, fault) ||
        (!plan->merges && !is_bearable(import->account.password_hash, config, fault))) {
        return false;
    }
    struct map known = {0};
    import_list_known(database, report->account.id, &known);
    bool has_room = import_has_room(database, import, &report->account, &known, fault);
    if (has_room && !plan->merges) {
        store_account(database, import, plan, report);
        store_keys(database, import, config->accounts.ssh_keys, report);
    }
    if (has_room) {
        store_progress(database, import, plan, report);
        import_choose_runs(import, &known, report);
        report->next_run = store_part(database, import, &report->account, 0,
                                      plan->is_in_parts ? IMPORT_RUNS_A_PART : IMPORT_RUNS_MOST);
        import_store_heroes(database, import, &known, report);
    }
    map_release(&known, NULL);
    return has_room;
}

int import_store_more(struct database *database, const struct import *import, int64_t account,
                      int next_run)
{
    struct account owner = account_store_by_id(database, account);
    return owner.id != 0 ? store_part(database, import, &owner, next_run, IMPORT_RUNS_A_PART) : -1;
}
