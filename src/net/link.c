#include "link_private.h"

#include <string.h>

#include "doors_private.h"
#include "roguehold/base/clock.h"
#include "tcp.h"

enum {
    DEFAULT_COLUMNS = 80,
    DEFAULT_ROWS = 24,
    /* A small message costs us far more than its few bytes, so it is charged as this many. */
    CHATTER_BYTES = 512,
    INPUT_BURST_SECONDS = 2,
    /* Reading stops long before this, but an SSH packet comes whole, and may have 256 KB. */
    HELD_INPUT_BYTES = 512 * 1024,
};

const struct link_peer *link_peer(const struct link *link)
{
    return &link->peer;
}

const struct link_terminal *link_terminal(const struct link *link)
{
    return &link->terminal;
}

bool link_is_large(const struct link_terminal *terminal)
{
    return terminal->columns * terminal->rows > LINK_PLAIN_COLUMNS * LINK_PLAIN_ROWS;
}

const char *link_door_name(enum link_door door)
{
    static const char *const names[] = {
        [LINK_TELNET] = "telnet", [LINK_SSH] = "ssh", [LINK_WEB] = "web"};
    return names[door];
}

const char *link_end_name(enum link_end end)
{
    static const char *const names[] = {
        [LINK_END_CLOSED] = "closed",     [LINK_END_HANG_UP] = "hang-up",
        [LINK_END_STALLED] = "stalled",   [LINK_END_OVERFLOW] = "overflow",
        [LINK_END_PROTOCOL] = "protocol",
    };
    return names[end];
}

void link_open(struct link *link)
{
    if (link->state != LINK_GREETING) {
        return;
    }
    link->state = LINK_OPEN;
    link->has_opened = true;
    link->terminal_changed = false;
    link->deadline_ms = LINK_NEVER;
    link->owner = link->doors->handlers.link.opened(link->doors->context, link);
}

/* SSH's sizes are unsigned, so a negative one is a very large one. */
static int clamp_size(int reported, int usual, int largest)
{
    if (reported == 0) {
        return usual;
    }
    return reported < 0 ? largest : int_min(reported, largest);
}

static bool same_terminal(const struct link_terminal *a, const struct link_terminal *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->mtts == b->mtts &&
           a->charset_utf8 == b->charset_utf8 && a->key_at_a_time == b->key_at_a_time &&
           a->line_mode == b->line_mode && a->topics == b->topics &&
           strcmp(a->type, b->type) == 0 && strcmp(a->colorterm, b->colorterm) == 0 &&
           strcmp(a->language, b->language) == 0 && strcmp(a->ctype, b->ctype) == 0;
}

/* A link that has a large window keeps its place for as long as the window stays large. */
static void ration_size(struct link *link, struct link_terminal *terminal)
{
    struct doors *doors = link->doors;
    doors->large_windows -= link_is_large(&link->terminal);
    if (link_is_large(terminal) && doors->large_windows >= doors->limits.large_windows) {
        terminal->columns = int_min(terminal->columns, LINK_PLAIN_COLUMNS);
        terminal->rows = int_min(terminal->rows, LINK_PLAIN_ROWS);
    }
    doors->large_windows += link_is_large(terminal);
}

void link_set_terminal(struct link *link, const struct link_terminal *reported)
{
    struct link_terminal terminal = *reported;
    terminal.columns = clamp_size(terminal.columns, DEFAULT_COLUMNS, link->doors->limits.columns);
    terminal.rows = clamp_size(terminal.rows, DEFAULT_ROWS, link->doors->limits.rows);
    ration_size(link, &terminal);
    if (!same_terminal(&terminal, &link->terminal)) {
        link->terminal = terminal;
        link->terminal_changed = true;
    }
}

void link_receive(struct link *link, const uint8_t *bytes, size_t length)
{
    if (link->state > LINK_OPEN) {
        return;
    }
    if (link->input.length + length > HELD_INPUT_BYTES) {
        link_cut(link, LINK_END_PROTOCOL);
        return;
    }
    spool_add(&link->input, bytes, length);
}

static struct rate input_rate(const struct link *link)
{
    int bytes = link->doors->limits.input_bytes_per_second;
    return (struct rate){.count = bytes, .period_ms = 1000, .burst = INPUT_BURST_SECONDS * bytes};
}

void link_charge(struct link *link, uint64_t bytes, uint64_t chatter)
{
    link->doors->traffic[link->peer.door].received_bytes += (int64_t)bytes;
    rate_spend(&link->input_meter, input_rate(link), clock_ms(),
               (int64_t)(bytes + chatter * CHATTER_BYTES));
}

