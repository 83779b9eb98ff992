#include "site_records.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "session/replay/run_document.h"

struct download {
    struct site_call call;
    struct run_document_order order;
    struct run_document *document;
    bool is_streaming;
    const struct run_document_piece *held; /* made, and not yet sent */
    bool is_sent;
};

static void drop(void *context)
{
    struct download *self = context;
    run_document_close(self->document);
    free(self);
}

static void send_piece(struct download *self, const struct run_document_piece *piece)
{
    self->held = NULL;
    self->is_sent = piece->is_last;
    if (piece->refusal != NULL) {
        web_stream_end(self->call.request, false);
        drop(self);
    } else {
        web_stream_add(self->call.request, piece->text.bytes, piece->text.length);
    }
}

static void send_more(void *context)
{
    struct download *self = context;
    if (self->held != NULL) {
        send_piece(self, self->held);
    } else if (self->is_sent) {
        web_stream_end(self->call.request, true);
        drop(self);
    } else {
        run_document_ask_more(self->document);
    }
}

static void refuse(struct download *self, const struct run_document_piece *piece)
{
    bool may_pass = piece->state == REPLAY_PENDING || piece->state == REPLAY_READY;
    enum web_status status = may_pass                        ? WEB_UNAVAILABLE
                             : piece->state == REPLAY_SEALED ? WEB_FORBIDDEN
                                                             : WEB_NOT_FOUND;
    site_fail(&self->call, status, piece->refusal, ARGS(ARG_NUMBER("run", self->order.run)));
    drop(self);
}

/* The status waits for the first piece, which says whether there is anything to send. */
static void on_piece(void *context, const struct run_document_piece *piece)
{
    struct download *self = context;
    if (self->is_streaming) {
        send_piece(self, piece);
        return;
    }
    if (piece->refusal != NULL) {
        refuse(self, piece);
        return;
    }
    if (self->order.kind == RUN_DOCUMENT_CAST) {
        char header[80];
        snprintf(header, sizeof header, "attachment; filename=\"roguehold-%" PRId64 ".cast\"",
                 self->order.run);
        web_set_header(self->call.request, "Content-Disposition", header);
    }
    self->is_streaming = true;
    self->held = piece;
    web_stream(self->call.request,
               self->order.kind == RUN_DOCUMENT_CAST ? "application/x-asciicast" : WEB_TEXT,
               send_more);
}

static void serve(const struct site_call *call, const struct run_document_order *order)
{
    struct download *self = memory_new(sizeof *self);
    self->call = *call;
    self->order = *order;
    self->document = run_document_open(call->hall, web_peer(call->request), order, on_piece, self);
    if (self->document == NULL) {
        site_fail(call, WEB_TOO_MANY_REQUESTS, "replay.busy", NULL);
        free(self);
        return;
    }
    web_wait(call->request, drop, self);
}

void site_records_run(const struct site_call *call)
{
    char name[32];
    text_copy(name, sizeof name, call->tail);
    char *type = name;
    struct run_document_order order = {.words = call->words,
                                       .run = record_parse_run(strsep(&type, "."))};
    order.kind =
        type != NULL && strcmp(type, "cast") == 0 ? RUN_DOCUMENT_CAST : RUN_DOCUMENT_SUMMARY;
    if (order.run == 0 || type == NULL ||
        (order.kind != RUN_DOCUMENT_CAST && strcmp(type, "txt") != 0)) {
        site_fail(call, WEB_NOT_FOUND, "replay.web.no_file", NULL);
    } else if (!run_document_read_size(web_parameter(call->request, "size"), &order)) {
        site_fail(call, WEB_BAD_REQUEST, "replay.web.bad_size", NULL);
    } else {
        serve(call, &order);
    }
}

void site_records_xlogfile(const struct site_call *call)
{
    const char *after = web_parameter(call->request, "after");
    struct run_document_order order = {.kind = RUN_DOCUMENT_XLOG, .words = call->words};
    order.after = after != NULL ? record_parse_run(after) : 0;
    if (after != NULL && order.after == 0 && strcmp(after, "0") != 0) {
        site_fail(call, WEB_BAD_REQUEST, "replay.web.bad_after", NULL);
    } else {
        serve(call, &order);
    }
}
