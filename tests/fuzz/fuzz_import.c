/*
 * The input is edits (edit.h) to an operator's export, and is also read as a whole file. What is
 * accepted must store, rank nothing, play on, and export again as a file that is accepted.
 */
#include <stdlib.h>

#include "edit.h"
#include "fuzz.h"
#include "play.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/backup/export.h"
#include "roguehold/data/backup/import.h"
#include "roguehold/data/runs/run_restore.h"
#include "support/sample_player.h"
#include "support/scratch.h"

enum {
    ACTIONS_AFTER = 20
};

static bool accepts(void *context, json_t *document)
{
    const struct scratch *scratch = context;
    struct fault fault = {""};
    struct import *import = import_read("file", document, scratch->content, &fault);
    bool is_sound = import != NULL;
    REQUIRE_THAT(is_sound || (fault.text[0] != '\0' && fuzz_is_clean(fault.text)), fault.text);
    import_free(import);
    return is_sound;
}

static void require_to_play_on(struct scratch *scratch, int64_t account)
{
    struct restored *restored = memory_new(sizeof *restored);
    struct rows rows = database_query(
        scratch->database, "SELECT mode FROM runs WHERE account_id = ? AND ended_at IS NULL",
        SQL_VALUES(SQL_NUMBER(account)));
    while (rows_next(&rows)) {
        run_restore(scratch->database, account, rows_text(&rows), scratch->content, restored);
        REQUIRE(restored->outcome == RESTORE_WHOLE && restored->is_imported);
        struct rng rng = rng_stream(restored->state.run.seed, 0);
        play_some(&restored->state.content->rules, &restored->state.run, &rng, ACTIONS_AFTER);
        content_free(restored->own_content);
    }
    free(restored);
}

static void require_sound_account(struct scratch *scratch, int64_t account)
{
    REQUIRE(database_number(scratch->database,
                            "SELECT (SELECT count(*) FROM runs WHERE account_id = ?1 AND ranked)"
                            " + (SELECT count(*) FROM scores"
                            "    WHERE account_id = ?1 AND (ranked OR verdict != ?2))"
                            " + (SELECT count(*) FROM accounts WHERE is_operator)",
                            SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(VERDICT_IMPORTED))) == 0);
    require_to_play_on(scratch, account);
    char *text = export_print(scratch->database, account, scratch->content, EXPORT_COMPLETE);
    json_t *again = json_loads(text, 0, NULL);
    REQUIRE(accepts(scratch, again));
    json_decref(again);
    free(text);
}

static void store(struct scratch *scratch, json_t *document)
{
    struct fault fault;
    struct import *import = import_read("file", document, scratch->content, &fault);
    REQUIRE_THAT(import != NULL, fault.text);
    const struct import_plan plan = {.name = {"Copy"}, .resume_hash = digest_of("code")};
    const struct config config = {.accounts.ssh_keys = 2};
    struct import_report report;
    if (import_store(scratch->database, import, &plan, &config, &report, &fault)) {
        require_sound_account(scratch, report.account.id);
        REQUIRE(!import_store(scratch->database, import, &plan, &config, &report, &fault));
    } else {
        REQUIRE(account_store_by_name(scratch->database, "Copy").id == 0);
    }
    import_free(import);
}

static void read_whole(struct scratch *scratch, const uint8_t *bytes, size_t length)
{
    struct buffer text = {0};
    struct fault fault;
    json_t *document = document_decode("file", bytes, length, &text, &fault)
                           ? document_parse_json("file", buffer_string(&text), &fault)
                           : NULL;
    if (document != NULL) {
        accepts(scratch, document);
    }
    json_decref(document);
    buffer_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    void *scratch;
    REQUIRE(scratch_open(&scratch) == 0);
    json_t *document = sample_player(scratch);
    char *edits = fuzz_string(bytes, length);
    edit_each(&document, edits, accepts, scratch);
    store(scratch, document);
    read_whole(scratch, bytes, length);
    json_decref(document);
    free(edits);
    REQUIRE(scratch_close(&scratch) == 0);
    return 0;
}
