/*
 * The input is edits (edit.h) to an operator's export, and is also read as a whole file. What is
 * accepted must store, rank nothing, play on, and export again as a file that is accepted.
 *
 * Most of an export is its hero's dungeon content, which has a fuzzer of its own. So that is kept
 * out of the edits' reach, and put back for each reading.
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

/* Made once, and global because libFuzzer passes no context. All that an input stores is rolled
 * back. */
static struct {
    struct scratch *scratch;
    json_t *document, *content;
} sample; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

static void close_sample(void)
{
    void *scratch = sample.scratch;
    json_decref(sample.document);
    json_decref(sample.content);
    REQUIRE(scratch_close(&scratch) == 0);
}

static void open_sample(void)
{
    void *scratch;
    REQUIRE(scratch_open(&scratch) == 0);
    sample.scratch = scratch;
    sample.document = sample_player(scratch);
    json_t *hero = json_array_get(json_object_get(sample.document, "heroes"), 0);
    sample.content = json_incref(json_object_get(hero, "content"));
    REQUIRE(json_object_del(hero, "content") == 0);
    atexit(close_sample);
}

/* A new reference. The edited document stays as it is. */
static json_t *with_content(json_t *edited)
{
    json_t *whole = memory_require(json_copy(edited));
    json_t *heroes = json_copy(json_object_get(edited, "heroes"));
    for (size_t i = 0; i < json_array_size(heroes); i++) {
        json_t *hero = json_copy(json_array_get(heroes, i));
        if (json_object_get(hero, "state") != NULL && json_object_get(hero, "content") == NULL) {
            json_object_set(hero, "content", sample.content);
        }
        json_array_set_new(heroes, i, hero);
    }
    json_object_set_new(whole, "heroes", heroes);
    return whole;
}

static bool accepts(const struct scratch *scratch, json_t *document)
{
    struct fault fault = {""};
    struct import *import = import_read("file", document, scratch->content, &fault);
    bool is_sound = import != NULL;
    REQUIRE_THAT(is_sound || (fault.text[0] != '\0' && fuzz_is_clean(fault.text)), fault.text);
    import_free(import);
    return is_sound;
}

static bool accepts_edited(void *scratch, json_t *edited)
{
    json_t *whole = with_content(edited);
    bool is_sound = accepts(scratch, whole);
    json_decref(whole);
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
    if (sample.scratch == NULL) {
        open_sample();
    }
    struct scratch *scratch = sample.scratch;
    json_t *edited = json_incref(sample.document);
    char *edits = fuzz_string(bytes, length);
    if (edit_each(&edited, edits, accepts_edited, scratch) > 0) {
        json_t *whole = with_content(edited);
        database_script(scratch->database, "SAVEPOINT input");
        store(scratch, whole);
        database_script(scratch->database, "ROLLBACK TO input; RELEASE input");
        REQUIRE(!database_failed(scratch->database));
        json_decref(whole);
    }
    read_whole(scratch, bytes, length);
    json_decref(edited);
    free(edits);
    return 0;
}