int64_t link_throttle_ms(const struct link *link, int64_t now_ms)
{
    return rate_wait(&link->input_meter, input_rate(link), now_ms);
}

size_t link_output_length(const struct link *link)
{
    return link->output[LINK_OUTPUT].length + link->output[LINK_ERRORS].length;
}

static size_t hand_to_protocol(struct link *link, enum link_stream stream, const uint8_t *bytes,
                               size_t length)
{
    size_t taken = link->transport->send(link, stream, bytes, length);
    link->doors->traffic[link->peer.door].sent_bytes += (int64_t)taken;
    return taken;
}

void link_send(struct link *link, enum link_stream stream, const uint8_t *bytes, size_t length)
{
    if (link->state != LINK_ENDED && length > 0 && link_output_length(link) == 0) {
        size_t taken = hand_to_protocol(link, stream, bytes, length);
        bytes += taken;
        length -= taken;
    }
    if (link_output_length(link) + length > (size_t)link->doors->limits.output_bytes) {
        link_cut(link, LINK_END_OVERFLOW);
    }
    if (link->state != LINK_ENDED) {
        spool_add(&link->output[stream], bytes, length);
    }
}

void link_flush(struct link *link)
{
    for (enum link_stream stream = 0; stream < LINK_STREAM_COUNT; stream++) {
        struct spool *waiting = &link->output[stream];
        if (waiting->length == 0 || link->state == LINK_ENDED) {
            continue;
        }
        size_t taken = hand_to_protocol(link, stream, spool_front(waiting), waiting->length);
        if (taken > 0) {
            spool_consume(waiting, taken);
            link->stall_ms = LINK_NEVER;
        }
    }
}

static void write_stream(struct link *link, enum link_stream stream, const void *bytes,
                         size_t length)
{
    if (link->state == LINK_OPEN && length > 0) {
        link->transport->write(link, stream, bytes, length);
        link_loop_watch(link);
    }
}

void link_write(struct link *link, const void *bytes, size_t length)
{
    write_stream(link, LINK_OUTPUT, bytes, length);
}

void link_write_error(struct link *link, const void *bytes, size_t length)
{
    write_stream(link, LINK_ERRORS, bytes, length);
}

/* A link that has ended is busy too, so that "write until busy" always comes to an end. */
bool link_is_busy(const struct link *link)
{
    return link_output_length(link) > 0 || link->protocol_has_output || link->state == LINK_ENDED;
}

int link_round_trip_ms(const struct link *link)
{
    return tcp_round_trip_ms(link->fd);
}

void link_read_ahead(struct link *link)
{
    link->reads_ahead = true;
    link_loop_watch(link);
}

void link_pause(struct link *link)
{
    link->paused = true;
    link_loop_watch(link);
}

void link_resume(struct link *link)
{
    link->paused = false;
    link_loop_watch(link);
}

void link_mark_logged_in(struct link *link)
{
    if (!link->logged_in) {
        link->logged_in = true;
        census_log_in(&link->doors->census, &link->peer);
    }
}

void link_close(struct link *link, int exit_status)
{
    if (link->state != LINK_OPEN) {
        return;
    }
    /* A command's answer may be long, and its reader slow: `ssh HOST export | less`. */
    const struct doors_limits *limits = &link->doors->limits;
    bool patient = link->peer.has_command && !link->doors->stopping;
    int seconds = patient ? limits->stall_seconds : limits->close_seconds;
    link->state = LINK_DRAINING;
    link->exit_status = exit_status;
    link->deadline_ms = clock_ms() + seconds * 1000;
    spool_release(&link->input);
    link_loop_watch(link);
}

void link_cut(struct link *link, enum link_end end)
{
    if (link->state != LINK_ENDED) {
        link->end = link->state > LINK_OPEN ? LINK_END_CLOSED : end;
        link->state = LINK_ENDED;
        link_loop_watch(link);
    }
}

void link_limit_deadline(struct link *link, int64_t delay_ms)
{
    int64_t deadline_ms = clock_ms() + delay_ms;
    if (deadline_ms < link->deadline_ms) {
        link->deadline_ms = deadline_ms;
    }
}

void link_hurry(struct link *link)
{
    if (link->state == LINK_GREETING) {
        link_cut(link, LINK_END_CLOSED);
    } else if (link->state != LINK_OPEN) {
        link_limit_deadline(link, link->doors->limits.close_seconds * 1000);
        link_loop_watch(link);
    }
}
