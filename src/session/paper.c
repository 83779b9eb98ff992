#include "paper.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cast.h"
#include "commands.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/view/dialog.h"
#include "roguehold/view/records/xlog.h"

/* A piece is a few milliseconds of work, so that the worker's other readers hardly wait. */
enum {
    PIECE_BYTES = 32 * 1024,
    PIECE_MS = 5,
    XLOG_LINES = 100,
};

struct paper {
    struct job job;
    struct records *records;
    struct records_seat seat;
    struct paper_order order;
    paper_answer *answer; /* NULL once closed */
    void *context;
    bool is_working, has_begun;

    struct paper_piece piece;
    char refusal[CATALOG_KEY_BYTES];
    struct projector projector;
    struct cast cast;
};

static void add_xlog_line(void *context, const struct ending_entry *entry)
{
    struct paper *paper = context;
    xlog_add(&paper->piece.text, &paper->projector.looks->languages.catalogs[0], entry);
    paper->order.after = entry->serial;
}

static void write_cast(struct paper *paper, struct database *database)
{
    struct paper_piece *piece = &paper->piece;
    int64_t until_ms = clock_ms() + PIECE_MS;
    do {
        if (!cast_add_frame(&paper->cast, database, &piece->text)) {
            piece->refusal = "replay.unreadable";
            return;
        }
        piece->is_last = cast_is_over(&paper->cast);
    } while (!piece->is_last && piece->text.length < PIECE_BYTES && clock_ms() < until_ms);
}

static bool open_run(struct paper *paper, struct database *database)
{
    projector_open(&paper->projector, database, paper->order.run);
    enum replay_state state = paper->projector.record.replay;
    if (state == REPLAY_NO_RUN || (paper->order.kind == PAPER_CAST && state != REPLAY_READY)) {
        snprintf(paper->refusal, sizeof paper->refusal, "replay.state.%s",
                 replay_state_names[state]);
        paper->piece.refusal = paper->refusal;
        paper->piece.state = state;
    }
    return paper->piece.refusal == NULL;
}

static void write_piece(struct job *job, struct database *database)
{
    struct paper *paper = CONTAINER_OF(job, struct paper, job);
    struct paper_piece *piece = &paper->piece;
    if (paper->order.kind == PAPER_XLOG) {
        piece->is_last = record_store_each(database, paper->order.after, XLOG_LINES, clock_unix(),
                                           add_xlog_line, paper) < XLOG_LINES;
        return;
    }
    if (!paper->has_begun && !open_run(paper, database)) {
        return;
    }
    paper->has_begun = true;
    if (paper->order.kind == PAPER_CAST) {
        write_cast(paper, database);
    } else {
        projector_summarise(&paper->projector, database, paper->order.words, false, &piece->text);
        piece->is_last = true;
    }
}

static void free_paper(struct paper *paper)
{
    records_leave_seat(&paper->seat);
    cast_release(&paper->cast);
    projector_release(&paper->projector);
    buffer_release(&paper->piece.text);
    free(paper);
}

static void on_written(struct job *job)
{
    struct paper *paper = CONTAINER_OF(job, struct paper, job);
    paper->is_working = false;
    if (paper->answer == NULL) {
        free_paper(paper);
        return;
    }
    if (job->failed) {
        paper->piece.refusal = "refusal.failed";
        paper->piece.state = REPLAY_READY;
    }
    paper->answer(paper->context, &paper->piece);
}

void paper_ask_more(struct paper *paper)
{
    buffer_clear(&paper->piece.text);
    paper->is_working = true;
    paper->job = (struct job){.work = write_piece, .done = on_written};
    records_read(paper->records, &paper->job);
}

struct paper *paper_open(struct hall *hall, const struct link_peer *peer,
                         const struct paper_order *order, paper_answer *answer, void *context)
{
    struct paper *paper = memory_new(sizeof *paper);
    paper->records = hall->realm->records;
    paper->seat = (struct records_seat){.is_download = true, .origin = hall_origin_of(peer)};
    if (!records_take_seat(paper->records, &paper->seat)) {
        free(paper);
        return NULL;
    }
    paper->order = *order;
    /* A session's own catalogue may go before the worker is done. */
    paper->order.words = languages_find(&hall->looks->languages, order->words->code);
    paper->answer = answer;
    paper->context = context;
    paper->piece.state = REPLAY_READY;
    paper->projector.looks = hall->looks;
    paper->projector.current = hall->content;
    paper->cast = (struct cast){&paper->projector, paper->order.words, order->columns, order->rows,
                                .step_ms = hall->config->replays.step_ms};
    paper_ask_more(paper);
    return paper;
}

void paper_close(struct paper *paper)
{
    if (paper != NULL && paper->is_working) {
        paper->answer = NULL;
    } else if (paper != NULL) {
        free_paper(paper);
    }
}

bool paper_read_size(const char *text, struct paper_order *order)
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
