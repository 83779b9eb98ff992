#include "run_document.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "asciicast.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/view/records/xlog.h"
#include "roguehold/view/ui/dialog.h"
#include "session/commands/commands.h"

/* A piece is a few milliseconds of work, so that the worker's other readers hardly wait. */
enum {
    PIECE_BYTES = 32 * 1024,
    PIECE_MS = 5,
    XLOG_LINES = 100,
};

struct run_document {
    struct job job;
    struct records *records;
    struct records_seat seat;
    struct run_document_order order;
    run_document_answer *answer; /* NULL once closed */
    void *context;
    bool is_working, has_begun;

    struct run_document_piece piece;
    char refusal[CATALOG_KEY_BYTES];
    struct playback playback;
    struct asciicast cast;
};

static void add_xlog_line(void *context, const struct ending_entry *entry)
{
    struct run_document *document = context;
    xlog_add(&document->piece.text, &document->playback.looks->languages.catalogs[0], entry);
    document->order.after = entry->serial;
}

static void write_cast(struct run_document *document, struct database *database)
{
    struct run_document_piece *piece = &document->piece;
    int64_t until_ms = clock_ms() + PIECE_MS;
    do {
        if (!asciicast_add_frame(&document->cast, database, &piece->text)) {
            piece->refusal = "replay.unreadable";
            return;
        }
        piece->is_last = asciicast_is_over(&document->cast);
    } while (!piece->is_last && piece->text.length < PIECE_BYTES && clock_ms() < until_ms);
}

static bool open_run(struct run_document *document, struct database *database)
{
    playback_open(&document->playback, database, document->order.run);
    enum replay_state state = document->playback.record.replay;
    if (state == REPLAY_NO_RUN ||
        (document->order.kind == RUN_DOCUMENT_CAST && state != REPLAY_READY)) {
        snprintf(document->refusal, sizeof document->refusal, "replay.state.%s",
                 replay_state_names[state]);
        document->piece.refusal = document->refusal;
        document->piece.state = state;
    }
    return document->piece.refusal == NULL;
}

static void write_piece(struct job *job, struct database *database)
{
    struct run_document *document = CONTAINER_OF(job, struct run_document, job);
    struct run_document_piece *piece = &document->piece;
    if (document->order.kind == RUN_DOCUMENT_XLOG) {
        piece->is_last = record_store_each(database, document->order.after, XLOG_LINES,
                                           clock_unix(), add_xlog_line, document) < XLOG_LINES;
        return;
    }
    if (!document->has_begun && !open_run(document, database)) {
        return;
    }
    document->has_begun = true;
    if (document->order.kind == RUN_DOCUMENT_CAST) {
        write_cast(document, database);
    } else {
        playback_summarise(&document->playback, database, document->order.words, false,
                           &piece->text);
        piece->is_last = true;
    }
}

static void free_run_document(struct run_document *document)
{
    records_leave_seat(&document->seat);
    asciicast_release(&document->cast);
    playback_release(&document->playback);
    buffer_release(&document->piece.text);
    free(document);
}

static void on_written(struct job *job)
{
    struct run_document *document = CONTAINER_OF(job, struct run_document, job);
    document->is_working = false;
    if (document->answer == NULL) {
        free_run_document(document);
        return;
    }
    if (job->failed) {
        document->piece.refusal = "refusal.failed";
        document->piece.state = REPLAY_READY;
    }
    document->answer(document->context, &document->piece);
}

void run_document_ask_more(struct run_document *document)
{
    buffer_clear(&document->piece.text);
    document->is_working = true;
    document->job = (struct job){.work = write_piece, .done = on_written};
    records_read(document->records, &document->job);
}

struct run_document *run_document_open(struct hall *hall, const struct link_peer *peer,
                                       const struct run_document_order *order,
                                       run_document_answer *answer, void *context)
{
    struct run_document *document = memory_new(sizeof *document);
    document->records = hall->realm->records;
    document->seat = (struct records_seat){.is_download = true, .origin = hall_origin_of(peer)};
    if (!records_take_seat(document->records, &document->seat)) {
        free(document);
        return NULL;
    }
    document->order = *order;
    /* A session's own catalogue may go before the worker is done. */
    document->order.words = languages_find(&hall->looks->languages, order->words->code);
    document->answer = answer;
    document->context = context;
    document->piece.state = REPLAY_READY;
    document->playback.looks = hall->looks;
    document->playback.current = content_share(hall->content);
    document->cast = (struct asciicast){&document->playback, document->order.words, order->columns,
                                        order->rows, .step_ms = hall->config->replays.step_ms};
    run_document_ask_more(document);
    return document;
}

void run_document_close(struct run_document *document)
{
    if (document != NULL && document->is_working) {
        document->answer = NULL;
    } else if (document != NULL) {
        free_run_document(document);
    }
}

bool run_document_read_size(const char *text, struct run_document_order *order)
{
    order->columns = SCREEN_LEAST_COLUMNS;
    order->rows = SCREEN_LEAST_ROWS;
    char copy[16];
    if (text == NULL || !text_copy(copy, sizeof copy, text)) {
        return text == NULL;
    }
    char *rows = copy;
    const char *columns = strsep(&rows, "xX");
    return rows != NULL &&
           commands_read_number(columns, SCREEN_LEAST_COLUMNS, LINK_PLAIN_COLUMNS,
                                &order->columns) &&
           commands_read_number(rows, SCREEN_LEAST_ROWS, LINK_PLAIN_ROWS, &order->rows);
}
