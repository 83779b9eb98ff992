/* roguehold bot: the bot protocol on standard input and output, with no server. */
#include <stdio.h>

#include "commands.h"
#include "offline.h"
#include "roguehold/base/luck.h"
#include "roguehold/base/util.h"
#include "roguehold/domain/dungeon/run.h"
#include "roguehold/view/protocol/reply.h"

struct table {
    const struct rules *rules;
    const struct catalog *words;
    struct run run;
};

static json_t *answer(struct table *table, const struct request *request)
{
    if (request->kind == REQUEST_FAULT) {
        return reply_fault(table->words, request);
    }
    struct events events = {.count = 0};
    bool is_done = request->kind == REQUEST_LOOK ||
                   run_apply(table->rules, &table->run, request->action, &events);
    struct sight sight;
    perceive(table->rules, &table->run, &sight);
    if (!is_done) {
        return reply_refusal(table->words, table->rules, &sight, &events);
    }
    return sight.outcome == OUTCOME_LIVING
               ? reply_state(table->rules, &sight, &events)
               : reply_end(table->rules, &sight, &events, table->run.seed, 0);
}

static bool next_request(struct request_reader *reader, struct request *request)
{
    for (int got = getchar(); got != EOF; got = getchar()) {
        const uint8_t byte = (uint8_t)got;
        const uint8_t *cursor = &byte;
        if (request_read(reader, &cursor, &byte + 1, request)) {
            return true;
        }
    }
    return request_flush(reader, request);
}

static enum status play(const struct offline *offline, uint64_t seed)
{
    struct table table = {&offline->content->rules, .words = offline->looks->usual_language};
    run_start(table.rules, offline->mode, seed, &table.run);
    offline_print_json(reply_hello(&(struct greeting){.mode = &table.rules->modes[offline->mode]}));
    struct request_reader reader = {0};
    struct request request = {.kind = REQUEST_LOOK};
    do {
        offline_print_json(answer(&table, &request));
    } while (fflush(stdout) == 0 && table.run.outcome == OUTCOME_LIVING &&
             next_request(&reader, &request));
    return ferror(stdin) ? options_fail(STATUS_FAILED, "cannot read the input") : STATUS_DONE;
}

enum status bot_main(int argc, char **argv)
{
    struct offline offline = {0};
    uint64_t seed = luck_seed();
    int version = PROTOCOL_VERSION;
    const struct option_row rows[] = {
        {"mode", "M", "the mode (default: the content's default)", .text = &offline.mode_id},
        {"seed", "N", "the seed (default: a random one)", .seed = &seed},
        {"protocol", "V", "the protocol's version (default: 1)", .number = &version, 1,
         PROTOCOL_VERSION},
    };
    const struct usage usage = {"bot", "Plays one run by the bot protocol, on stdin and stdout.",
                                rows, COUNT_OF(rows)};
    enum status status;
    if (offline_open(&usage, argc, argv, &offline, &status)) {
        status = play(&offline, seed);
        offline_close(&offline);
    }
    return status;
}
