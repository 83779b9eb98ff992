/*
 * The first line of the input is "MODE SEED DEPTH", and picks a game for the engine to play a
 * little of. The other lines are edits (edit.h) to its snapshot. The whole input is also read as a
 * row of the journal.
 */
#include <stdlib.h>
#include <string.h>

#include "edit.h"
#include "fuzz.h"
#include "play.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/content/content.h"
#include "roguehold/data/runs/journal.h"
#include "roguehold/data/runs/run_json.h"

enum {
    ACTIONS_BEFORE = 15,
    ACTIONS_AFTER = 40
};

struct game {
    const struct rules *rules;
    struct run run;
    struct rng rng;
};

static void begin(struct game *game, char *line)
{
    const struct rules *rules = game->rules;
    int mode = (int)(strtoul(line, &line, 10) % (unsigned)rules->mode_count);
    uint64_t seed = strtoull(line, &line, 10);
    int depth = 1 + (int)((strtoul(line, NULL, 10) - 1) % (unsigned)rules->modes[mode].last_floor);
    game->rng = rng_stream(seed, 0);
    run_start(rules, mode, seed, &game->run);
    run_enter_floor(rules, &game->run, depth);
    play_some(rules, &game->run, &game->rng, ACTIONS_BEFORE);
}

static bool accepts(void *context, json_t *snapshot)
{
    struct game *game = context;
    struct fault fault = {""};
    void *before = memcpy(memory_new(sizeof game->run), &game->run, sizeof game->run);
    bool is_sound = run_json_decode(game->rules, snapshot, &game->run, &fault);
    if (!is_sound) {
        REQUIRE_THAT(fault.text[0] != '\0' && fuzz_is_clean(fault.text), fault.text);
        REQUIRE(memcmp(before, (const void *)&game->run, sizeof game->run) == 0);
    }
    free(before);
    return is_sound;
}

static void require_to_be_written_back(struct journal_record record, size_t taken)
{
    struct buffer first = {0};
    struct buffer second = {0};
    struct journal_record again;
    journal_encode(&first, record);
    REQUIRE(first.length <= taken);
    REQUIRE(journal_decode(first.bytes, first.length - 1, &again) == 0);
    REQUIRE(journal_decode(first.bytes, first.length, &again) == first.length);
    journal_encode(&second, again);
    REQUIRE(fuzz_buffers_equal(&first, &second));
    buffer_release(&first);
    buffer_release(&second);
}

/* From every offset, since a row that is damaged may begin anywhere. */
static void read_journal(const uint8_t *bytes, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        struct journal_record record;
        size_t taken = journal_decode(bytes + at, length - at, &record);
        if (taken > 0) {
            REQUIRE(taken <= length - at && action_is_valid(record.action));
            REQUIRE(record.run >= 0 && record.sequence >= 0);
            require_to_be_written_back(record, taken);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct fault fault;
    struct content *content = content_load("etc", &fault);
    REQUIRE_THAT(content != NULL, fault.text);
    struct game *game = memory_new(sizeof *game);
    char *lines = fuzz_string(bytes, length);
    char *edits = lines;
    game->rules = &content->rules;
    begin(game, strsep(&edits, "\n"));

    json_t *snapshot = run_json_encode(game->rules, &game->run);
    edit_each(&snapshot, edits, accepts, game);
    play_some(game->rules, &game->run, &game->rng, ACTIONS_AFTER);
    play_require_saveable(game->rules, &game->run);
    read_journal(bytes, length);

    json_decref(snapshot);
    free(lines);
    free(game);
    content_free(content);
    return 0;
}
